// The queue's state, and all that waits for an operator.
import { ApprovalCard } from "../common/approval.js";
import { fill, h, icon } from "../common/dom.js";
import { post } from "./api.js";
import { arrange, counted, duration, frame, moment, quiet, refill } from "./parts.js";
import { traceButton } from "./trace.js";

const SLOW_SECONDS = 60;

export function overviewView(refresh) {
  const figures = h("dl.figures");
  const [approvals, handoffs] = [approvalList(refresh), handoffList(refresh)];
  const about = "The state of the queue, and what waits for you.";
  const { element } = frame("Overview", about, figures, h("div.columns", {}, approvals.element, handoffs.element));
  return {
    element,
    show(state) {
      refill(figures, figuresOf(state));
      approvals.show(state.approvals);
      handoffs.show(state.handoffs);
    },
  };
}

function figuresOf({ census, broker, database }) {
  const figure = (name, value, note, isBad) => h(isBad ? "div.bad" : "div", {}, h("dt", {}, name), h("dd.value", {}, value.toLocaleString()), h("dd", {}, note));
  const { workers, gateways, open_messages: open, oldest_message_seconds: oldest, undeliverable_replies: lost } = census;
  return [
    figure("Workers", workers, workers ? `and ${counted(gateways, "gateway")}` : "Start one: sordino worker", !workers),
    figure("Open messages", open, open ? `the oldest for ${duration(oldest * 1000)}` : "all are answered", oldest > SLOW_SECONDS),
    figure("Undeliverable", lost, lost ? "replies were given up on" : "no reply was lost", lost > 0),
    figure("Broker", broker.embedded ? "Embedded" : "Redis", broker.answers ? `with ${database}` : "does not answer", !broker.answers),
  ];
}

function approvalList(refresh) {
  const cards = new Map();
  const [list, none] = [h("div.stack"), h("p.empty", {}, icon("check"), "No call waits for approval.")];
  const heading = h("h2", { tabIndex: -1 }, "Approvals");
  // Only on request: if cards moved up by themselves, a click could land on another one's button.
  const clear = h("button.text-button", { type: "button", onclick: dropSettled }, "Clear the decided");

  function dropSettled() {
    for (const [id, card] of cards) if (!card.isOpen) cards.delete(id);
    heading.focus();
    draw();
  }

  function draw() {
    arrange(list, [...cards.values()].map((card) => card.element));
    none.hidden = cards.size > 0;
    clear.hidden = [...cards.values()].every((card) => card.isOpen);
  }

  function cardFor(approval) {
    const card = new ApprovalCard(approval, "operator", ({ id, ...choice }) => post(`approvals/${id}`, choice).then(() => void refresh()));
    card.element.firstChild.after(traceButton(approval.run_id, "See the run"));
    return card;
  }

  return {
    element: h("section", {}, h("div.heading", {}, heading, clear), list, none),
    show(pending) {
      const open = new Set(pending.map((approval) => approval.id));
      for (const [id, card] of cards) if (!open.has(id)) card.settle();
      for (const approval of pending) if (!cards.has(approval.id)) cards.set(approval.id, cardFor(approval));
      draw();
    },
  };
}

function handoffList(refresh) {
  let cards = new Map();
  const [list, none] = [h("div.stack"), h("p.empty", {}, icon("check"), "Nobody has asked for a person.")];
  return {
    element: h("section", {}, h("div.heading", {}, h("h2", {}, "Requests for a person")), list, none),
    show(filed) {
      const known = cards;
      const fresh = filed.filter(({ id }) => !known.has(id)).map((request) => [request.id, handoffCard(request, refresh)]);
      // One that is closed keeps its place until the page is loaded again.
      cards = new Map([...fresh, ...[...known].filter(([id]) => filed.some((request) => request.id === id))]);
      for (const { id, closed_at } of filed) if (closed_at) cards.get(id).close();
      arrange(list, [...cards.values()].map((card) => card.element));
      none.hidden = cards.size > 0;
    },
  };
}

function handoffCard({ id, created_at, handoff }, refresh) {
  const state = h("p.card-state", { role: "status", tabIndex: -1 });
  const onclick = () => post(`handoffs/${id}/close`).then(() => (close(), refresh()), (error) => fill(state, error.message));
  const button = h("button.button", { type: "button", onclick }, "Mark as dealt with");
  const lines = handoff.transcript.map(([who, text]) => [h("dt", {}, who), h("dd", { dir: "auto" }, text)]);
  const element = h(
    "article.request",
    { ariaLabel: "Request for a person" },
    h("p.request-title", {}, icon("person"), h("bdi", {}, handoff.contact), quiet(moment(new Date(created_at * 1000)))),
    handoff.note && h("p.note", { dir: "auto" }, handoff.note),
    lines.length > 0 && h("details", {}, h("summary", {}, `The conversation, ${counted(lines.length, "message")}`), h("dl.said", {}, lines)),
    h("div.card-buttons", {}, button, state),
  );

  function close() {
    if (!button.parentNode) return;
    element.classList.add("closed");
    fill(state, "Dealt with");
    if (button.matches(":focus")) state.focus();
    button.remove();
  }

  return { element, close };
}
