// One run in a sheet: where its time went, its steps, and what the model was sent. All of it is masked.
import { fill, h, iconButton } from "../common/dom.js";
import { maskedText, piecesOf } from "../common/masked.js";
import { get, isOutage, Poll, post } from "./api.js";
import { badge, counted, duration, moment, quiet, refill } from "./parts.js";

let sheet;

export const traceButton = (id, ...label) => h("button.text-button.trace", { type: "button", ariaHasPopup: "dialog", onclick: () => openTrace(id) }, label);

/** A time in a table, which opens the run with this id, if there is one. */
export const traceAt = (id, date) => (id ? traceButton(id, h("span.unseen", {}, "Trace of "), moment(date)) : moment(date));
export const closeTrace = () => sheet?.close();

function openTrace(id) {
  let shown, refusal;
  const [status, problem, body] = [h("span", { role: "status" }), h("p.problem", { role: "alert" }), h("div.trace-body")];
  const heading = h("h2", { tabIndex: -1, autofocus: true }, "Run");
  const dialog = (sheet = h("dialog", { ariaLabel: "Run" }));
  fill(dialog, h("div.trace-sheet", {}, h("div.trace-head", {}, heading, status, iconButton("close", "Close", closeTrace)), problem, body));

  const trouble = (error) => {
    refill(problem, (error ?? refusal)?.message);
    if (error?.code !== "not_found") return;
    // It has been erased.
    for (const gone of [body, status]) fill(gone);
    poll.stop();
  };
  const retry = async () => {
    const error = await post(`runs/${id}/retry`).then(() => null, (error) => error);
    refusal = isOutage(error) ? null : error;
    if (error) refill(problem, error.message);
    else poll.now();
  };
  const show = (run) => {
    if (shown === (shown = JSON.stringify(run))) return;
    const hadFocus = body.matches(":focus-within");
    const unfolded = [...body.querySelectorAll("details")].map((details) => details.open);
    refill(status, badge(run.status));
    fill(body, described(run, retry));
    body.querySelectorAll("details").forEach((details, i) => (details.open = unfolded[i] ?? false));
    if (hadFocus) heading.focus({ preventScroll: true });
  };
  const poll = new Poll({ seconds: 2, load: () => get(`runs/${id}`), show, trouble });

  dialog.addEventListener("pointerdown", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    poll.stop();
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  poll.now();
}

const masked = (text) => maskedText(piecesOf(text));
const part = (title, content) => h("section", {}, h("h3", {}, title), content);

function described(run, retry) {
  const { frames, model_requests: requests, stages_ms: stages = {} } = run.trace;
  const steps = frames.map(step).filter(Boolean);
  const proxied = frames.find((frame) => frame.type === "proxy");
  const isOpen = run.status === "queued" || run.status === "running";
  const facts = {
    Agent: run.agent,
    Upstream: proxied && `${proxied.upstream}, ${proxied.route}`,
    Model: run.agent && (run.model ?? "none was called"),
    Tokens: run.tokens.prompt > 0 && `${run.tokens.prompt.toLocaleString()} in, ${run.tokens.output.toLocaleString()} out`,
    Id: h("code", {}, run.run_id),
  };
  return [
    run.error && h("div.failure", {}, h("p", {}, run.error.message), run.error.retryable && h("button.button", { type: "button", onclick: retry }, "Try again")),
    h("dl.facts", {}, Object.entries(facts).map(([name, value]) => value && h("div", {}, h("dt", {}, name), h("dd", {}, value)))),
    run.masked_text && part("The message, as the model read it", h("p.words", { dir: "auto" }, masked(run.masked_text))),
    run.latency_ms !== null && part("Time per stage", timing(stages, run.latency_ms)),
    steps.length > 0 && part("Steps", h("ol.steps", {}, steps)),
    requests.length > 0 && part("Sent to the model", requests.map(request)),
    proxied && sentUpstream(proxied),
    !steps.length && !proxied && h("p.quiet", {}, isOpen ? "The trace is stored when the turn ends." : "This run has no steps to show."),
  ];
}

function sentUpstream({ counts, texts }) {
  const kinds = Object.entries(counts).map(([kind, count]) => h("div", {}, h("dt", {}, kind), h("dd", {}, count.toLocaleString())));
  const listed = (some) => h("dl.said.stacked", {}, some.map(({ path, text }) => [h("dt", {}, path), h("dd", { dir: "auto" }, masked(text))]));
  const [fresh, repeated] = [texts.filter((text) => text.is_new), texts.filter((text) => !text.is_new)];
  const summary = h("summary", {}, "Sent before ", quiet(`${counted(repeated.length, "text")}, of which the beginnings are kept`));
  return [
    part("Masked in the whole request", kinds.length ? h("dl.facts", {}, kinds) : h("p.quiet", {}, "Nothing was found.")),
    part("Sent to the upstream", [
      fresh.length ? listed(fresh) : h("p.quiet", {}, "It held no new text."),
      repeated.length > 0 && h("details", {}, summary, listed(repeated)),
    ]),
  ];
}

function timing(stages, latency) {
  // After an approval the stages cover every leg, and the latency only the last one.
  const rest = latency - Object.values(stages).reduce((sum, ms) => sum + ms, 0);
  const rows = [...Object.entries(stages).sort((a, b) => b[1] - a[1]), ...(rest >= 1 ? [["the rest", rest]] : [])];
  const total = rows.reduce((sum, [, ms]) => sum + ms, 0);
  const row = ([name, ms]) => {
    const bar = h("dd.bar", { ariaHidden: "true" });
    bar.style.setProperty("--share", `${(100 * ms) / total}%`);
    return [h("dt", {}, name), bar, h("dd", {}, duration(ms))];
  };
  return h("dl.stages", {}, rows.map(row));
}

function step(frame) {
  const data = (value) => h("pre", { tabIndex: 0 }, masked(value));
  const name = h("code.name", {}, frame.name);
  switch (frame.type) {
    case "phase":
      return frame.description && h("li", {}, quiet(frame.description));
    case "proposal":
      return h("li.act", {}, h("p", {}, "Asks for approval of ", name), data(frame.arguments));
    case "decision":
      return h("li.act", {}, h("p", {}, name, " is ", badge(frame.decision)));
    case "tool_call_start":
      return h("li.act", {}, h("p", {}, "Calls ", name), data(frame.arguments));
    case "tool_call_end":
      return h("li.act", {}, h("p", {}, name, " returns ", frame.outcome && badge(frame.outcome)), data(frame.result));
    case "message":
      return h("li.act", {}, h("p", {}, "Answers"), h("p.words", { dir: "auto" }, masked(frame.delta)));
    default:
      return null;
  }
}

function request({ messages, tools = [] }, index) {
  const said = ({ role, content, calls = [] }) => [
    h("dt", {}, role),
    h("dd", { dir: "auto" }, masked([content, ...calls.map((call) => `${call.name}(${call.arguments})`)].filter(Boolean).join("\n"))),
  ];
  const offered = tools.length > 0 && [h("dt", {}, "tools"), h("dd", {}, tools.map((tool) => tool.name).join(", "))];
  const summary = h("summary", {}, `Request ${index + 1} `, quiet(`${counted(messages.length, "message")}, ${counted(tools.length, "tool")}`));
  return h("details", {}, summary, h("dl.said", {}, messages.map(said), offered));
}
