// What comes with an answer: its tool steps, offered questions, sources and files.
import { h, icon, isSafeLink, link } from "../common/dom.js";
import { t } from "../common/language.js";
import { maskedText, piecesOf } from "../common/masked.js";
import { titleOf } from "./tools.js";

const IMAGE = /^image\/(png|jpeg|gif|webp)$/;
const ENDS = { ok: ["check", t("Done:")], error: ["alert", t("Failed:")], unknown: ["alert", t("Outcome unknown:")] };

/** A step's arguments and result are the server's own text: JavaScript would round a long number. */
export function stepView(step, isBusy) {
  const [state, said] = ENDS[step.outcome] ?? (isBusy && !step.outcome ? ["spinner", t("Running:")] : ["pause", t("Not run:")]);
  const line = [icon(state), h(step.outcome === "unknown" ? "span" : "span.unseen", {}, said, " "), titleOf(step.name)];
  if (!step.arguments && !step.result) return h("div.step", {}, h("div.step-line", {}, line));
  const part = (title, text) => text && [h("p", {}, title), h("pre", { tabIndex: 0 }, maskedText(piecesOf(text)))];
  return h("details.step", {}, h("summary.step-line", {}, line), part(t("Arguments"), step.arguments), part(t("Result"), step.result));
}

/** `results` are as the model read them, after cutting. An older run has only those of its steps. */
export function maskedStepsView(steps, results) {
  const line = (text) => maskedText(piecesOf(text.replace(/\n */g, " ")));
  const stepViews = (step) => [
    seenView(t("The model called"), step.name, step.arguments && [" ", line(step.arguments)]),
    !results.length && step.result && seenView(t("The model read the result"), line(step.result)),
  ];
  const resultView = ({ name, content }) => seenView(t("The model read the result of {name}", { name }), maskedText(content));
  return [steps.map(stepViews), results.map(resultView)];
}

export function seenView(title, ...content) {
  return h("div.seen", {}, h("p.seen-title", {}, title), h("div.seen-text", { dir: "auto", tabIndex: 0 }, content));
}

export function suggestionsView(questions, ask) {
  const button = (question) => h("button.starter", { type: "button", dir: "auto", onclick: () => ask(question) }, question);
  return questions.length > 0 && h("div.suggestions", { role: "group", ariaLabel: t("Suggested questions") }, questions.map(button));
}

export function sourcesView(sources) {
  const item = ({ title, url, location }) => {
    const label = [h("span", {}, title), location && h("span.location", {}, location)];
    const chip = url && isSafeLink(url) ? link(url, icon("link"), label) : h("span", { title }, icon("file"), label);
    chip.className = "chip";
    return h("li", {}, chip);
  };
  return sources.length > 0 && h("ul.sources", { ariaLabel: t("Sources") }, sources.map(item));
}

/** The address it makes is added to `addresses`, for the caller to revoke. */
export function attachmentView({ name, media_type: type, data }, addresses) {
  const text = atob(data);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index += 1) bytes[index] = text.charCodeAt(index);
  // Under its own type, an SVG or HTML file opened in a tab would run as the site's own page.
  const isImage = IMAGE.test(type);
  const href = URL.createObjectURL(new Blob([bytes], { type: isImage ? type : "application/octet-stream" }));
  addresses.push(href);
  const image = isImage && h("img", { src: href, alt: name, onerror: () => image.remove() });
  return h("div.attachment", {}, image, h("a.chip", { href, download: name }, icon("download"), h("span", {}, name)));
}
