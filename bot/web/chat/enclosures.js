// What comes with an answer: its tool steps, sources and files.
import { h, icon, isSafeLink, link } from "../common/dom.js";
import { maskedJson } from "../common/masked.js";

const IMAGE = /^image\/(png|jpeg|gif|webp)$/;

const hasArguments = (step) => Object.keys(step.arguments).length > 0;
const hasResult = (step) => (step.result ?? null) !== null;

export function stepView(step, isBusy) {
  const state = step.isDone ? (step.result?.error ? "alert" : "check") : isBusy ? "spinner" : "pause";
  const said = { alert: "Failed", check: "Done", spinner: "Running", pause: "Not run" }[state];
  const words = step.name.replace(/[_-]+/g, " ");
  const line = [icon(state), h("span.unseen", {}, `${said}: `), words[0].toUpperCase() + words.slice(1)];
  // A guest is sent a step's name alone.
  if (!hasArguments(step) && !hasResult(step)) return h("div.step", {}, h("div.step-line", {}, line));
  const part = (title, data) => [h("p", {}, title), h("pre", { tabIndex: 0 }, maskedJson(data))];
  return h(
    "details.step",
    {},
    h("summary.step-line", {}, line),
    hasArguments(step) && part("Arguments", step.arguments),
    hasResult(step) && part("Result", step.result),
  );
}

export function maskedStepView(step) {
  const line = (data) => maskedJson(data, { onOneLine: true });
  return [
    seenView("The model called", step.name, hasArguments(step) && [" ", line(step.arguments)]),
    hasResult(step) && seenView("The model read the result", line(step.result)),
  ];
}

export function seenView(title, ...content) {
  return h("div.seen", {}, h("p.seen-title", {}, title), h("div.seen-text", { dir: "auto" }, content));
}

export function sourcesView(sources) {
  const item = ({ title, url, location }) => {
    const label = [h("span", {}, title), location && h("span.location", {}, location)];
    const chip = url && isSafeLink(url) ? link(url, icon("link"), label) : h("span", { title }, icon("file"), label);
    chip.className = "chip";
    return h("li", {}, chip);
  };
  return sources.length > 0 && h("ul.sources", { ariaLabel: "Sources" }, sources.map(item));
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
