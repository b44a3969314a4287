// Sordino's chat bubble: <script src="https://HOST/widget.js" async></script>
// Until it is opened, this file is all that loads, and nothing is stored.
(() => {
  "use strict";
  const script = document.currentScript;
  const home = new URL(".", script.src);
  const OPEN_KEY = `sordino.open ${home}`;
  const phone = matchMedia("(max-width: 540px), (max-height: 480px)");
  // The gateway puts in every language, the default first, with the texts that this file needs.
  const TEXTS = { en: {} };

  // A shadow tree's !important outranks the page's. Custom properties still come through.
  const STYLE = `
    :host { all: initial !important; display: contents !important; }
    :host([inline]) { display: block !important; height: var(--sordino-height, 100%) !important; }
    :host([hidden]), :host::before, :host::after { display: none !important; }
    .dock {
      --fill: var(--sordino-accent, #0d6b62);
      --side: var(--sordino-side, 20px);
      position: fixed; inset: auto var(--side) var(--sordino-bottom, 20px) auto;
      margin: 0; padding: 0; border: 0; background: none; overflow: visible; direction: ltr;
    }
    :host([position="left"]) .dock { inset-inline: var(--side) auto; }
    .launcher {
      position: relative; display: grid; place-items: center; width: 58px; height: 58px;
      padding: 0; border: 1px solid transparent; border-radius: 50%; cursor: pointer;
      background: var(--fill); color: #fff;
      color: oklch(from var(--fill) clamp(0, (0.58 - l) * 1000, 1) 0 0);
      box-shadow: 0 2px 6px #0002, 0 10px 28px -6px #0006; transition: scale 0.15s;
    }
    .launcher:hover { scale: 1.06; }
    .launcher:focus-visible { outline: 3px solid var(--fill); outline-offset: 3px; }
    .launcher svg { width: 28px; fill: none; stroke: currentColor; stroke-width: 1.9;
      stroke-linecap: round; stroke-linejoin: round; }
    .launcher[aria-busy="true"] svg { opacity: 0.5; }
    .launcher[data-unread]::after { content: ""; position: absolute; top: 0; right: 0; width: 12px;
      height: 12px; border: 2px solid #fff; border-radius: 50%; background: #e5484d; }
    .trouble:not(:empty) { display: block; width: 220px; margin: 0 0 10px; padding: 10px 14px;
      position: absolute; bottom: 100%; right: 0; border-radius: 12px; background: #222;
      color: #fff; font: 14px/1.4 system-ui, sans-serif; }
    :host([position="left"]) .trouble { right: auto; left: 0; }
    @media print { .dock { display: none; } }`;
  const BUBBLE = "M12 20.5c5 0 9-3.8 9-8.5s-4-8.5-9-8.5S3 7.3 3 12c0 1.7.5 3.2 1.4 4.5L3.5 20.5l4.2-1c1.3.6 2.7 1 4.3 1zM8.3 12h.01M12 12h.01M15.7 12h.01";
  const CHEVRON = "m6 9.5 6 6 6-6";

  function add(parent, tag, attributes, namespace = "http://www.w3.org/1999/xhtml") {
    const child = parent.appendChild(document.createElementNS(namespace, tag));
    for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, value);
    return child;
  }

  // A browser may refuse all storage.
  function inTab(use) {
    try {
      return use(sessionStorage);
    } catch {
      return null;
    }
  }

  class SordinoChat extends HTMLElement {
    static observedAttributes = ["accent", "token"];
    #root = this.attachShadow({ mode: "open" });
    #dock; #launcher; #glyph; #trouble; #panel; #loading; #chat;
    #failures = 0;
    #texts;

    connectedCallback() {
      if (!this.#dock) this.#build();
      this.#chat?.connect();
      if (!this.#launcher) return void this.open({ focus: false });
      // In the top layer, where no transform or z-index of the page can reach it.
      this.#dock.showPopover();
      // It follows the visitor from page to page, except where it would cover all of each.
      if (!phone.matches && inTab((tab) => tab.getItem(OPEN_KEY))) this.open({ focus: false });
    }

    disconnectedCallback() {
      this.#chat?.disconnect();
    }

    attributeChangedCallback(name, before, value) {
      if (name === "accent") this.style.setProperty("--sordino-accent", value);
      else if (before !== value) this.refresh();
    }

    /** The code of the language until a reply tells another: the first choice that Sordino speaks. */
    get firstLanguage() {
      const choices = [this.getAttribute("language") ?? "", ...navigator.languages, document.documentElement.lang];
      const codes = choices.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
      return [...codes, ...Object.keys(TEXTS)].find((code) => Object.hasOwn(TEXTS, code));
    }

    /** Ask for the token again, after a user has signed in or out. */
    refresh() {
      this.#chat?.connect({ isRefresh: true });
    }

    async open({ focus = true } = {}) {
      try {
        this.#launcher?.setAttribute("aria-busy", "true");
        this.#chat = await (this.#loading ??= this.#load());
        this.#trouble.textContent = "";
      } catch (error) {
        this.#loading = null;
        this.#failures += 1;
        this.#trouble.textContent = this.#texts.trouble;
        return console.error("Sordino:", error);
      } finally {
        this.#launcher?.removeAttribute("aria-busy");
      }
      if (this.#launcher && !this.#panel.open) {
        // Only where it covers the page does it hold the keyboard's focus too.
        if (phone.matches) this.#panel.showModal();
        else this.#panel.open = true;
        this.#reflect();
      }
      if (focus) this.#chat.focus();
    }

    close() {
      if (!this.#panel.open) return;
      this.#panel.close();
      this.#reflect();
      this.#launcher.focus();
    }

    async #load() {
      // A browser remembers a module that failed to load, so a new try needs a new address.
      const again = this.#failures ? `?${this.#failures}` : "";
      const { mount } = await import(new URL(`static/chat/app.js${again}`, home));
      return mount(this, this.#panel, home, this.hasAttribute("label") ? null : this.#launcher);
    }

    #build() {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLE);
      this.#root.adoptedStyleSheets = [sheet];
      // What is typed here must not set off the page's own keyboard shortcuts.
      for (const type of ["keydown", "keyup", "keypress"]) {
        this.#root.addEventListener(type, (event) => event.stopPropagation());
      }
      const isInline = this.hasAttribute("inline");
      this.#dock = add(this.#root, "div", isInline ? { class: "sordino inline" } : { class: "sordino dock", popover: "manual" });
      this.#dock.lang = this.firstLanguage;
      const t = (id) => TEXTS[this.#dock.lang][id] ?? id;
      this.#texts = { name: t("Chat with our AI assistant"), trouble: t("The chat could not be loaded. Please try again.") };
      this.#trouble = add(this.#dock, "span", { class: "trouble", role: "alert" });
      if (!isInline) this.#buildLauncher();
      this.#panel = add(this.#dock, isInline ? "section" : "dialog", { class: "panel", part: "panel" });
      this.#panel.addEventListener("close", () => this.#reflect());
    }

    #buildLauncher() {
      const svg = "http://www.w3.org/2000/svg";
      this.#launcher = add(this.#dock, "button", { class: "launcher", part: "launcher", "aria-haspopup": "dialog", "aria-expanded": "false" });
      this.#launcher.ariaLabel = this.getAttribute("label") ?? this.#texts.name;
      const drawing = add(this.#launcher, "svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg);
      this.#glyph = add(drawing, "path", { d: BUBBLE }, svg);
      this.#launcher.onclick = () => (this.#panel.open ? this.close() : this.open());
      this.addEventListener("sordino-reply", () => this.#launcher.toggleAttribute("data-unread", !this.#panel.open));
    }

    #reflect() {
      const { open } = this.#panel;
      this.#launcher.ariaExpanded = String(open);
      this.#launcher.removeAttribute("data-unread");
      this.#glyph.setAttribute("d", open ? CHEVRON : BUBBLE);
      inTab((tab) => (open ? tab.setItem(OPEN_KEY, "1") : tab.removeItem(OPEN_KEY)));
    }
  }

  function start() {
    // A site that swaps its pages in place runs this script again for each.
    if (!customElements.get("sordino-chat")) customElements.define("sordino-chat", SordinoChat);
    if ("manual" in script.dataset || document.querySelector("sordino-chat")) return;
    const bubble = document.createElement("sordino-chat");
    for (const { name, value } of script.attributes) {
      if (name.startsWith("data-")) bubble.setAttribute(name.slice("data-".length), value);
    }
    document.body.append(bubble);
  }

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
})();
