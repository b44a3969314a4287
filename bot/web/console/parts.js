// What the views are made of. A refresh touches only what has changed, and so keeps focus and scroll.
import { fill, h } from "../common/dom.js";
import { inTab } from "../common/storage.js";

const TONES = {
  good: ["done", "ok", "approved", "allowed", "open", "running", "listening", "healthy"],
  wary: ["awaiting_approval", "proposed", "started", "restricted", "external", "restarting", "paused", "unknown"],
  bad: ["failed", "error", "refused", "denied", "critical", "broken", "unhealthy", "conflict", "missing", "unreadable"],
};

export const spoken = (word) => word.replaceAll("_", " ");
export const counted = (count, noun) => `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;
export const quiet = (text) => h("span.quiet", {}, text);

export function badge(word) {
  const tone = Object.keys(TONES).find((name) => TONES[name].includes(word)) ?? "plain";
  return h(`span.badge.${tone}`, {}, spoken(word));
}

export function duration(ms) {
  if (ms < 1000) return ms < 1 ? "<1 ms" : `${Math.round(ms)} ms`;
  return ms < 120_000 ? `${(ms / 1000).toFixed(1)} s` : `${Math.round(ms / 60_000)} min`;
}

export function moment(date) {
  const isToday = date.toDateString() === new Date().toDateString();
  const style = isToday ? { timeStyle: "medium" } : { dateStyle: "medium", timeStyle: "short" };
  return h("time", { dateTime: date.toISOString(), title: date.toLocaleString() }, date.toLocaleString([], style));
}

/** As fill(), unless it would look the same. */
export function refill(element, ...children) {
  const [fresh, shown] = [[...h("div", {}, children).childNodes], element.childNodes];
  if (fresh.length !== shown.length || fresh.some((node, i) => !node.isEqualNode(shown[i]))) fill(element, fresh);
}

/** Makes these the parent's children, and moves none that is in order already. */
export function arrange(parent, elements) {
  const wanted = new Set(elements);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const element of elements) {
    if (element === next) next = next.nextElementSibling;
    else parent.insertBefore(element, next);
  }
}

const STEADY_MS = 800;

/** Makes a change. A button that it adds or moves takes no click for a moment: that was meant for another. */
export function steadily(change) {
  const places = () => new Map([...document.querySelectorAll(".stack button")].map((button) => [button, button.getBoundingClientRect().top]));
  const before = places();
  change();
  for (const [button, top] of places()) {
    if (Math.abs(top - before.get(button)) < 2) continue;
    button.classList.add("moved");
    clearTimeout(button.settling);
    button.settling = setTimeout(() => button.classList.remove("moved"), STEADY_MS);
  }
}

export class Table {
  #columns;
  #rows = new Map();
  #body = h("tbody");
  #note = h("p.empty", {}, "Loading…");
  #table;

  /** columns is {heading: (item) => content}. */
  constructor(name, columns) {
    this.#columns = Object.values(columns);
    const headings = Object.keys(columns).map((heading) => h("th", { scope: "col" }, heading));
    this.#table = h("table", { ariaLabel: name, hidden: true }, h("thead", {}, h("tr", {}, headings)), this.#body);
    this.element = h("div.sheet", {}, this.#table, this.#note);
  }

  show(items, keyOf, whenEmpty) {
    const rows = new Map();
    for (const item of items) {
      let key = keyOf(item);
      while (rows.has(key)) key += "'";
      const row = this.#rows.get(key) ?? h("tr", {}, this.#columns.map(() => h("td")));
      this.#columns.forEach((content, i) => refill(row.cells[i], content(item)));
      rows.set(key, row);
    }
    this.#rows = rows;
    arrange(this.#body, [...rows.values()]);
    refill(this.#note, whenEmpty);
    [this.#table.hidden, this.#note.hidden] = [!items.length, items.length > 0];
  }
}

export const labelled = (label, control) => h("label", {}, h("span", {}, label), control);
export const input = (name, properties) => h("input.field", { name, type: "search", autocomplete: "off", autocapitalize: "none", spellcheck: false, maxLength: 200, ...properties });

/** options is [[value, label]]. */
export const select = (name, options) => h("select.field", { name }, options.map(([value, label]) => h("option", { value }, label)));
export const anyOf = (name, words) => select(name, [["", "Any"], ...words.map((word) => [word, spoken(word)])]);

const TYPING_MS = 300;

const FILTERS_KEY = "sordino.filters";
const allFilters = () => JSON.parse(inTab.get(FILTERS_KEY) ?? "{}");

/** Each view's filters outlast a reload. Not in the address, where names would enter the browser's history. */
export const keptFilters = {
  of: (view) => allFilters()[view] ?? {},
  set: (view, values) => inTab.set(FILTERS_KEY, JSON.stringify({ ...allFilters(), [view]: values })),
  drop: () => inTab.set(FILTERS_KEY, null),
};

/** changed() follows a choice at once, and typing once it pauses. */
export function filters(view, changed, ...controls) {
  let timer;
  const soon = (ms) => {
    keptFilters.set(view, valuesOf(form));
    clearTimeout(timer);
    timer = setTimeout(changed, ms);
  };
  const oninput = ({ target }) => soon(target.matches("select") ? 0 : TYPING_MS);
  const onsubmit = (event) => {
    event.preventDefault();
    soon(0);
  };
  const form = h("form.filters", { role: "search", oninput, onsubmit }, controls);
  for (const field of form.elements) field.value = keptFilters.of(view)[field.name] ?? "";
  return form;
}

export const valuesOf = (form) => Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, value.trim()]));

/** A view's frame. Its trouble() shows an error; that the gateway is gone, the page says itself. */
export function frame(title, about, ...content) {
  const problem = h("p.problem", { role: "alert" });
  const element = h("section.view", {}, h("h1", { tabIndex: -1 }, title), h("p.about", {}, about), problem, content);
  element.dataset.view = title;
  return { element, trouble: (error) => refill(problem, error?.code !== "gone" && error?.message) };
}
