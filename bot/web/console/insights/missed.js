// The questions that got no answer, and what the owner can do about each.
import { fill, h, icon } from "../../common/dom.js";
import { maskedText, piecesOf } from "../../common/masked.js";
import { post } from "../api.js";
import { counted, moment, quiet, refill } from "../parts.js";
import { Card, cardList } from "./cards.js";
import { attachForm, button, entryForm } from "./forms.js";

const AT_FIRST = 8;

const marked = (question) => h("bdi", {}, maskedText(piecesOf(question)));
/** The next visitor's message holds a real value there. */
const withoutPlaceholders = (question) => piecesOf(question).map(({ text, kind }) => (kind ? "" : text)).join("").replace(/\s+/g, " ").trim();

/** Grouping can err, so the owner says which wordings are meant. The others stay on the list. */
function lessonOf({ wordings }) {
  const boxes = wordings.map(() => h("input", { type: "checkbox", checked: true }));
  const choices = wordings.map(({ question }, i) => h("label.choice", {}, boxes[i], marked(question)));
  return {
    element: h("fieldset", {}, h("legend", {}, "Give it to whoever asks like this"), choices),
    value() {
      const chosen = wordings.filter((_, i) => boxes[i].checked);
      const questions = chosen.map(({ question }) => withoutPlaceholders(question)).filter((text) => /[\p{L}\p{N}]/u.test(text));
      return { questions, wordings: chosen.map(({ id }) => id) };
    },
  };
}

function missedCard(group, refresh) {
  const { question, count, thumbs_down: disliked, last_asked_at: last, wordings, offered } = group;
  const times = h("span.times", {}, count.toLocaleString(), h("span.unseen", {}, count === 1 ? " time" : " times"));
  const card = new Card("article.missed", h("h3", {}, times, " ", marked(question)));
  const settled = (said) => () => {
    card.settle([icon("check"), said]);
    refresh();
  };
  const problem = h("p.problem", { role: "alert" });
  const dismiss = () => {
    const all = { wordings: wordings.map(({ id }) => id) };
    post("insights/dismiss", all).then(settled("Dismissed. It comes back if it is missed again."), (error) => fill(problem, error.message));
  };
  const write = (close) => entryForm({ question: withoutPlaceholders(question) }, settled("Saved in the FAQ. Whoever asks next gets this answer."), close, lessonOf(group));
  const attach = (close) => attachForm(offered, settled("Attached. Whoever asks next gets that entry."), close, lessonOf(group));
  const others = wordings.slice(1).map((other) => h("li", {}, h("q", {}, marked(other.question))));
  const unlisted = wordings.reduce((left, wording) => left - wording.count, count);
  card.show(
    wordings.length > 1 && h("ul.wordings", { ariaLabel: "Also asked as" }, others, unlisted > 0 && h("li", {}, `and ${unlisted.toLocaleString()} more`)),
    problem,
    h(
      "div.card-buttons",
      {},
      card.opener("Write an answer", write),
      card.opener("Attach to an entry", attach),
      button("Dismiss", dismiss),
      quiet([disliked > 0 && [h("span.badge.bad", {}, `${counted(disliked, "thumb")} down`), " "], "last asked ", moment(new Date(last * 1000))]),
    ),
  );
  return card;
}

export function missedList(refresh) {
  let [most, groups] = [AT_FIRST, []];
  const list = cardList((group) => missedCard(group, refresh));
  const [total, none] = [quiet(""), h("p.empty", { hidden: true }, icon("check"), "No question went unanswered in this period.")];
  const more = button("Show more", showAll, "button.button.more");
  const about = "Personal values are masked. What members ask in their own chats is private, and is not listed.";

  function showAll() {
    most = Infinity;
    draw();
    list.element.children[AT_FIRST]?.querySelector("button").focus();
  }

  function draw() {
    list.show(groups.slice(0, most));
    [none.hidden, more.hidden] = [list.element.children.length > 0, groups.length <= most];
  }

  more.hidden = true;
  return {
    element: h("section.part", {}, h("div.heading", {}, h("h2", {}, "Unanswered questions"), total), h("p.quiet", {}, about), list.element, none, more),
    show({ unanswered, unanswered_groups: count }) {
      groups = unanswered;
      refill(total, count > 0 && counted(count, "subject"));
      draw();
    },
  };
}
