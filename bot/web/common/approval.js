// The card of a call that waits for a human.
import { fill, h, icon } from "./dom.js";
import { t, timeOf } from "./language.js";

const VERDICTS = {
  approved: t("Approved"),
  allowed: t("Allowed for this conversation"),
  denied: t("Denied"),
  expired: t("Expired"),
  cancelled: t("Cancelled"),
};
// What became of an approved call.
const RESULTS = {
  ok: (verdict) => t("{verdict}, and the call succeeded", { verdict }),
  error: (verdict) => t("{verdict}, but the call failed", { verdict }),
  unknown: (verdict) => t("{verdict}, but the call's outcome is unknown", { verdict }),
  refused: (verdict) => t("{verdict}, but the call was not run", { verdict }),
};

// Characters that hide or reorder text are spelled out, so that what is approved is what is seen.
const visible = (text) => text.replace(/(?![\n\t])[\p{Cc}\p{Cf}]/gu, (c) => `\\u{${c.codePointAt(0).toString(16)}}`);

export class ApprovalCard {
  isOpen = true;
  #decide;
  #waiting;
  #saysOutage = false;
  #title = h("span");
  #state = h("p.card-state", { role: "status", tabIndex: -1 });
  #buttons = h("div.card-buttons");

  /** decide({id, decision, remember}) rejects with an error's code and message if refused. */
  constructor(approval, role, decide) {
    this.id = approval.id;
    this.#decide = decide;
    const mayApprove = role === "operator" || (approval.decider !== "operator" && role !== "guest");
    // As the server wrote them: JavaScript would round a long number.
    const facts = Object.entries(approval.shown_arguments);
    const asker = role === "operator" && [t("Asked by {name}.", { name: visible(approval.requested_by) }), " "];
    this.#waiting = [asker, t("Open until {time}.", { time: timeOf(new Date(approval.expires_at)) })];
    fill(this.#state, this.#waiting);
    fill(this.#title, mayApprove ? t("Your approval is needed") : t("Waiting for approval"));
    fill(
      this.#buttons,
      mayApprove && this.#button(t("Approve"), "approved", { decision: "approve" }),
      this.#button(mayApprove ? t("Deny") : t("Withdraw"), "denied", { decision: "deny" }),
      mayApprove && approval.decider === "user" &&
        this.#button(t("Allow for this conversation"), "allowed", { decision: "approve", remember: true }),
    );
    this.element = h(
      "div.card",
      { role: "group", ariaLabel: t("Approval") },
      h("p.card-title", {}, icon("shield"), this.#title),
      h("p", {}, visible(approval.summary)),
      facts.length > 0 && h("dl", {}, facts.map(([name, value]) => [h("dt", {}, visible(name)), h("dd", {}, visible(value))])),
      approval.preview && h(approval.decider === "owner" ? "pre.whole" : "pre", { tabIndex: 0 }, visible(approval.preview)),
      this.#buttons,
      this.#state,
    );
  }

  /** Without a verdict, it is known only that somebody has decided. */
  settle(verdict) {
    if (!this.isOpen && !verdict) return;
    this.isOpen = false;
    this.element.dataset.verdict = verdict ?? "settled";
    fill(this.#title, t("Request for approval"));
    fill(this.#state, VERDICTS[verdict] ?? t("No longer waiting"));
    if (this.#buttons.matches(":focus-within")) this.#state.focus();
    this.#buttons.remove();
  }

  /** After settle(): says how the approved call went. */
  conclude(outcome) {
    if (!RESULTS[outcome]) return;
    this.element.dataset.outcome = outcome;
    fill(this.#state, RESULTS[outcome](VERDICTS[this.element.dataset.verdict] ?? VERDICTS.approved));
  }

  /** Drops what an outage made it say. */
  recovered() {
    if (this.isOpen && this.#saysOutage) fill(this.#state, this.#waiting);
    this.#saysOutage = false;
  }

  #button(label, verdict, choice) {
    const onclick = async () => {
      // Not "disabled", which would drop the keyboard's focus.
      if (this.#buttons.ariaBusy) return;
      this.#buttons.ariaBusy = "true";
      try {
        await this.#decide({ id: this.id, ...choice });
        this.settle(verdict);
      } catch (error) {
        if (error.code === "already_settled") this.settle();
        this.#saysOutage = !["needs_operator", "not_found", "forbidden"].includes(error.code);
        fill(this.#state, error.message);
      }
      this.#buttons.ariaBusy = null;
    };
    return h(verdict === "approved" ? "button.button.primary" : "button.button", { type: "button", onclick }, label);
  }
}
