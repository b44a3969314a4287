// The two lists of what has happened: runs, and the audit.
import { h } from "../common/dom.js";
import { maskedText, piecesOf } from "../common/masked.js";
import { get, Poll } from "./api.js";
import { anyOf, badge, duration, filters, frame, input, labelled, quiet, select, spoken, Table, valuesOf } from "./parts.js";
import { traceAt } from "./trace.js";

const [PAGE, MOST] = [50, 1000];
const STATUSES = ["queued", "running", "awaiting_approval", "done", "failed", "cancelled"];
const OUTCOMES = ["ok", "error", "unknown", "started", "proposed", "approved", "allowed", "denied", "expired", "cancelled", "refused"];
const PERIODS = [["", "All time"], ["1", "Last hour"], ["24", "Last day"], ["168", "Last week"], ["720", "Last 30 days"]];

function logView({ title, about, path, controls, columns, itemsOf, keyOf, nothing }) {
  let limit = PAGE;
  const load = (count) => {
    limit = Math.min(count, MOST);
    poll.now();
  };
  const [table, form] = [new Table(title, columns), filters(title, () => load(PAGE), controls)];
  const more = h("button.button.more", { type: "button", hidden: true, onclick: () => load(limit * 2) }, "Show older");
  const { element, trouble } = frame(title, about, form, table.element, more);
  const show = (reply) => {
    table.show(itemsOf(reply), keyOf, Object.values(valuesOf(form)).some(Boolean) ? "Nothing matches." : nothing);
    more.hidden = !reply.more;
  };
  const poll = new Poll({ seconds: 3, load: () => get(path, { ...valuesOf(form), limit }), show, trouble });
  return { element, poll };
}

const whoFilter = () => labelled("Who", input("who", { placeholder: "Anybody" }));
const sender = (name, channel) => h("span.sender", {}, h("bdi", {}, name), " ", quiet(channel));

export const runsView = () => logView({
  title: "Runs",
  about: "Every message and what became of it. A trace holds masked text only.",
  path: "runs",
  controls: [whoFilter(), labelled("Status", anyOf("status", STATUSES))],
  columns: {
    Received: (run) => traceAt(run.run_id, new Date(run.created_at * 1000)),
    From: (run) => sender(run.sender, run.via),
    Agent: (run) => run.agent && [run.agent, " ", quiet(run.model ?? "no model")],
    Status: (run) => [badge(run.status), run.error && [" ", quiet(spoken(run.error.code))]],
    Took: (run) => run.latency_ms !== null && duration(run.latency_ms),
  },
  itemsOf: (reply) => reply.runs,
  keyOf: (run) => run.run_id,
  nothing: "No message has come yet.",
});

export const auditView = () => logView({
  title: "Audit",
  about: "Every call, refusal and decision, with its masked arguments. Filters take whole names.",
  path: "audit",
  controls: [
    whoFilter(),
    labelled("Tool", input("tool", { placeholder: "Any" })),
    labelled("Channel", input("channel", { placeholder: "Any" })),
    labelled("Outcome", anyOf("outcome", OUTCOMES)),
    labelled("When", select("hours", PERIODS)),
  ],
  columns: {
    Time: (row) => traceAt(row.run_id, new Date(row.time)),
    Who: (row) => [sender(row.who, row.channel), row.asked_by && h("p.quiet", {}, "asked by ", h("bdi", {}, row.asked_by))],
    Tool: (row) => h("code.name", {}, row.tool),
    Outcome: (row) => [badge(row.outcome), row.reason && [" ", quiet(spoken(row.reason))]],
    Arguments: (row) => row.arguments !== null && h("code.arguments", {}, maskedText(piecesOf(row.arguments))),
  },
  itemsOf: (reply) => reply.rows,
  keyOf: (row) => [row.time, row.run_id, row.tool].join(),
  nothing: "No tool has been called yet.",
});
