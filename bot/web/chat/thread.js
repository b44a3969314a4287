// The scrolling part: the greeting, the turns, and staying at the newest.
import { h, icon, iconButton } from "../common/dom.js";
import { dateOf, t } from "../common/language.js";
import { showMarkdown } from "../common/markdown.js";
import { unlessLost } from "./conversation.js";

const NEAR_END_PX = 40;

/** The properties for a text that the operator wrote, which is never translated. */
export const inSitesLanguage = () => ({ dir: "auto", lang: document.documentElement.lang });

function greetingView(own) {
  if (own === null) return h("div.greeting.prose", {}, h("p", {}, t("Hello! How can I help?")));
  return showMarkdown(h("div.greeting.prose", inSitesLanguage()), own);
}

export class Thread {
  #conversation; #welcome; #starters; #log;
  #isAtEnd = true;
  #earlier = h("button.button.earlier", { type: "button", onclick: () => this.#showEarlier() }, t("Show earlier messages"));
  #jump = iconButton("down", t("Go to the newest"), () => this.toEnd());

  constructor(conversation, options, send, typing) {
    this.#conversation = conversation;
    const starter = (text) => h("button.starter", { type: "button", onclick: () => send(text) }, text);
    this.#starters = h("div.starters", { lang: inSitesLanguage().lang }, options.starters.map(starter));
    this.#welcome = h(
      "div.welcome",
      {},
      greetingView(options.greeting),
      h("p.promise", {}, icon("shield"), t("Names, addresses and numbers that are recognised become placeholders before the AI model reads them.")),
      this.#starters,
    );
    const content = h("div.content", {}, this.#earlier, this.#welcome, conversation.element, typing, conversation.stranded, conversation.requests);
    // Finished answers are announced elsewhere: a live log would read out every delta.
    this.#log = h("div.log", { role: "log", ariaLive: "off", ariaLabel: t("Conversation"), tabIndex: 0 }, content);
    this.#jump.classList.add("jump");
    this.element = h("div.thread", {}, this.#log, this.#jump);
    this.#follow(content);
  }

  toEnd() {
    [this.#isAtEnd, this.#jump.hidden] = [true, true];
    this.#log.scrollTop = this.#log.scrollHeight;
  }

  update() {
    const { turns, hasStranded } = this.#conversation;
    const isEmpty = !turns.length && !hasStranded;
    this.#earlier.hidden = !this.#conversation.hasEarlier;
    this.#welcome.hidden = this.#conversation.hasEarlier;
    this.#starters.hidden = !isEmpty;
    this.element.classList.toggle("empty", isEmpty);
    const today = new Date().toDateString();
    const replaced = new Set(turns.filter((turn) => turn.status === "sending").map((turn) => turn.replaces));
    let last = today;
    for (const turn of turns) {
      // It comes back if the message that takes its place is refused.
      turn.element.hidden = replaced.has(turn.runId);
      const day = turn.date.toDateString();
      const label = day === today ? t("Today") : dateOf(turn.date);
      [turn.day, last] = [day === last ? "" : label, day];
    }
  }

  // Only the reader's own scrolling up lets go of the end: growing text does not.
  #follow(content) {
    const log = this.#log;
    let lastTop = 0;
    log.onscroll = () => {
      const isNear = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_END_PX;
      if (isNear || log.scrollTop < lastTop) this.#isAtEnd = isNear;
      [lastTop, this.#jump.hidden] = [log.scrollTop, this.#isAtEnd];
    };
    const growth = new ResizeObserver(() => this.#isAtEnd && this.toEnd());
    growth.observe(content);
    growth.observe(log);
  }

  async #showEarlier() {
    const below = this.#log.scrollHeight - this.#log.scrollTop;
    await this.#conversation.showEarlier().catch(unlessLost);
    this.update();
    this.#log.scrollTop = this.#log.scrollHeight - below;
    this.#log.focus();
  }
}
