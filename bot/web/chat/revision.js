// Editing a message, or having it answered again. turn.css shows this only on the last one.
import { fill, h, iconButton, isSendKey } from "../common/dom.js";
import { t } from "../common/language.js";

export class Revision {
  #original; #replace;
  #edit = iconButton("pencil", t("Edit message"), () => this.#open());
  /** It stands under the message, and holds the form while that is open. */
  editor = h("div.editor", {}, this.#edit);
  again = iconButton("again", t("Answer again"), () => this.#replace(this.#original()));

  /** original() gives the message, and replace(text) sends another in its place. */
  constructor(original, replace) {
    [this.#original, this.#replace] = [original, replace];
    for (const button of [this.#edit, this.again]) button.classList.add("revise");
  }

  #open() {
    const field = h("textarea.field", { rows: 3, dir: "auto", ariaLabel: t("Edit message"), required: true, value: this.#original() });
    const cancel = h("button.button", { type: "button", onclick: () => this.#close() }, t("Cancel"));
    const form = h("form", {}, field, h("div.choices", {}, cancel, h("button.button.primary", {}, t("Send again"))));
    form.onsubmit = (event) => {
      event.preventDefault();
      if (!field.value.trim()) return;
      this.#close();
      this.#replace(field.value.trim());
    };
    form.onkeydown = (event) => {
      if (event.key === "Escape" && !event.isComposing) {
        event.stopPropagation();
        this.#close();
      } else if (event.target === field && isSendKey(event)) {
        event.preventDefault();
        form.requestSubmit();
      }
    };
    fill(this.editor, form);
    field.focus();
  }

  #close() {
    fill(this.editor, this.#edit);
    this.#edit.focus();
  }
}
