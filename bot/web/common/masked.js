// Masked text, with its placeholders marked, and real text, with the values behind them marked.
// A piece is {text}, or for a placeholder {text, kind, value}; the value may be null.
import { h } from "./dom.js";
import { t } from "./language.js";

const PLACEHOLDER = /(\[[A-Z][A-Z0-9_]*_\d+\]|\b[A-Z][a-z]+_[0-9a-f]{8}\b)/;

function marked(className, piece, text, title) {
  const mark = h(`span.${className}`, { title }, text);
  mark.dataset.kind = piece.kind;
  return mark;
}

const valueMark = (piece) => marked("value", piece, piece.value, t("The model read {placeholder}", { placeholder: piece.text }));

/** For text that comes without pieces, such as a tool's arguments. */
export function piecesOf(masked) {
  return masked.split(PLACEHOLDER).map((text, index) => {
    const kind = text.replace(/^\[|_[^_]*$/g, "").toUpperCase();
    return index % 2 ? { text, kind: text.startsWith("Id_") ? "PER" : kind } : { text };
  });
}

export function maskedText(pieces) {
  return pieces.map((piece) => (piece.kind ? marked("placeholder", piece, piece.text, piece.value ?? "") : piece.text));
}

/** The text that was masked. It is marked only if the pieces restore to it exactly. */
export function realText(text, pieces) {
  if (pieces.map((piece) => piece.value ?? piece.text).join("") !== text) return [text];
  return pieces.map((piece) => (piece.value ? valueMark(piece) : piece.text));
}

/** Marks the values wherever they stand in rendered text. */
export function markValues(element, pieces) {
  const byValue = new Map(pieces.filter((piece) => piece.value).map((piece) => [piece.value, piece]));
  if (!byValue.size) return;
  const longestFirst = [...byValue.keys()].sort((a, b) => b.length - a.length);
  const escaped = longestFirst.map((value) => value.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const anyValue = new RegExp(`(?<![A-Za-z0-9])(${escaped.join("|")})(?![A-Za-z0-9])`);
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((node) => !node.parentElement.closest(".value"))) {
    const parts = text.data.split(anyValue);
    if (parts.length > 1) text.replaceWith(...parts.map((part, i) => (i % 2 ? valueMark(byValue.get(part)) : part)));
  }
}
