// A request for a person, as the visitor sees it: a bar above the text field, and who is writing.
import { fill, h, icon } from "../common/dom.js";
import { t } from "../common/language.js";
import { newId } from "../common/storage.js";

const TYPING_MS = 5000;
const NONE = { status: null };

export const nameOf = (person) => person || t("Our team");

export class Desk {
  state = NONE;
  #conversation; #hooks; #timer;
  #said = h("span", { role: "status" });
  #buttons = h("span.choices");
  #typist = h("span");
  typing = h("p.typing", { hidden: true }, h("span.dots", {}, h("i"), h("i"), h("i")), this.#typist);
  element = h("div.desk", {}, icon("person"), this.#said, this.#buttons);

  /** The hooks are changed(), complain(text), focus() and leaveContact(). */
  constructor(conversation, hooks) {
    [this.#conversation, this.#hooks] = [conversation, hooks];
  }

  get isTaken() {
    return this.state.status === "taken";
  }

  show(state = NONE) {
    if (JSON.stringify(state) === JSON.stringify(this.state)) return;
    this.state = state;
    const button = (label, onclick) => h("button.text-button", { type: "button", onclick }, label);
    const { status, is_late: isLate, has_contact: hasContact } = state;
    if (this.#buttons.matches(":focus-within")) this.#hooks.focus();
    fill(this.#said, status && sentenceFor(state));
    fill(
      this.#buttons,
      status && !hasContact && (isLate || !this.isTaken) && button(t("Leave a contact"), this.#hooks.leaveContact),
      status && button(this.isTaken ? t("Back to the assistant") : t("Cancel request"), () => this.#call("chat_handoff_end")),
    );
    this.#hooks.changed();
  }

  /** With one tap, and no form. */
  ask() {
    this.#hooks.focus();
    this.#call("chat_handoff", { client_msg_id: newId() });
  }

  setTyping(isTyping) {
    clearTimeout(this.#timer);
    fill(this.#typist, t("{name} is writing…", { name: nameOf(this.state.person) }));
    this.typing.hidden = !isTyping;
    if (isTyping) this.#timer = setTimeout(() => this.setTyping(false), TYPING_MS);
  }

  async #call(event, data) {
    try {
      this.show((await this.#conversation.call(event, data)).desk);
    } catch (error) {
      this.#hooks.complain(error.message);
    }
  }
}

function sentenceFor({ status, person, has_contact: hasContact }) {
  if (status === "taken") return person ? t("You are chatting with {name}.", { name: person }) : t("You are chatting with a person.");
  if (status === "waiting") return t("Waiting for a person to join…");
  return hasContact ? t("Our team will get back to you.") : t("Nobody can answer right now.");
}
