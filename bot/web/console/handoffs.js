// Visitors' requests for a person.
import { fill, h, icon } from "../common/dom.js";
import { get, isOutage, post } from "./api.js";
import { arrange, badge, counted, moment, quiet, refill, steadily } from "./parts.js";

export function handoffList(refresh) {
  // A new card goes last, and one that is closed keeps its place until the page is loaded again.
  const [listed, archived] = [new Map(), new Map()];
  const [list, none] = [h("div.stack"), h("p.empty", {}, icon("check"), "Nobody waits for a person.")];
  const older = h("div.stack");
  const archive = h("details.archive", {}, h("summary", {}, "Dealt with earlier"), older);
  return {
    element: h("section", {}, h("div.heading", {}, h("h2", {}, "Requests for a person")), list, none, archive),
    show(filed) {
      const ids = new Set(filed.map(({ id }) => id));
      for (const request of filed) {
        const cards = request.closed_at && !listed.has(request.id) ? archived : listed;
        if (cards.get(request.id)?.version !== request.version) cards.set(request.id, handoffCard(request, refresh));
        cards.get(request.id).show(Boolean(request.closed_at));
      }
      for (const id of listed.keys()) archived.delete(id);
      for (const [cards, parent] of [[listed, list], [archived, older]]) {
        for (const id of cards.keys()) if (!ids.has(id)) cards.delete(id);
        arrange(parent, [...cards.values()].map((card) => card.element));
      }
      [none.hidden, archive.hidden] = [listed.size > 0, archived.size === 0];
    },
  };
}

function handoffCard({ id, version, created_at, contact, note, messages }, refresh) {
  const state = h("p.card-state", { role: "status" });
  const action = (label, path, isClosed) => h("button.button", { type: "button", onclick: () => act(path, isClosed) }, label);
  const [close, undo] = [action("Mark as dealt with", "close", true), action("Undo", "reopen", false)];
  const said = h("dl.said");
  const element = h(
    "article.request",
    { ariaLabel: "Request for a person" },
    h("p.request-title", {}, icon("person"), contact === null ? badge("unreadable") : h("bdi", {}, contact), quiet(moment(new Date(created_at * 1000)))),
    note && h("p.note", { dir: "auto" }, note),
    messages > 0 && h("details", { ontoggle: read }, h("summary", {}, `The conversation, ${counted(messages, "message")}`), said),
    h("div.card-buttons", {}, close, undo, state),
  );

  async function read({ target }) {
    if (!target.open) return;
    const { transcript } = await get(`handoffs/${id}`).catch((error) => ({ transcript: [["", error.message]] }));
    steadily(() => fill(said, transcript.map(([who, text]) => [h("dt", {}, who), h("dd", { dir: "auto" }, text)])));
  }

  async function act(path, isClosed) {
    const error = await post(`handoffs/${id}/${path}`).then(() => null, (error) => error);
    // A refresh that is on its way would show the state from before.
    if (!isOutage(error)) refresh();
    if (error) return fill(state, error.message);
    steadily(() => show(isClosed));
  }

  function show(isClosed) {
    const [shown, hidden] = isClosed ? [undo, close] : [close, undo];
    const hadFocus = hidden.matches(":focus");
    [shown.hidden, hidden.hidden] = [false, true];
    if (hadFocus) shown.focus({ preventScroll: true });
    element.classList.toggle("closed", isClosed);
    refill(state, isClosed && "Dealt with");
  }

  return { element, version, show };
}
