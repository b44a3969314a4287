// One conversation at the desk: what was said, who has it, and the field to answer in.
import { fill, h, icon, iconButton, isSendKey } from "../common/dom.js";
import { post } from "./api.js";
import { arrange, badge, quiet, refill } from "./parts.js";

const TYPING_MS = 2500;
const NEAR_END_PX = 60;

export const titleOf = ({ name, contact, visitor }) =>
  name || contact || (visitor === null ? "Unreadable" : visitor.replace(/^guest:(.{1,4}).*/, "Guest $1"));

export function stateOf({ status, operator, waiting_since: since }) {
  const mark = (tone, text) => h(`span.badge.${tone}`, {}, text);
  const states = {
    waiting: () => mark("wary", "Waiting"),
    missed: () => mark("bad", "Missed"),
    taken: () => (since ? mark("wary", `Waiting for ${operator}`) : mark("good", `With ${operator}`)),
    closed: () => badge("Closed"),
  };
  return states[status]();
}

export class DeskChat {
  #request = null;
  #version = null;
  #seen = 0;
  #typedAt = 0;
  #lines = new Map();
  #drafts = new Map();
  #page;
  #title = h("h2", { tabIndex: -1, dir: "auto" });
  #state = h("span", { role: "status" });
  #about = h("div.about-visitor");
  #said = h("ol", { ariaLabel: "Messages" });
  #unsent = h("ol", { ariaLabel: "Not sent yet" });
  #log = h("div.talk", { role: "log", ariaLabel: "Conversation", tabIndex: 0 }, this.#said, this.#unsent);
  #problem = h("p.problem", { role: "alert" });
  #hint = h("p.quiet", { id: "desk-hint" });
  #field = h("textarea.field", { rows: 2, dir: "auto", ariaLabel: "Reply", placeholder: "Write a reply…" });
  #send = h("button.button.primary", {}, "Send");
  #join = h("button.button", { type: "button", onclick: () => this.#hasName() && this.#act("take", { name: this.#name }) });
  #end = h("button.button", { type: "button", onclick: () => this.#closeOrReopen() });
  #form = h("form.reply", {}, this.#field, this.#send, this.#hint);
  #body;

  /** The page has the field `name`, the `replies`, changed() and back(). */
  constructor(page) {
    this.#page = page;
    const back = iconButton("back", "Back to the requests", page.back);
    const head = h("div.chat-head", {}, back, this.#title, this.#state, h("div.card-buttons", {}, this.#join, this.#end));
    this.#body = h("div.chat", { hidden: true }, head, this.#about, this.#log, this.#problem, this.#form);
    this.element = h("section.open-chat", { ariaLabel: "Open conversation" }, this.#body, h("p.empty", {}, "Choose a request to read its conversation."));
    this.#field.setAttribute("aria-describedby", this.#hint.id);
    this.#field.oninput = () => this.#typed();
    this.#field.onkeydown = (event) => {
      if (!isSendKey(event)) return;
      event.preventDefault();
      this.#form.requestSubmit();
    };
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      this.#reply();
    };
    page.name.addEventListener("input", () => this.#request && this.#drawState());
  }

  get #name() {
    return this.#page.name.value.trim().replace(/\s+/g, " ");
  }

  shows({ id, version }) {
    return this.#request?.id === id && this.#version === version;
  }

  /** Its messages follow. Without a request, nothing is left on show. */
  open(request = null) {
    [this.#request, this.#version, this.#seen, this.#lines] = [request, null, 0, new Map()];
    this.#body.hidden = !request;
    this.#field.value = this.#drafts.get(request?.id) ?? "";
    for (const part of [this.#said, this.#unsent, this.#problem, this.#title, this.#about]) fill(part);
    if (!request) return;
    // What is there already is not read out.
    this.#log.ariaLive = "off";
    this.#drawState();
    this.#title.focus({ preventScroll: true });
  }

  show(details) {
    if (details.id !== this.#request?.id) return;
    const isFirst = this.#version === null;
    [this.#request, this.#version, this.#seen] = [details, details.version, details.messages.at(-1)?.seq ?? 0];
    this.#drawState();
    this.#keepingTheEnd(() => {
      const keyed = details.messages.map((message, place) => [JSON.stringify([message, message.seq || place]), message]);
      this.#lines = new Map(keyed.map(([key, message]) => [key, this.#lines.get(key) ?? lineOf(message)]));
      arrange(this.#said, [...this.#lines.values()]);
    });
    this.drawUnsent();
    if (isFirst) setTimeout(() => (this.#log.ariaLive = "polite"), 100);
  }

  drawUnsent() {
    const { replies } = this.#page;
    const view = (reply) => {
      const discard = () => (replies.remove(reply), this.drawUnsent(), this.#field.focus());
      const refused = [`Not sent: ${reply.refusal} `, h("button.text-button", { type: "button", onclick: discard }, "Discard")];
      return h("li.person.unsent", {}, quiet(reply.refusal ? refused : "Sending…"), h("p", { dir: "auto" }, reply.text));
    };
    this.#keepingTheEnd(() => refill(this.#unsent, replies.unsent.filter(({ handoff }) => handoff === this.#request?.id).map(view)));
  }

  #keepingTheEnd(change) {
    const log = this.#log;
    const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_END_PX;
    change();
    if (isAtEnd) log.scrollTop = log.scrollHeight;
  }

  #drawState() {
    const { status, operator, contact, note, visitor, email, can_reply: canReply } = this.#request;
    const [isTaken, isClosed] = [status === "taken", status === "closed"];
    const isAnothers = isTaken && operator !== this.#name;
    const fact = (label, text) => text && h("p", {}, quiet(`${label} `), h("bdi", {}, text));
    refill(this.#title, titleOf(this.#request));
    refill(this.#state, stateOf(this.#request));
    refill(this.#about, fact("Contact, not verified:", contact), fact("Note:", note), fact("Signed in as", visitor?.startsWith("site:") && [visitor, email && `, ${email}`]));
    refill(this.#join, isAnothers ? "Take over" : "Join the chat");
    refill(this.#end, isClosed ? "Reopen" : isTaken ? "Hand back" : "Mark as dealt with");
    const hint = isAnothers ? `${operator} has this conversation. A reply takes it over.` : "The assistant is silent until you hand back.";
    refill(this.#hint, isTaken ? hint : "A reply takes the conversation over from the assistant.");
    const hadFocus = this.#join.matches(":focus");
    [this.#join.hidden, this.#form.hidden] = [!canReply || isClosed || (isTaken && !isAnothers), !canReply];
    if (hadFocus && this.#join.hidden) this.#field.focus();
  }

  #hasName() {
    return this.#page.name.reportValidity();
  }

  #typed() {
    const { id, status, operator } = this.#request;
    this.#drafts.set(id, this.#field.value);
    const isAnothers = status === "taken" && operator !== this.#name;
    if (isAnothers || !this.#field.value || Date.now() - this.#typedAt < TYPING_MS) return;
    this.#typedAt = Date.now();
    post(`handoffs/${id}/typing`).catch(() => {});
  }

  #reply() {
    const text = this.#field.value.trim();
    if (!text || !this.#hasName()) return;
    this.#log.scrollTop = this.#log.scrollHeight;
    this.#page.replies.add(this.#request.id, this.#name, text);
    this.#drafts.delete(this.#request.id);
    [this.#field.value, this.#typedAt] = ["", 0];
    fill(this.#problem);
    this.#field.focus();
  }

  #closeOrReopen() {
    const { id, status } = this.#request;
    if (status === "closed") return this.#act("reopen");
    // It would take the conversation over again.
    const isSending = this.#page.replies.unsent.some((reply) => reply.handoff === id && !reply.refusal);
    if (isSending) return fill(this.#problem, "A reply is still on its way. Try again when it has been sent.");
    this.#act("close", { seen_through: this.#seen });
  }

  async #act(action, body) {
    const error = await post(`handoffs/${this.#request.id}/${action}`, body).then(() => null, (error) => error);
    fill(this.#problem, error?.message);
    this.#page.changed();
  }
}

function lineOf({ from, text, name, at }) {
  const who = { visitor: "Visitor", assistant: [icon("logo"), "Assistant"], person: name ?? "Team" }[from];
  const when = new Date(at);
  const time = h("time", { dateTime: at, title: when.toLocaleString() }, when.toLocaleTimeString([], { timeStyle: "short" }));
  return h(`li.${from}`, {}, quiet([who, " · ", time]), h("p", { dir: "auto" }, text));
}
