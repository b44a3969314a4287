// The thumbs under an answer.
import { h, iconButton } from "../common/dom.js";
import { t } from "../common/language.js";

const LABELS = { up: t("This helped"), down: t("This did not help") };

export class Rating {
  #buttons; #save; #complain;
  #chosen = null;

  /** save(rating) takes "up", "down", or null for none. */
  constructor(save, complain) {
    [this.#save, this.#complain] = [save, complain];
    this.#buttons = Object.entries(LABELS).map(([rating, label]) => [rating, iconButton(`thumb-${rating}`, label, () => this.#press(rating))]);
    this.element = h("span.rating", {}, this.#buttons.map(([, button]) => button));
    this.show(null);
  }

  show(chosen) {
    this.#chosen = chosen;
    for (const [rating, button] of this.#buttons) button.ariaPressed = String(rating === chosen);
  }

  async #press(rating) {
    const before = this.#chosen;
    this.show(rating === before ? null : rating);
    try {
      await this.#save(this.#chosen);
    } catch (error) {
      this.show(before);
      this.#complain(error.message);
    }
  }
}
