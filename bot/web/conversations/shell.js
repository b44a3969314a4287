// The signed-in chat page: the list of conversations beside the one that is open.
import { Connection } from "../chat/connection.js";
import { h, iconButton } from "../common/dom.js";
import { t, tagOf } from "../common/language.js";
import { inTab, lasting, newId } from "../common/storage.js";
import { ConversationList } from "./list.js";

const LAST_KEY = "sordino.conversation";
const FIRST_SESSION = "web";
// One that was left stays connected, and so keeps its draft and goes on sending.
const MOST_OPEN = 6;

const linked = () => new URLSearchParams(location.hash.slice(1)).get("c")?.trim();

export class Shell {
  #chats = new Map();
  #stage = h("div.stage");
  // Read once, so that Back returns to it.
  #home = lasting.get(LAST_KEY) || FIRST_SESSION;
  #newChat; #connection; #list; #current;

  /** newChat() gives a sordino-chat that is signed in as this user. */
  constructor({ token, userId }, newChat) {
    this.#newChat = newChat;
    const [language, ignore] = [tagOf(newChat().firstLanguage), () => {}];
    // The chat says it when the connection is lost or refused.
    this.#connection = new Connection(new URL(".", location), { token: () => token, userId, language, onState: ignore, onUser: ignore });
    this.#list = new ConversationList(this.#connection, {
      begin: () => (location.hash = `c=${newId()}`),
      leave: () => this.follow(),
      deleted: (session) => this.#deleted(session),
    });
    this.element = h("div.shell", {}, h("h1.unseen", {}, t("Chat: {title}", { title: "Sordino" })), this.#list.element, this.#stage);
    this.element.addEventListener("sordino-sent", () => this.#list.refresh());
    this.element.addEventListener("sordino-reply", ({ target }) => this.#list.replied(target.getAttribute("session")));
    this.#connection.open();
  }

  /** Opens the conversation that the address names, or else the one that was open last. */
  follow() {
    const session = linked() || this.#home;
    const known = this.#chats.get(session);
    const chat = known ?? this.#open(session);
    this.#chats.delete(session);
    this.#chats.set(session, chat);
    for (const old of [...this.#chats.keys()].slice(0, -MOST_OPEN)) this.#close(old);
    for (const other of this.#chats.values()) other.hidden = other !== chat;
    this.element.classList.remove("listing");
    lasting.set(LAST_KEY, (this.#current = session));
    this.#list.select(session);
    known?.open();
  }

  /** Also what waits to be sent in conversations that are not open. */
  forget() {
    inTab.dropAll("sordino.unsent ");
  }

  remove() {
    this.#connection.close();
    this.element.remove();
  }

  #open(session) {
    const chat = this.#newChat();
    const menu = iconButton("menu", t("Conversations"), () => {
      this.element.classList.add("listing");
      this.#list.focus();
    });
    menu.slot = "lead";
    chat.setAttribute("session", session);
    chat.append(menu);
    return this.#stage.appendChild(chat);
  }

  #close(session) {
    this.#chats.get(session)?.remove();
    this.#chats.delete(session);
  }

  #deleted(session) {
    this.#close(session);
    if (session !== this.#current) return;
    history.replaceState(null, "", `#c=${newId()}`);
    this.follow();
  }
}
