// The page at "/": the widget at full size, and the operator's way in.
import { dropKeptToken, keptToken, takeLinkToken } from "./common/link.js";

const [signIn, keyField, why] = ["sign-in", "key", "why"].map((id) => document.getElementById(id));
let chat;

function show(token) {
  chat?.remove();
  chat = document.createElement("sordino-chat");
  chat.toggleAttribute("inline");
  chat.getToken = () => token;
  chat.addEventListener("sordino-connect", () => chat.open(), { once: true });
  chat.addEventListener("sordino-refused", ({ detail }) => {
    if (!["unauthorized", "origin_not_allowed", "no_guests"].includes(detail.code)) return;
    dropKeptToken();
    chat.remove();
    why.textContent = token ? detail.message : "";
    signIn.hidden = false;
    keyField.focus();
  });
  signIn.hidden = true;
  signIn.after(chat);
}

signIn.addEventListener("submit", (event) => {
  event.preventDefault();
  // Unlike the link's token, the API key opens everything, so the browser does not keep it.
  show(keyField.value.trim());
  keyField.value = "";
});

function start() {
  show(takeLinkToken() ?? keptToken());
}

addEventListener("hashchange", start);
start();
