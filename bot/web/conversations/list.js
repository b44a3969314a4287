// The list of conversations, by when they were last used, and searching it.
import { Lost } from "../chat/connection.js";
import { fill, h, icon, iconButton } from "../common/dom.js";
import { dateOf, t } from "../common/language.js";
import { LONGEST_TITLE, Row } from "./row.js";

const PAGE = 30;
const PAUSE_MS = 200;
const RETRY_MS = 2000;

export class ConversationList {
  #connection; #hooks; #current; #timer;
  #rows = new Map();
  #unread = new Set();
  #wanted = PAGE;
  #round = 0;
  #search = h("input.field", { type: "search", maxLength: LONGEST_TITLE, autocomplete: "off", ariaLabel: t("Search conversations"), placeholder: t("Search") });
  #days = h("div.days");
  #note = h("p.note", { role: "status" });
  #more = h("button.button", { type: "button", hidden: true, onclick: () => this.#showMore() }, t("Show older"));
  #begin;

  /** The hooks are begin(), leave() and deleted(session). */
  constructor(connection, hooks) {
    [this.#connection, this.#hooks] = [connection, hooks];
    this.#begin = h("button.button.begin", { type: "button", onclick: hooks.begin }, icon("fresh"), t("New conversation"));
    const top = h("div.list-top", {}, this.#begin, iconButton("close", t("Back to the chat"), hooks.leave));
    const links = h("p.list-links", {}, h("a", { href: "console" }, t("Console")));
    this.element = h("nav.conversations", { ariaLabel: t("Conversations") }, top, this.#search, h("div.scrolling", {}, this.#days, this.#note, this.#more), links);
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && !this.#search.value && hooks.leave());
    this.#search.oninput = () => {
      this.#wanted = PAGE;
      this.refresh();
    };
    for (const event of ["connect", "chat_erased"]) connection.socket.on(event, () => this.refresh());
    // Not acknowledged: it stays owed to the chat that shows it.
    connection.socket.on("chat_response", (run) => this.replied(run.session_id));
    document.addEventListener("visibilitychange", () => !document.hidden && this.refresh());
  }

  focus() {
    this.#begin.focus();
  }

  select(session) {
    this.#current = session;
    this.#unread.delete(session);
    this.#mark();
  }

  replied(session) {
    if (session !== this.#current) this.#unread.add(session);
    this.refresh();
  }

  refresh(delay = PAUSE_MS) {
    this.#round += 1;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#load(), delay);
  }

  #showMore() {
    this.#wanted = this.#rows.size + PAGE;
    this.refresh(0);
  }

  /** A search reads only so much at a time, and what it has found is shown meanwhile. */
  async #load() {
    const [round, search, found] = [this.#round, this.#search.value.trim(), []];
    let before = null;
    try {
      do {
        const page = await this.#connection.call("chat_list", { search, before });
        if (round !== this.#round) return;
        found.push(...page.conversations);
        before = page.before;
        if (search && before) this.#show(found, t("Searching…"));
      } while (before && found.length < this.#wanted);
    } catch (error) {
      if (round !== this.#round || !this.#connection.socket.connected) return;
      if (!(error instanceof Lost)) fill(this.#note, error.message);
      return this.refresh(RETRY_MS);
    }
    const nothing = search ? t("Nothing matches.") : t("Your conversations will appear here.");
    this.#show(found, !found.length && nothing);
    this.#more.hidden = !before;
  }

  #show(found, note) {
    const [focused, today, days] = [document.activeElement, new Date().toDateString(), new Map()];
    this.#rows = new Map(found.map(({ session_id: session }) => [session, this.#rows.get(session) ?? this.#newRow(session)]));
    for (const chat of found) {
      const date = new Date(chat.active_at * 1000);
      const day = date.toDateString();
      if (!days.has(day)) days.set(day, { label: day === today ? t("Today") : dateOf(date), rows: [] });
      days.get(day).rows.push(this.#rows.get(chat.session_id).show(chat));
    }
    fill(this.#days, [...days.values()].map(({ label, rows }) => [h("h2", {}, label), h("ul", {}, rows)]));
    if (this.#days.contains(focused)) focused.focus({ preventScroll: true });
    fill(this.#note, note);
    this.#mark();
  }

  #mark() {
    for (const [session, row] of this.#rows) row.mark(session === this.#current, this.#unread.has(session));
  }

  #newRow(session) {
    const call = (event, data) => this.#connection.call(event, { session_id: session, ...data }).then(() => this.refresh(0));
    return new Row(session, {
      reopen: this.#hooks.leave,
      rename: (title) => call("chat_rename", { title }),
      remove: async () => {
        await call("chat_delete");
        this.focus();
        this.#hooks.deleted(session);
      },
    });
  }
}
