// One message and its reply, each beside what the model saw of it.
import { copyButton, fill, h, icon } from "../common/dom.js";
import { numberOf, t, timeOf, tn } from "../common/language.js";
import { showMarkdown } from "../common/markdown.js";
import { markValues, maskedText, realText } from "../common/masked.js";
import { nameOf } from "./desk.js";
import { attachmentView, maskedStepsView, seenView, sourcesView, stepView, suggestionsView } from "./enclosures.js";
import { Rating } from "./rating.js";
import { Revision } from "./revision.js";

const FINAL = ["done", "failed", "cancelled"];
const SHOWN_PHASES = ["files", "listening", "specialist", "synthesis"];
const HOPELESS = ["too_large", "invalid_request", "forbidden", "not_retryable", "not_replaceable"];
const BUTTONS = { "/clear": t("Start a new conversation"), "/forget confirm": t("Erase everything") };
const UNRATED = ["command", "person", "handoff"];
const PAINT_MS = 40;

function questionView({ text, isQuiet }, files, marked = text) {
  return [
    h("span.unseen", {}, t("You:")),
    files.map((name) => h("span.chip", {}, icon("file"), h("span", {}, name))),
    text && h("div.mine", { dir: "auto" }, isQuiet ? BUTTONS[text] : marked),
  ];
}

/** A message that waits for its writer to sign in again. */
export function strandedView(message, discard, sendAsGuest) {
  const button = (label, onclick) => onclick && h("button.button", { type: "button", onclick }, label);
  return h(
    "div.human",
    {},
    questionView(message, message.uploads.map((file) => file.name)),
    h("p", { role: "status" }, t("Your session has ended. This will be sent when you sign in again.")),
    h("div.choices", {}, button(t("Send as a guest"), sendAsGuest), button(t("Discard"), discard)),
  );
}

export class Turn {
  runId = null;
  seq = null;
  run = null;
  date = new Date();
  status = null;
  isStopping = false;
  hasReplied = false;
  #hooks; #card; #action; #painting; #entry;
  #steps = [];
  #addresses = [];
  #streamed = "";
  // Deltas are shown only from the start of a model's answer, never from its middle.
  #isFollowing = false;
  #paintCost = 0;

  #asked = h("div.human");
  #askedMasked = h("div.model");
  #stepList = h("div.steps");
  #stepsMasked = h("div.model");
  #cards = h("div.cards");
  #answer = h("div.answer.prose", { dir: "auto" });
  #progress = h("span");
  #after = h("div.after");
  #answerMasked = h("div.model");
  #day = h("p.day");
  #speaker = h("span.unseen", {}, t("The assistant:"));
  #rating = new Rating((rating) => this.#hooks.rate(this, rating), (problem) => this.#hooks.complain(problem));
  #revision = new Revision(() => this.text, (text) => this.#hooks.replace(this, text));

  constructor({ text = "", uploads = [], isQuiet = false, messageId = null, replaces }, hooks) {
    Object.assign(this, { text, uploads, isQuiet, messageId, replaces });
    this.#hooks = hooks;
    const progress = h("p.progress", {}, h("span.dots", {}, h("i"), h("i"), h("i")), this.#progress);
    const reply = h("div.human", {}, this.#speaker, this.#answer, progress, this.#after);
    this.element = h(
      "div.turn",
      {},
      this.#day,
      h("div.row.asked", {}, h("div.own", {}, this.#asked, this.#revision.editor), this.#askedMasked),
      h("div.row.called", {}, h("div.human", {}, this.#stepList, this.#cards), this.#stepsMasked),
      h("div.row.answered", {}, reply, this.#answerMasked),
    );
    this.#drawQuestion();
  }

  get isBusy() {
    return this.status === "sending" || this.status === "running";
  }

  get isErasure() {
    return /^\s*\/forget\s+confirm\s*$/i.test(this.text);
  }

  /** That of its reply, once there is one. */
  get language() {
    return this.run?.metadata?.language;
  }

  set day(label) {
    if (this.#day.textContent !== String(label)) fill(this.#day, label);
  }

  /** On its way to the store. */
  wait(progress = "") {
    this.run = null;
    this.#answer.replaceChildren();
    this.#after.replaceChildren();
    this.#setStatus("sending", progress);
  }

  accept(runId) {
    this.runId = runId;
    if (!this.run) this.#setStatus("running");
  }

  refuse(message, code) {
    this.finish({ status: "failed", response: message, error: { retryable: !HOPELESS.includes(code) } });
  }

  stop(isConnected) {
    this.isStopping = true;
    fill(this.#progress, isConnected ? t("Stopping…") : t("Will be stopped when the connection is back"));
  }

  interrupt() {
    this.#isFollowing = false;
  }

  remove() {
    clearTimeout(this.#painting);
    for (const address of this.#addresses.splice(0)) URL.revokeObjectURL(address);
    this.element.remove();
  }

  take(frame) {
    if (FINAL.includes(this.run?.status)) return;
    if (frame.type === "phase" && frame.phase !== "done") {
      if (!this.#isFollowing) this.#stream("");
      this.#isFollowing = true;
      this.#card?.settle();
      this.#setStatus("running", SHOWN_PHASES.includes(frame.phase) ? frame.description : "");
    } else if (frame.type.startsWith("tool_call_")) {
      this.#step(frame);
      this.#drawSteps();
    } else if (this.#isFollowing && frame.type.startsWith("message")) {
      this.#stream(frame.type === "message" ? this.#streamed + frame.delta : "");
    }
  }

  /** From the history, which may have been read before a reply that has come since. */
  load(entry) {
    if (JSON.stringify(entry) === JSON.stringify(this.#entry)) return;
    const { run } = entry;
    // A run that is tried again gets a later place.
    const isRequeued = this.seq !== null && entry.seq > this.seq;
    if (isRequeued && !this.isBusy && this.run?.error) this.wait();
    Object.assign(this, { runId: run.run_id, seq: entry.seq, text: entry.text, date: new Date(entry.created_at * 1000) });
    this.#entry = entry;
    this.#rating.show(entry.rating);
    this.element.classList.toggle("replaceable", entry.replaceable);
    this.element.classList.toggle("unrated", entry.scheduled || UNRATED.includes(run.metadata.agent));
    if (FINAL.includes(run.status) || (run.approval && !FINAL.includes(this.run?.status))) {
      this.#steps = [];
      for (const frame of entry.steps) this.#step(frame);
      this.finish(run);
      this.#drawSteps();
      this.#drawMasked();
    } else if (!this.run && (!this.isBusy || isRequeued)) {
      this.#setStatus("running");
    }
    this.#drawQuestion();
  }

  finish(run) {
    const gist = (one) => JSON.stringify([one?.status, one?.response, one?.approval?.id]);
    if (!this.isBusy && gist(this.run) === gist(run)) return;
    clearTimeout(this.#painting);
    [this.run, this.#painting, this.#isFollowing, this.isStopping] = [run, null, false, false];
    this.hasReplied = this.runId !== null;
    if (this.#card?.id !== run.approval?.id) this.#card?.settle();
    if (run.approval) {
      [this.#card, this.#action] = [this.#hooks.cardFor(run.approval), run.approval.action];
      this.#cards.append(this.#card.element);
    }
    if (this.language) this.#answer.lang = this.language;
    else this.#answer.removeAttribute("lang");
    if (run.error) fill(this.#answer, icon("alert"), h("span", {}, run.response));
    else showMarkdown(this.#answer, run.approval ? "" : run.response);
    this.#drawSpeaker(run);
    this.#setStatus(run.status);
    this.#drawSteps();
    this.#drawAfter(run);
  }

  #setStatus(status, progress = "") {
    this.status = status;
    this.element.dataset.status = status;
    this.element.ariaBusy = String(this.isBusy);
    fill(this.#progress, progress);
    this.#hooks.changed();
  }

  // The longer an answer takes to draw, the less often it is drawn.
  #stream(text) {
    this.#streamed = text;
    this.#painting ??= setTimeout(() => {
      const began = performance.now();
      showMarkdown(this.#answer, this.#streamed);
      [this.#painting, this.#paintCost] = [null, performance.now() - began];
    }, PAINT_MS + 5 * this.#paintCost);
  }

  #step({ type, name, shown, outcome = "ok" }) {
    const last = this.#steps.at(-1);
    const isEnd = type === "tool_call_end";
    // A call that a worker takes over starts a second time.
    if (!last || last.outcome || last.name !== name) this.#steps.push({ name, arguments: isEnd ? null : shown });
    if (isEnd) Object.assign(this.#steps.at(-1), { result: shown, outcome });
  }

  #drawSteps() {
    const opened = [...this.#stepList.children].map((view) => view.open);
    const views = this.#steps.map((step) => stepView(step, this.isBusy));
    views.forEach((view, index) => view.toggleAttribute("open", Boolean(opened[index])));
    fill(this.#stepList, views);
    const decision = this.run?.approval ? null : this.run?.metadata?.decision;
    if (!this.#card || !decision) return;
    if (this.#card.element.dataset.verdict === "settled") this.#card.settle(decision);
    const call = [...this.#steps, ...this.run.metadata.actions].findLast(({ name }) => name === this.#action);
    if (decision === "approved" && this.#action) this.#card.conclude(call?.outcome);
  }

  #drawSpeaker({ response, metadata: { agent, author } = {} }) {
    const isSilent = agent === "handoff" && !response;
    this.element.dataset.by = isSilent ? "nobody" : agent === "person" ? "person" : "assistant";
    if (isSilent && !this.text && !this.#entry?.files.length) {
      this.element.replaceChildren(this.#day, h("p.day", {}, t("The assistant is back")));
    } else if (agent === "person") {
      this.#speaker.className = "author";
      fill(this.#speaker, icon("person"), h("bdi", {}, nameOf(author)));
    }
  }

  #drawQuestion() {
    const { seen, scheduled, files = this.uploads.map((file) => file.name) } = this.#entry ?? {};
    const masked = new Set(seen?.question.filter((piece) => piece.kind).map((piece) => piece.text)).size;
    const count = tn("{count} value masked", "{count} values masked", masked);
    this.#asked.closest(".row").hidden = !this.text && !files.length && !scheduled;
    const unsent = this.isQuiet ? t("Will be done when the connection is back") : t("Will be sent when the connection is back");
    const text = realText(this.text, seen?.question ?? []);
    if (scheduled) return fill(this.#asked, h("p.scheduled", {}, icon("bell"), t("Scheduled"), seen && [": ", h("span", {}, text)]));
    fill(
      this.#asked,
      questionView(this, files, text),
      h("p.unsent", {}, unsent),
      masked > 0 && h("button.masked-count", { type: "button", onclick: this.#hooks.showMasking }, icon("shield"), count),
    );
  }

  #drawMasked() {
    const { seen } = this.#entry;
    if (!seen) {
      const why = this.run.status === "done" ? t("No model was asked.") : t("No model answered.");
      return fill(this.#askedMasked, h("p.unasked", {}, why));
    }
    const isWithheld = !this.run.metadata.evidence && this.run.metadata.sources.length > 0;
    fill(
      this.#askedMasked,
      seenView(t("The model read"), maskedText(seen.question)),
      seen.passages.map((passage) => seenView(t("The model read the passage"), maskedText(passage))),
      isWithheld && h("p.unasked", {}, t("It also read from the sources below. Those passages are not shown.")),
    );
    const answer = seen.answer.length > 0 && seenView(t("The model wrote"), maskedText(seen.answer));
    fill(this.#stepsMasked, maskedStepsView(this.#steps, seen.results));
    fill(this.#answerMasked, answer);
    markValues(this.#answer, seen.answer);
  }

  #drawAfter({ status, response, error, metadata = {}, notices = [], attachments = [] }) {
    const took = numberOf(metadata.latency_ms / 1000, { style: "unit", unit: "second", maximumFractionDigits: 1 });
    const details = metadata.show_details ? [metadata.agent, metadata.model, took].filter(Boolean) : [];
    // A single notice beside calls that all succeeded is the one that says so.
    const isGoodNews = notices.length === 1 && metadata.decision === "approved" && metadata.actions.length > 0 && metadata.actions.every(({ outcome }) => outcome === "ok");
    const facts = [timeOf(this.date), details.map((detail) => [" · ", detail])];
    fill(
      this.#after,
      suggestionsView(metadata.suggestions ?? [], this.#hooks.ask),
      attachments.map((file) => attachmentView(file, this.#addresses)),
      sourcesView(metadata.sources ?? []),
      notices.map((notice) => h(isGoodNews ? "p.notice.good" : "p.notice", {}, icon(isGoodNews ? "check" : "alert"), h("span", {}, notice))),
      error?.retryable && h("button.button", { type: "button", onclick: () => this.#hooks.retry(this) }, t("Try again")),
      (error || metadata.answered === false) && h("button.starter.ask-team", { type: "button", onclick: this.#hooks.askTeam }, t("Ask our team")),
      status === "done" && h("div.actions", {}, copyButton(t("Copy answer"), () => response), this.#rating.element, this.#revision.again, h("span", {}, facts)),
      status === "cancelled" && h("div.actions", {}, this.#revision.again),
    );
  }
}
