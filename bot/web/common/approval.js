// The card of a call that waits for a human.
import { fill, h, icon, timeOf } from "./dom.js";

const VERDICTS = {
  approved: "Approved",
  allowed: "Allowed for this conversation",
  denied: "Denied",
  expired: "Expired",
  cancelled: "Cancelled",
};
// What became of an approved call.
const RESULTS = {
  ok: "and the call succeeded",
  error: "but the call failed",
  unknown: "but the call's outcome is unknown",
  refused: "but the call was not run",
};

// Characters that hide or reorder text are spelled out, so that what is approved is what is seen.
const visible = (text) => text.replace(/(?![\n\t])[\p{Cc}\p{Cf}]/gu, (c) => `\\u{${c.codePointAt(0).toString(16)}}`);

export class ApprovalCard {
  isOpen = true;
  #decide;
  #waiting;
  #isRefused = false;
  #state = h("p.card-state", { role: "status", tabIndex: -1 });
  #buttons = h("div.card-buttons");

  /** decide({id, decision, remember}) rejects with an error's code and message if refused. */
  constructor(approval, role, decide) {
    this.id = approval.id;
    this.#decide = decide;
    const mayApprove = role === "operator" || (approval.decider === "user" && role !== "guest");
    // As the server wrote them: JavaScript would round a long number.
    const facts = Object.entries(approval.shown_arguments);
    const asker = role === "operator" ? `Asked by ${visible(approval.requested_by)}. ` : "";
    this.#state.textContent = this.#waiting = `${asker}Open until ${timeOf(new Date(approval.expires_at))}.`;
    fill(
      this.#buttons,
      mayApprove && this.#button("Approve", "approved", { decision: "approve" }),
      this.#button(mayApprove ? "Deny" : "Withdraw", "denied", { decision: "deny" }),
      mayApprove && approval.decider === "user" &&
        this.#button("Allow for this conversation", "allowed", { decision: "approve", remember: true }),
    );
    this.element = h(
      "div.card",
      { role: "group", ariaLabel: "Approval" },
      h("p.card-title", {}, icon("shield"), mayApprove ? "Your approval is needed" : "Waiting for approval"),
      h("p", {}, visible(approval.summary)),
      facts.length > 0 && h("dl", {}, facts.map(([name, value]) => [h("dt", {}, visible(name)), h("dd", {}, visible(value))])),
      approval.preview && h("pre", { tabIndex: 0 }, visible(approval.preview)),
      this.#buttons,
      this.#state,
    );
  }

  /** Without a verdict, it is known only that somebody has decided. */
  settle(verdict) {
    if (!this.isOpen && !verdict) return;
    this.isOpen = false;
    this.element.dataset.verdict = verdict ?? "settled";
    this.element.firstChild.lastChild.data = "Request for approval";
    this.#state.textContent = VERDICTS[verdict] ?? "No longer waiting";
    if (this.#buttons.matches(":focus-within")) this.#state.focus();
    this.#buttons.remove();
  }

  /** After settle(): says how the approved call went. */
  conclude(outcome) {
    if (!RESULTS[outcome]) return;
    this.element.dataset.outcome = outcome;
    this.#state.textContent = `${VERDICTS[this.element.dataset.verdict] ?? VERDICTS.approved}, ${RESULTS[outcome]}`;
  }

  /** Drops what an outage made it say. */
  recovered() {
    if (this.isOpen && !this.#isRefused && this.#state.textContent !== this.#waiting) this.#state.textContent = this.#waiting;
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
        this.#isRefused = ["needs_operator", "not_found", "forbidden"].includes(error.code);
        this.#state.textContent = error.message;
      }
      this.#buttons.ariaBusy = null;
    };
    return h(verdict === "approved" ? "button.button.primary" : "button.button", { type: "button", onclick }, label);
  }
}
