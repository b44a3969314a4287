// Elements are only ever built from here, and a string only ever becomes text.
import { Wording, assign } from "./language.js";

/** h("a.link", { href }, "text", child). Empty children are left out. */
export function h(name, properties = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = assign(document.createElement(tag), properties);
  if (classes.length) element.classList.add(...classes);
  return fill(element, ...children);
}

export function fill(element, ...children) {
  const content = document.createDocumentFragment();
  for (const child of children.flat(Infinity)) {
    if (child) content.append(child instanceof Wording ? assign(new Text(), { data: child }) : child);
  }
  element.replaceChildren(content);
  return element;
}

const ICONS = {
  again: "M19.5 12a7.5 7.5 0 1 1-2.4-5.5L19.5 9M19.5 4.5V9H15",
  alert: "M12 8v5M12 16.5h.01M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0",
  back: "M19 12H5M11 6l-6 6 6 6",
  bell: "M6 9a6 6 0 0 1 12 0c0 6 2 8 2 8H4s2-2 2-8M10 20.5h4",
  bin: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l.8 12.5h9.4L17.5 7M10.2 11v5M13.8 11v5",
  check: "m5 12.5 4.5 4.5L19 7.5",
  clip: "m20 11.5-8 8a5 5 0 0 1-7-7l8.5-8.5a3.3 3.3 0 0 1 4.7 4.7l-8.4 8.4a1.7 1.7 0 0 1-2.4-2.4L15 7",
  clock: "M12 7.5V12l3 2M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0",
  close: "M6 6l12 12M18 6 6 18",
  copy: "M10 8h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2M16 4.5V4H6a2 2 0 0 0-2 2v10",
  down: "M12 5v14M6 13l6 6 6-6",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  file: "M14 3H7a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2V8zM14 3v5h5",
  fresh: "M11 4H6a2 2 0 0 0-2 2v12a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-5M17.5 3.5a2.1 2.1 0 0 1 3 3L13 14l-4 1 1-4z",
  link: "M7 17 17 7M8 7h9v9",
  logo: "M8.5 5.5h-4v13h4M15.5 5.5h4v13h-4M13 12a1 1 0 1 1-2 0 1 1 0 0 1 2 0",
  menu: "M4 7h16M4 12h16M4 17h16",
  pause: "M9 7v10M15 7v10",
  pencil: "M16.5 4.5a2.1 2.1 0 0 1 3 3L8.5 18.5l-4 1 1-4z",
  person: "M16 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0M4.5 20.5a7.5 6 0 0 1 15 0",
  send: "M12 19V5M6 11l6-6 6 6",
  shield: "M12 3 5 6v5.5c0 4.3 2.8 7.7 7 9.5 4.2-1.8 7-5.2 7-9.5V6zM9 12l2.2 2.2L15 10.3",
  spinner: "M21 12a9 9 0 1 1-9-9",
  stop: "M8 8h8v8H8z",
  "thumb-down": "M17 14V4h3.5v10zl-4 7a2.4 2.4 0 0 1-2.4-2.4V15H5.5a2 2 0 0 1-2-2.4l1.3-7a2 2 0 0 1 2-1.6H17",
  "thumb-up": "M7 10v10H3.5V10zl4-7a2.4 2.4 0 0 1 2.4 2.4V9h5.1a2 2 0 0 1 2 2.4l-1.3 7a2 2 0 0 1-2 1.6H7",
};

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", `icon icon-${name}`);
  svg.ariaHidden = "true";
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

export function iconButton(name, label, onclick) {
  return h("button.icon-button", { type: "button", ariaLabel: label, title: label, onclick }, icon(name));
}

/** A page on plain HTTP, as in a home network, has only the older way. */
async function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  const give = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", give);
  const isDone = document.execCommand("copy");
  document.removeEventListener("copy", give);
  if (!isDone) throw new Error("The browser did not copy.");
}

export function copyButton(label, text) {
  const button = iconButton("copy", label, async () => {
    const outcome = await copy(text()).then(() => "check", () => "alert");
    fill(button, icon(outcome));
    setTimeout(() => fill(button, icon("copy")), 1500);
  });
  return button;
}

/** An address that runs no script, and is not read against the page's own. */
export const isSafeLink = (url) => /^(https?:\/\/|mailto:|tel:)/i.test(url);

export function link(url, ...children) {
  return h("a", { href: url, title: url, target: "_blank", rel: "noopener noreferrer nofollow" }, children);
}

const touch = matchMedia("(pointer: coarse)");

// A phone's keyboard has no Shift+Enter, and 229 is Safari ending a composed character.
export const isSendKey = (event) => event.key === "Enter" && !(event.shiftKey || event.isComposing || event.keyCode === 229 || touch.matches);
