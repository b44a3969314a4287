// The forms that write an FAQ's entry, and that choose one.
import { fill, h } from "../../common/dom.js";
import { newId } from "../../common/storage.js";
import { get, post } from "../api.js";
import { input, labelled, quiet, select } from "../parts.js";

const [LONGEST_QUESTION, LONGEST_ANSWER, MOST_CHOICES] = [300, 4000, 8];
export const AUDIENCES = { guests: "Everybody", customers: "Signed-in customers", members: "Members", operators: "Operators" };

export const button = (label, onclick, name = "button.button") => h(name, { type: "button", onclick }, label);

/** What was typed stays if act(values) fails. */
export function form(fields, label, act, cancel) {
  const problem = h("p.problem", { role: "alert" });
  const buttons = h("div.card-buttons", {}, h("button.button.primary", {}, label), button("Cancel", cancel));
  const element = h("form.editing", {}, fields, problem, buttons);
  element.onsubmit = async (event) => {
    event.preventDefault();
    if (buttons.ariaBusy) return;
    buttons.ariaBusy = "true";
    await act(Object.fromEntries(new FormData(element))).catch((error) => fill(problem, error.message));
    buttons.ariaBusy = null;
  };
  return element;
}

/** lesson.element goes below the fields, and lesson.value() is sent with them. */
export function entryForm({ id = newId(), question = "", answer = "", audience = "guests" }, done, cancel, lesson) {
  const readers = Object.assign(select("audience", Object.entries(AUDIENCES)), { value: audience });
  const fields = [
    labelled("Question", h("input.field", { name: "question", required: true, maxLength: LONGEST_QUESTION, dir: "auto", autocomplete: "off", value: question })),
    labelled("Answer", h("textarea.field", { name: "answer", required: true, maxLength: LONGEST_ANSWER, dir: "auto", rows: 4, value: answer })),
    labelled("Who gets it", readers),
    lesson?.element,
  ];
  return form(fields, "Save", (values) => post("faq/write", { id, ...values, ...lesson?.value() }).then(done), cancel);
}

/** The entries that the visitor was offered come first. */
export function attachForm(offered, done, cancel, lesson) {
  const [search, choices, note] = [input(""), h("div.choices"), h("p.quiet", { role: "status" }, "Loading…")];
  const choice = ({ question, answer, audience }) => {
    const limited = audience !== "guests" && ` Only for: ${AUDIENCES[audience].toLowerCase()}.`;
    const radio = h("input", { type: "radio", name: "entry", value: question, required: true });
    return h("label.choice", {}, radio, h("span", {}, h("bdi", {}, question), limited && quiet(limited), h("small", { dir: "auto" }, answer)));
  };

  async function find() {
    const words = search.value.trim();
    const pages = await Promise.all([...(words ? [] : offered.slice(0, MOST_CHOICES)), words].map((text) => get("faq", { search: text })));
    if (words !== search.value.trim()) return;
    const { entries, total } = pages.pop();
    const likely = pages.flatMap((page) => page.entries).filter(({ question }) => offered.includes(question));
    const shown = [...new Map([...likely, ...entries].map((entry) => [entry.question, entry])).values()].slice(0, MOST_CHOICES);
    fill(choices, shown.map(choice));
    const nothing = words ? "No entry has these words." : "The FAQ has no entry yet.";
    fill(note, total ? total > shown.length && `${shown.length} of ${total.toLocaleString()} entries. Search for the others.` : nothing);
  }

  (search.oninput = () => find().catch((error) => fill(note, error.message)))();
  search.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  const fields = [labelled("Search the FAQ", search), h("fieldset", {}, h("legend", {}, "The entry that answers it"), choices, note), lesson.element];
  const attach = async ({ entry }) => {
    if (!entry) throw new Error("Choose an entry.");
    await post("faq/attach", { entry, ...lesson.value() });
    done();
  };
  return form(fields, "Attach", attach, cancel);
}
