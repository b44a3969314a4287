// The desk: visitors who have asked for a person, beside the conversation that is open.
import { h, icon } from "../common/dom.js";
import { lasting } from "../common/storage.js";
import { get, Poll } from "./api.js";
import { DeskChat, stateOf, titleOf } from "./desk-chat.js";
import { arrange, frame, labelled, quiet, refill } from "./parts.js";
import { Replies } from "./replies.js";

const NAME_KEY = "sordino.operator";
const SECONDS = 1;

/** refresh() asks for the counts in the navigation. */
export function deskView(refresh) {
  const value = lasting.get(NAME_KEY) ?? "";
  const name = h("input.field", { value, required: true, pattern: ".*\\S.*", maxLength: 60, autocomplete: "given-name" });
  name.oninput = () => lasting.set(NAME_KEY, name.value);
  const poll = new Poll({ seconds: SECONDS, load, show, trouble: (error) => trouble(error) });
  const changed = () => element.isConnected && (poll.now(), refresh());
  const replies = new Replies(() => chat.drawUnsent(), changed);
  const chat = new DeskChat({ name, replies, changed, back: () => choose(null) });

  const rows = new Map();
  const [open, closed] = [h("ul"), h("ul")];
  const none = h("p.empty", {}, icon("check"), "Nobody waits for a person.");
  const archive = h("details.archive", {}, h("summary", {}, "Dealt with earlier"), closed);
  const panes = h("div.panes", {}, h("section.queue", { ariaLabel: "Requests" }, open, none, archive), chat.element);
  const tools = h("div.filters", {}, labelled("Your name, as visitors see it", name), notifyButton());
  const { element, trouble } = frame("Desk", "Visitors who have asked for a person.", tools, panes);
  let [chosen, listed] = [null, []];

  async function load() {
    const { handoffs } = await get("handoffs");
    const wanted = handoffs.find(({ id }) => id === chosen);
    const isShown = wanted && chat.shows(wanted);
    const details = chosen && !isShown && (await get(`handoffs/${chosen}`).catch(unlessErased));
    return { handoffs, details };
  }

  function unlessErased(error) {
    if (error.code !== "not_found") throw error;
    return { isErased: true };
  }

  function show({ handoffs, details }) {
    listed = handoffs;
    if (details?.isErased) choose(null);
    else if (details) chat.show(details);
    draw();
  }

  function draw() {
    for (const id of rows.keys()) if (!listed.some((request) => request.id === id)) rows.delete(id);
    // The open one keeps its place when it is closed, so that it can be opened again.
    const isAbove = ({ id, status }) => status !== "closed" || (id === chosen && open.contains(rows.get(id)));
    const placeOf = ({ id }) => (rows.has(id) ? [...rows.keys()].indexOf(id) : rows.size);
    const above = listed.filter(isAbove).sort((a, b) => a.created_at.localeCompare(b.created_at) || placeOf(a) - placeOf(b));
    const below = listed.filter((request) => !above.includes(request));
    arrange(open, above.map(rowOf));
    arrange(closed, below.map(rowOf));
    [none.hidden, archive.hidden] = [above.length > 0, below.length === 0];
    panes.classList.toggle("chatting", chosen !== null);
  }

  function rowOf(request) {
    const { id, topic, note } = request;
    if (!rows.has(id)) rows.set(id, h("li", {}, h("button", { type: "button", onclick: () => choose(id) })));
    const button = rows.get(id).firstChild;
    button.ariaCurrent = id === chosen ? "true" : null;
    const when = new Date(request.created_at);
    const style = when.toDateString() === new Date().toDateString() ? { timeStyle: "short" } : { dateStyle: "medium" };
    refill(button, h("bdi.who", {}, titleOf(request)), quiet(when.toLocaleString([], style)), h("bdi.topic", {}, note || topic), stateOf(request));
    return rows.get(id);
  }

  function choose(id) {
    const former = chosen;
    chosen = id;
    draw();
    chat.open(listed.find((request) => request.id === id));
    if (id) poll.now();
    else rows.get(former)?.firstChild.focus();
  }

  return { element, poll, leave: () => replies.drop() };
}

function notifyButton() {
  if (globalThis.Notification?.permission !== "default") return null;
  const button = h("button.button", { type: "button" }, icon("bell"), "Notify me");
  button.onclick = () => Notification.requestPermission().then(() => button.remove());
  return button;
}

/** While the page is in the background. It names nobody, since others may see the screen. */
export function notifyOfVisitor() {
  if (globalThis.Notification?.permission !== "granted" || document.hasFocus()) return;
  try {
    new Notification("A visitor is waiting", { tag: "sordino-desk" }).onclick = () => {
      location.hash = "desk";
      focus();
    };
  } catch {
    // A phone's browser allows that only to a service worker.
  }
}
