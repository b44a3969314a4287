// Cards that turn into forms, in a list that does not move under whoever is using one.
import { fill, h } from "../../common/dom.js";
import { arrange, steadily } from "../parts.js";
import { button } from "./forms.js";

/** A card whose content gives way to a form. It is busy while one is open. */
export class Card {
  #view = h("div.shown");
  #form;

  constructor(name, heading) {
    this.element = h(name, {}, heading, this.#view);
  }

  get isBusy() {
    return Boolean(this.#form) || this.element.matches(".settled:focus-within");
  }

  show(...content) {
    fill(this.#view, content);
  }

  /** A button that opens makeForm(close). */
  opener(label, makeForm, name) {
    const close = () => {
      this.#form.remove();
      [this.#form, this.#view.hidden] = [null, false];
      opener.focus();
    };
    const open = () => {
      [this.#form, this.#view.hidden] = [this.element.appendChild(makeForm(close)), true];
      (this.#form.querySelector("input") ?? this.#form.querySelector("[type=button]")).focus();
    };
    const opener = button(label, open, name);
    return opener;
  }

  /** It says what was done, until the focus has moved on. */
  settle(said) {
    const outcome = h("p.outcome", { tabIndex: -1, role: "status" }, said);
    this.#form?.remove();
    [this.#form, this.#view.hidden] = [null, false];
    this.element.classList.add("settled");
    this.show(outcome);
    outcome.focus();
  }
}

/** A list of cards that stands still while one of them is in use. */
export function cardList(makeCard) {
  const element = h("div.stack");
  let cards = new Map();
  return {
    element,
    show(items) {
      if ([...cards.values()].some((card) => card.isBusy)) return;
      const keyed = items.map((item) => [JSON.stringify(item), item]);
      const kept = (key) => (cards.get(key)?.element.matches(".settled") ? null : cards.get(key));
      cards = new Map(keyed.map(([key, item]) => [key, kept(key) ?? makeCard(item)]));
      steadily(() => arrange(element, [...cards.values()].map((card) => card.element)));
    },
  };
}
