// The queue's state, and all that waits for an operator.
import { ApprovalCard } from "../common/approval.js";
import { h, icon } from "../common/dom.js";
import { post } from "./api.js";
import { arrange, badge, counted, duration, frame, quiet, refill, steadily, Table } from "./parts.js";
import { traceAt, traceButton } from "./trace.js";

const SLOW_SECONDS = 60;
const MOST_FATES = 1000;

export function overviewView(refresh) {
  const [figures, refused] = [h("dl.figures"), h("p.problem.in-lines", { role: "alert" })];
  const [approvals, handoffs, lost] = [approvalList(refresh), visitorCount(), undeliveredList()];
  const about = "The state of the queue, and what waits for you.";
  const { element } = frame("Overview", about, refused, figures, h("div.columns", {}, approvals.element, handoffs.element), lost.element);
  return {
    element,
    /** Adds what became of the approvals that are shown. */
    completed: async (state) => ({ ...state, fates: await approvals.fates(state.approvals) }),
    show: (state) => steadily(() => {
      const why = state.refused_configuration.join("\n");
      const warning = why && `The saved configuration was refused, so the earlier one stays in force.\n${why}`;
      if (refused.textContent !== warning) refused.textContent = warning;
      refill(figures, figuresOf(state));
      approvals.show(state.approvals, state.fates);
      handoffs.show(state.visitors_waiting);
      lost.show(state.undelivered);
    }),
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
  const clear = h("button.text-button", { type: "button", onclick: () => steadily(dropSettled) }, "Clear the decided");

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
    return Object.assign(card, { written: JSON.stringify(approval) });
  }

  return {
    element: h("section", {}, h("div.heading", {}, heading, clear), list, none),
    async fates(pending) {
      const ids = [...cards.keys()].filter((id) => !pending.some((approval) => approval.id === id)).slice(-MOST_FATES);
      return ids.length ? post("fates", { ids }) : {};
    },
    show(pending, fates = {}) {
      // An erasure may have cut a value out of a card.
      const stored = [...pending, ...Object.values(fates).filter(Boolean).map((fate) => fate.approval).filter(({ id }) => cards.has(id))];
      const isNew = (approval) => cards.get(approval.id)?.written !== JSON.stringify(approval);
      for (const approval of stored.filter(isNew)) cards.set(approval.id, cardFor(approval));
      for (const [id, card] of cards) {
        const fate = fates[id];
        if (fate === null) cards.delete(id);
        else if (!fate?.verdict) card.recovered();
        else if (card.fate !== (card.fate = JSON.stringify(fate))) {
          card.settle(fate.verdict);
          card.conclude(fate.outcome);
        }
      }
      draw();
    },
  };
}

function visitorCount() {
  const line = h("p.empty");
  return {
    element: h("section", {}, h("div.heading", {}, h("h2", {}, "Requests for a person")), line),
    show(count) {
      const waiting = [icon("person"), h("a", { href: "#desk" }, `${counted(count, "visitor")} waiting at the desk`)];
      refill(line, count ? waiting : [icon("check"), "Nobody waits for a person."]);
    },
  };
}

function undeliveredList() {
  const table = new Table("Undeliverable replies", {
    Written: (reply) => traceAt(reply.has_run && reply.run_id, new Date(reply.created_at * 1000)),
    Channel: (reply) => reply.channel,
    Why: (reply) => (reply.is_readable ? quiet("The receiver refused it, or could not be reached.") : [badge("unreadable"), " ", quiet("The stored reply was set aside.")]),
  });
  const element = h("section.undelivered", {}, h("div.heading", {}, h("h2", {}, "Undeliverable replies")), table.element);
  return {
    element,
    show(replies) {
      element.hidden = !replies.length;
      table.show(replies, (reply) => reply.id, "");
    },
  };
}
