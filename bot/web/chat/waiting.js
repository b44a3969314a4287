// All that a visitor sees of a request that waits for an operator. It stands in for an ApprovalCard.
import { fill, h, icon } from "../common/dom.js";
import { t } from "../common/language.js";

export class WaitingNote {
  constructor({ id, summary }, decide) {
    const problem = h("p.problem", { role: "alert" });
    const withdraw = () => decide({ id, decision: "deny" }).then(() => this.settle(), (error) => fill(problem, error.message));
    const button = h("button.text-button", { type: "button", onclick: withdraw }, t("Withdraw"));
    this.id = id;
    this.element = h("div.waiting", {}, h("p", {}, icon("clock"), h("span", {}, summary)), button, problem);
  }

  /** The outcome takes its place. */
  settle() {
    if (this.element.matches(":focus-within")) this.element.closest(".log").focus();
    this.element.remove();
  }

  recovered() {}
}
