// The FAQ's entries: those written here can be changed, and all can be taught other wordings.
import { fill, h, iconButton } from "../../common/dom.js";
import { get, post } from "../api.js";
import { filters, input, labelled, quiet, refill, valuesOf } from "../parts.js";
import { Card, cardList } from "./cards.js";
import { AUDIENCES, button, entryForm, form } from "./forms.js";

function taughtView(lessons, detach) {
  const chip = ({ id, question }) => h("li.chip", {}, h("span", { dir: "auto", title: question }, question), iconButton("close", `Detach “${question}”`, () => detach(id)));
  return lessons.length > 0 && h("ul.taught", { ariaLabel: "Also given for" }, lessons.map(chip));
}

function entryCard(entry, { changed, detach }) {
  const { id, question, answer, audience, source, taught } = entry;
  const card = new Card("article.entry", h("h3", { dir: "auto" }, question));
  const edit = (close) => entryForm(entry, () => changed(close), close);
  const remove = (close) => post("faq/delete", { id }).then(() => changed(close));
  const confirm = (close) => form(h("p", {}, "Delete this entry for good?"), "Delete", () => remove(close), close);
  const origin = id ? "Written here" : ["From ", h("bdi", {}, source)];
  card.show(
    h("p.note", { dir: "auto" }, answer),
    taughtView(taught, detach),
    h("div.card-buttons", {}, id && [card.opener("Edit", edit), card.opener("Delete", confirm)], quiet([origin, `, for ${AUDIENCES[audience].toLowerCase()}`])),
  );
  return card;
}

async function download(audience) {
  const { name, text } = await get("faq/export", { audience });
  const href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function faqList(refresh) {
  const [heading, problem, note] = [h("h2", { tabIndex: -1 }, "FAQ"), h("p.problem", { role: "alert" }), h("p.quiet", { role: "status" })];
  const attempt = (work) => work.then(() => fill(problem), (error) => fill(problem, error.message));
  // The card that had the focus is drawn anew, or is gone.
  const changed = (close) => {
    close?.();
    heading.focus();
    refresh();
  };
  const detach = (id) => attempt(post("faq/detach", { id }).then(() => changed()));
  const list = cardList((entry) => entryCard(entry, { changed, detach }));
  const search = filters("FAQ", refresh, labelled("Search", input("search")));
  const [tools, exports, orphaned] = [new Card("div.faq-tools"), h("span.card-buttons"), h("div.orphans")];
  const add = (close) => entryForm({}, () => changed(close), close);
  tools.show(search, tools.opener("Add an entry", add), exports);

  return {
    element: h("section.part", {}, h("div.heading", {}, heading), tools.element, problem, orphaned, list.element, note),
    query: () => valuesOf(search),
    show({ entries, total, written_for: audiences, orphans }) {
      const label = (audience) => (audiences.length > 1 ? `Export for ${AUDIENCES[audience].toLowerCase()}` : "Export");
      const exporter = (audience) => Object.assign(button(label(audience), () => attempt(download(audience))), { name: audience });
      refill(exports, audiences.map(exporter));
      const why = "These were attached to entries that have since been reworded or removed, and so do nothing.";
      refill(orphaned, orphans.length > 0 && [h("p.notice", {}, why), taughtView(orphans, detach)]);
      list.show(entries);
      const nothing = valuesOf(search).search ? "No entry has these words." : "There is no entry yet. Answer a question above, or add one.";
      refill(note, total ? total > entries.length && `The newest ${entries.length} of ${total.toLocaleString()} entries. Search for the others.` : nothing);
    },
  };
}
