// Markdown as elements, built from the parser's tokens: no HTML is ever parsed.
import MarkdownIt from "../vendor/markdown-it.js";
import { copyButton, h, isSafeLink, link } from "./dom.js";
import { t } from "./language.js";

// A line such as "[note]: text" would vanish as a link's definition.
const parser = new MarkdownIt({ html: false, linkify: true, breaks: true }).disable("reference");
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
parser.validateLink = isSafeLink;

/** Blocks that have not changed stay, and with them the reader's selection. */
export function showMarkdown(element, text) {
  const blocks = [...build(parser.parse(text, {}), h("div")).childNodes];
  const shown = [...element.childNodes];
  let same = 0;
  while (same < blocks.length && blocks[same].isEqualNode(shown[same])) same += 1;
  for (const stale of shown.slice(same)) stale.remove();
  for (const block of blocks.slice(same)) element.append(block);
  return element;
}

function build(tokens, root) {
  const open = [root];
  for (const token of tokens) {
    const parent = open.at(-1);
    if (token.hidden) continue;
    if (token.nesting === 1) open.push(opened(token, parent));
    else if (token.nesting === -1) open.pop();
    else if (token.type === "inline") build(token.children, parent);
    else parent.append(leaf(token, parent));
  }
  return root;
}

function opened(token, parent) {
  const element = token.tag === "a" ? link(token.attrGet("href")) : h(token.tag);
  if (token.attrGet("start") !== null) element.start = token.attrGet("start");
  const align = /center|right/.exec(token.attrGet("style") ?? "");
  if (align) element.classList.add(align[0]);
  parent.append(token.tag === "table" ? h("div.table", { tabIndex: 0 }, element) : element);
  return element;
}

function leaf(token, parent) {
  switch (token.type) {
    case "softbreak":
    case "hardbreak":
      return h("br");
    case "hr":
      return h("hr");
    case "code_inline":
      return h("code", {}, token.content);
    case "fence":
    case "code_block": {
      const code = token.content.replace(/\n$/, "");
      return h("div.code", {}, h("pre", { tabIndex: 0 }, code), copyButton(t("Copy code"), () => code));
    }
    case "image": {
      // Loading it would tell its host what is in its address, with no click.
      const label = token.content ? t("Image: {description}", { description: token.content }) : t("Image");
      return parent.closest("a") ? h("span", {}, label) : link(token.attrGet("src"), label);
    }
    default:
      return token.content;
  }
}
