// One conversation in the list. Renaming and deleting it take its place for a moment.
import { fill, h, iconButton } from "../common/dom.js";
import { assign, t } from "../common/language.js";

export const LONGEST_TITLE = 100;

export class Row {
  #hooks; #link; #title; #form;
  #words = h("span.words");
  #news = h("span.news", { hidden: true }, h("span.unseen", {}, t("New answer")));
  #rename = iconButton("pencil", t("Rename"), () => this.#askForTitle());
  #delete = iconButton("bin", t("Delete"), () => this.#confirmDeletion());

  /** The hooks are reopen(), rename(title) and remove(). */
  constructor(session, hooks) {
    this.#hooks = hooks;
    this.#link = h("a", { href: `#${new URLSearchParams({ c: session })}` }, this.#words, this.#news);
    // The address does not change for the one that is open already.
    this.#link.addEventListener("click", () => this.#link.hash === location.hash && hooks.reopen());
    this.element = h("li", {}, this.#link, this.#rename, this.#delete);
  }

  show({ title, excerpt }) {
    this.#title = title;
    fill(this.#words, h("bdi", { title }, title), excerpt && h("small", { dir: "auto" }, excerpt));
    assign(this.#rename, { ariaLabel: t("Rename {title}", { title }) });
    assign(this.#delete, { ariaLabel: t("Delete {title}", { title }) });
    return this.element;
  }

  mark(isCurrent, isUnread) {
    [this.#link.ariaCurrent, this.#news.hidden] = [isCurrent ? "page" : null, !isUnread];
  }

  #askForTitle() {
    const field = h("input.field", { maxLength: LONGEST_TITLE, dir: "auto", ariaLabel: t("Title"), value: this.#title });
    this.#ask(field, h("button.button.primary", {}, t("Save")), this.#rename, () => this.#hooks.rename(field.value));
    field.focus();
    field.select();
  }

  #confirmDeletion() {
    const question = h("p", {}, t("Delete “{title}” for good?", { title: this.#title }));
    this.#ask(question, h("button.button.danger", {}, t("Delete")), this.#delete, this.#hooks.remove).focus();
  }

  /** Gives the button that cancels. */
  #ask(content, confirm, opener, act) {
    const close = () => {
      const hadFocus = this.#form.matches(":focus-within");
      this.#form.remove();
      if (hadFocus) opener.focus();
    };
    const [cancel, problem] = [h("button.button", { type: "button", onclick: close }, t("Cancel")), h("p.problem", { role: "alert" })];
    // Cancel is where the second half of a double tap lands.
    this.#form = this.element.appendChild(h("form", {}, content, problem, h("div.choices", {}, confirm, cancel)));
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      act().then(close, (error) => fill(problem, error.message));
    };
    this.#form.onkeydown = (event) => {
      if (event.key !== "Escape" || event.isComposing) return;
      event.stopPropagation();
      close();
    };
    return cancel;
  }
}
