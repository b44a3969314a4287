// Forms that slide over the chat: asking for a person, and starting afresh.
import { fill, h, icon, iconButton } from "../common/dom.js";
import { t } from "../common/language.js";
import { newId } from "../common/storage.js";

const MAX_NOTE_CHARS = 2000;

export class Sheet {
  element = h("div.veil", { hidden: true });
  #behind; #opener;

  constructor(behind) {
    this.#behind = behind;
    this.element.onpointerdown = (event) => event.target === this.element && this.close();
  }

  get isOpen() {
    return !this.element.hidden;
  }

  show(title, ...content) {
    if (!this.isOpen) this.#opener = this.#behind.getRootNode().activeElement;
    const top = h("div.sheet-top", {}, h("h2", {}, title), iconButton("close", t("Back to the chat"), () => this.close()));
    fill(this.element, h("div.sheet", { role: "dialog", ariaLabel: title }, top, content));
    [this.element.hidden, this.#behind.inert] = [false, true];
    this.element.querySelector("input, .primary").focus({ preventScroll: true });
  }

  close() {
    if (!this.isOpen) return;
    [this.element.hidden, this.#behind.inert] = [true, false];
    this.element.replaceChildren();
    this.#opener?.focus();
    // What opened it may have gone since.
    if (!this.#behind.matches(":focus-within")) this.#behind.querySelector(".log").focus();
  }
}

const button = (name, label, onclick) => h(name, { type: "button", onclick }, label);

/** Once a person has been asked for, the form is only for leaving a contact. */
export function askForPerson(sheet, conversation, desk) {
  const hasAsked = desk.state.status !== null;
  const contact = h("input.field", { required: hasAsked, maxLength: 200, autocomplete: "email", pattern: ".*\\S.*" });
  // A message that a limit has refused is in no transcript, and is what the visitor came to say.
  const refused = conversation.turns.filter((turn) => !turn.runId && !turn.isQuiet).map((turn) => turn.text);
  const value = refused.join("\n").slice(0, MAX_NOTE_CHARS).toWellFormed();
  const note = h("textarea.field", { rows: 3, maxLength: MAX_NOTE_CHARS, dir: "auto", value });
  const problem = h("p.problem", { role: "alert" });
  // Sending the same again makes one request. A corrected one is another.
  let attempt = newId();
  const form = h(
    "form",
    { oninput: () => (attempt = newId()) },
    h("p", {}, hasAsked ? t("We will pass this conversation to our team, with a way to reach you.") : t("We will ask our team to join this chat. Leave a contact in case nobody is there.")),
    h("label", {}, hasAsked ? t("E-mail address or phone number") : t("E-mail address or phone number (optional)"), contact),
    h("label", {}, t("Anything to add? (optional)"), note),
    problem,
    h("button.button.primary", {}, t("Send to the team")),
  );
  form.onsubmit = async (event) => {
    event.preventDefault();
    problem.textContent = "";
    try {
      const asked = await conversation.call("chat_handoff", { contact: contact.value || null, note: note.value, client_msg_id: attempt });
      desk.show(asked.desk);
    } catch (error) {
      fill(problem, error.message);
      return;
    }
    if (!contact.value) return sheet.close();
    const told = h("span", {}, t("Our team has your conversation, and can reach you here:"), " ", h("strong", {}, contact.value));
    sheet.show(t("Request sent"), h("p.sent", {}, icon("check"), told), button("button.button.primary", t("Done"), () => sheet.close()));
  };
  sheet.show(hasAsked ? t("Leave a contact") : t("Talk to a person"), form);
}

export function offerFreshStart(sheet, conversation) {
  const command = (text) => () => {
    sheet.close();
    conversation.stop();
    conversation.send(text, { isQuiet: true });
  };
  const confirmErasure = () =>
    sheet.show(
      t("Erase all your data?"),
      h("p", {}, t("Your conversations, files, reminders and requests are erased, at once and for good.")),
      button("button.button.danger", t("Erase everything"), command("/forget confirm")),
      // Where the second half of a double tap lands.
      button("button.button.primary", t("Keep my data"), () => sheet.close()),
    );
  sheet.show(
    t("Start afresh?"),
    h("p", {}, t("The messages here are cleared, and the assistant no longer reads them.")),
    button("button.button.primary", t("Start a new conversation"), command("/clear")),
    button("button.button", t("Erase all my data…"), confirmErasure),
  );
}
