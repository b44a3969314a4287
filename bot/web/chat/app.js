// The open chat: loaded on first use, and put together here.
import { fill, h, icon, iconButton } from "../common/dom.js";
import { assign, keepWorded, speak, t, tagOf } from "../common/language.js";
import { showMarkdown } from "../common/markdown.js";
import { Composer } from "./composer.js";
import { Connection } from "./connection.js";
import { Conversation } from "./conversation.js";
import { Desk } from "./desk.js";
import { Sheet, askForPerson, offerFreshStart } from "./sheets.js";
import { Thread, inSitesLanguage } from "./thread.js";

const STYLES = ["common/theme.css", "common/parts.css", "chat/panel.css", "chat/turn.css"];
const STATES = {
  connecting: t("Connecting…"),
  online: t("Connected"),
  offline: t("Reconnecting…"),
  refused: t("Not available"),
};
const ANNOUNCED_MS = 7000;
// The operator's own page is not the shop's.
const OWN_PAGE = { title: "Sordino", greeting: null, starters: [], footer: "" };

/** `launcher` is the bubble, unless there is none or the site has named it. */
export async function mount(host, panel, home, launcher) {
  const read = async (name) => {
    const response = await fetch(new URL(`static/${name}`, home));
    if (!response.ok) throw new Error(`${name}: status ${response.status}`);
    return response.text();
  };
  const [, options, ...styles] = await Promise.all([speak(host.firstLanguage), ...["options.json", ...STYLES].map(read)]);
  // A constructed sheet needs nothing of the page's style-src.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles.join("\n"));
  host.shadowRoot.adoptedStyleSheets = [...host.shadowRoot.adoptedStyleSheets, sheet];
  const chat = new Chat(host, panel, home, host.isOwnPage ? OWN_PAGE : JSON.parse(options));
  if (launcher) assign(launcher, { ariaLabel: t("Chat with our AI assistant") });
  keepWorded(panel.parentElement);
  if (host.isConnected) chat.connect();
  return chat;
}

/** The token of the site's signed-in user, or nothing for a guest. */
async function siteToken(host) {
  if (host.getToken) return host.getToken();
  if (!host.hasAttribute("token-url")) return host.getAttribute("token");
  const response = await fetch(host.getAttribute("token-url"), { cache: "no-store" });
  if ([204, 401, 403].includes(response.status)) return null;
  if (!response.ok) throw new Error(`token-url: status ${response.status}`);
  return (await response.json()).token;
}

class Chat {
  #host; #panel; #connection; #conversation; #composer; #thread; #sheet; #desk;
  #isUpdating = false;
  /** The newest reply that has told its language. */
  #followed;
  #status = h("span", { role: "status" });
  #kind = h("span", {}, t("AI assistant"));
  #refusal = h("div.refusal", { role: "alert" });
  #announcer = h("div.unseen", { ariaLive: "polite" });
  #switch = h("button.switch", { type: "button", role: "switch", ariaChecked: "false" }, h("span.track"), t("What the model saw"));
  #person = h("button.quiet", { type: "button" }, icon("person"), t("Talk to a person"));
  #fresh;

  constructor(host, panel, home, options) {
    [this.#host, this.#panel] = [host, panel];
    // The operator's page begins a new conversation in its list.
    const fresh = host.isOwnPage ? ["bin", t("Clear or erase…")] : ["fresh", t("New conversation")];
    this.#fresh = iconButton(...fresh, () => offerFreshStart(this.#sheet, this.#conversation));
    panel.classList.toggle("editable", Boolean(host.isOwnPage));
    const session = host.getAttribute("session") || "web";
    this.#connection = new Connection(home, {
      token: () => siteToken(host),
      userId: host.userId,
      language: tagOf(host.firstLanguage),
      onState: (state, error) => this.#setState(state, error),
      onUser: (user, cause) => this.#conversation.setUser(user, cause),
    });
    this.#conversation = new Conversation(this.#connection, session, `sordino.unsent ${home} ${session}`, {
      changed: () => this.#changed(),
      sent: () => this.#tell("sent"),
      focus: () => this.focus(),
      replied: (run) => this.#announce(run),
      complain: (problem) => this.#composer.complain(problem),
      wipe: ({ alsoDraft }) => this.#wipe(alsoDraft),
      showMasking: () => {
        this.#showMasking(true);
        this.#switch.focus();
      },
      ask: (text) => this.#ask(text),
      desk: (state) => this.#desk.show(state),
      typing: (isTyping) => this.#desk.setTyping(isTyping),
      askTeam: () => this.#desk.ask(),
    });
    this.#desk = new Desk(this.#conversation, {
      changed: () => this.#changed(),
      complain: (problem) => this.#composer.complain(problem),
      focus: () => this.focus(),
      leaveContact: () => this.#person.onclick(),
    });
    this.#composer = new Composer({ send: (text, files) => this.#send(text, files), stop: () => this.#conversation.stop() });
    this.#thread = new Thread(this.#conversation, options, (text) => this.#ask(text), this.#desk.typing);
    this.#build(options);
    this.#listen();
    this.#setState("connecting");
    this.#conversation.setUser(null, "found");
  }

  connect(options) {
    this.#connection.open(options);
  }

  disconnect() {
    this.#connection.close();
  }

  focus() {
    // On a phone the keyboard would cover the greeting.
    if (matchMedia("(pointer: coarse)").matches) this.#panel.focus();
    else this.#composer.focus();
  }

  #build({ title, footer }) {
    const isFloating = this.#panel.localName === "dialog";
    const state = h("span", {}, h("span.light"), this.#status);
    const header = h(
      "div.header",
      {},
      h("slot", { name: "lead" }),
      h("span.avatar", {}, icon("logo")),
      h("div.name", {}, h("h2", { dir: "auto" }, title), h("p", {}, this.#kind, state)),
      this.#fresh,
      this.#host.isOwnPage && h("button.quiet", { type: "button", onclick: () => this.#signOut() }, t("Sign out")),
      isFloating && iconButton("close", t("Close the chat"), () => this.#host.close()),
    );
    const own = showMarkdown(h("div.prose", inSitesLanguage()), footer);
    const small = h("div.footer", {}, h("span.of-the-ai", {}, t("Answers come from an AI and can be wrong.")), " ", own);
    const tools = h("div.toolbar", {}, this.#switch, this.#person);
    const frame = h("div.frame", {}, h("div.top", {}, header, tools), this.#thread.element, this.#refusal, this.#desk.element, this.#composer.element, small);
    this.#sheet = new Sheet(frame);
    assign(fill(this.#panel, frame, this.#sheet.element, this.#announcer), { ariaLabel: t("Chat: {title}", { title }), tabIndex: -1 });
  }

  #listen() {
    const panel = this.#panel;
    this.#switch.onclick = () => this.#showMasking(this.#switch.ariaChecked !== "true");
    this.#person.onclick = () => askForPerson(this.#sheet, this.#conversation, this.#desk);
    panel.onkeydown = (event) => {
      if (event.key !== "Escape" || event.isComposing) return;
      event.preventDefault();
      if (this.#sheet.isOpen) this.#sheet.close();
      else this.#host.close();
    };
    const isFiles = (event) => this.#composer.takesFiles && event.dataTransfer.types.includes("Files");
    panel.ondragleave = () => panel.classList.remove("dropping");
    panel.ondragover = panel.ondrop = (event) => {
      if (!isFiles(event)) return;
      event.preventDefault();
      panel.dataset.invitation = t("Drop files to attach them");
      panel.classList.toggle("dropping", event.type === "dragover");
      this.#composer.addFiles(event.dataTransfer.files);
    };
    // A phone's keyboard covers the page without making it shorter.
    const fit = () => {
      panel.style.setProperty("--s-view-height", `${visualViewport.height * visualViewport.scale}px`);
      panel.style.setProperty("--s-view-top", `${visualViewport.scale > 1 ? 0 : visualViewport.offsetTop}px`);
    };
    for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, fit);
  }

  #send(text, uploads = []) {
    this.#conversation.send(text, { uploads });
    this.#thread.toEnd();
  }

  /** A question on a button. */
  #ask(text) {
    this.#send(text);
    this.focus();
  }

  #wipe(alsoDraft) {
    this.#sheet.close();
    this.#announcer.replaceChildren();
    if (!alsoDraft) return;
    this.#composer.clear();
    speak(this.#host.firstLanguage);
  }

  #signOut() {
    this.disconnect();
    this.#conversation.setUser(null, "asked");
    this.#tell("sign-out");
  }

  #showMasking(isOn) {
    this.#switch.ariaChecked = String(isOn);
    this.#panel.classList.toggle("seeing", isOn);
  }

  #setState(state, error) {
    this.#panel.dataset.state = state;
    fill(this.#status, STATES[state]);
    const again = h("button.button", { type: "button", onclick: () => this.connect() }, t("Try again"));
    fill(this.#refusal, error && [h("span", {}, error.message), again]);
    if (state === "online") this.#tell("connect");
    if (error) this.#tell("refused", { code: error.code, message: String(error.message), hasUnsent: this.#conversation.hasStranded });
  }

  #announce(run) {
    const said = run.approval ? run.approval.summary : showMarkdown(h("div"), run.response).textContent;
    if (run.metadata.agent === "person") this.#desk.setTyping(false);
    const line = this.#announcer.appendChild(h("p", { lang: run.metadata.language ?? "" }, said));
    setTimeout(() => line.remove(), ANNOUNCED_MS);
    this.#tell("reply", { status: run.status });
  }

  #tell(name, detail) {
    this.#host.dispatchEvent(new CustomEvent(`sordino-${name}`, { detail, bubbles: true }));
  }

  // Many turns can change at once, and are drawn once.
  #changed() {
    if (this.#isUpdating) return;
    this.#isUpdating = true;
    queueMicrotask(() => {
      const { profile, isBusy, turns, user } = this.#conversation;
      this.#isUpdating = false;
      const { isTaken, state } = this.#desk;
      this.#panel.dataset.desk = state.status ?? (profile?.handoff ? "offered" : "");
      this.#person.hidden = !["offered", "missed"].includes(this.#panel.dataset.desk);
      fill(this.#kind, isTaken ? t("Our team") : t("AI assistant"));
      this.#fresh.hidden = !turns.length || !user;
      // A person is sent no files, and has no answer to stop.
      this.#composer.update(isTaken && profile ? { ...profile, max_files: 0 } : profile, isBusy && !isTaken);
      this.#thread.update();
      this.#followLanguage(turns.findLast((turn) => turn.language)?.run);
    });
  }

  #followLanguage(run) {
    if (!run || run === this.#followed) return;
    this.#followed = run;
    speak(run.metadata.language);
  }
}
