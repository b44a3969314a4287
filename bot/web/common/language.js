// The page's language, and the texts that follow it. A page that never calls speak() is English.
const PATIENCE_MS = 5000;

const catalogues = new Map([["en", {}]]);
const roots = new Set();
/** For each node, the properties that hold a Wording. */
const wordings = new WeakMap();
let [code, locale, wanted] = ["en", undefined, "en"];

/** A text that is worded whenever it is read, in the language of that moment. */
export class Wording {
  constructor(say) {
    this.toString = say;
  }
}

function filled(text, values) {
  return text.replace(/\{(\w+)\}/g, (field, name) => {
    const value = values[name] ?? field;
    return typeof value === "number" ? value.toLocaleString(locale) : value;
  });
}

/** The id is a literal English text with named fields: t("Remove {name}", { name }). */
export const t = (id, values = {}) => new Wording(() => filled(catalogues.get(code)[id] ?? id, values));

/** As t(), for a text whose form depends on its field {count}. */
export const tn = (one, other, count) =>
  new Wording(() => {
    const forms = catalogues.get(code)[one] ?? { one, other };
    return filled(forms[new Intl.PluralRules(code).select(count)] ?? forms.other, { count });
  });

export const numberOf = (number, options) => new Wording(() => number.toLocaleString(locale, options));
export const timeOf = (date) => new Wording(() => date.toLocaleTimeString(locale, { timeStyle: "short" }));
export const dateOf = (date) => new Wording(() => date.toLocaleDateString(locale, { dateStyle: "medium" }));

/** As Object.assign(), but a property that is given a Wording follows the language. */
export function assign(node, properties) {
  const worded = Object.entries(properties).filter(([, value]) => value instanceof Wording);
  if (worded.length) wordings.set(node, { ...wordings.get(node), ...Object.fromEntries(worded) });
  return Object.assign(node, properties);
}

/** Keeps all that is within the element in the page's language, and tells screen readers which. */
export function keepWorded(root) {
  roots.add(root);
  reword(root);
}

function reword(root) {
  root.lang = code;
  const walker = document.createTreeWalker(root);
  do Object.assign(walker.currentNode, wordings.get(walker.currentNode));
  while (walker.nextNode());
}

/** The language's tag in the browser's own region, which decides how dates and phone numbers look. */
export function tagOf(language) {
  // Not every browser's tag is well formed.
  const [own] = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?/.exec(navigator.language) ?? [language];
  return new Intl.Locale(language, { region: new Intl.Locale(own).maximize().region }).baseName;
}

/** Changes to the language of this code. If its catalogue cannot be had, that is English. */
export async function speak(language) {
  wanted = language;
  if (!catalogues.has(language)) await fetchCatalogue(language);
  const had = catalogues.has(language) ? language : "en";
  // A screen reader would say a status again that is only rewritten.
  if (wanted !== language || tagOf(had) === locale) return;
  [code, locale] = [had, tagOf(had)];
  roots.forEach(reword);
}

async function fetchCatalogue(language) {
  const address = new URL(`../texts/${language}.json`, import.meta.url);
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!response.ok) throw new Error(`${address}: status ${response.status}`);
    catalogues.set(language, await response.json());
  } catch (error) {
    console.warn("Sordino:", error);
  }
}
