// The page at "/": the widget at full size, and the operator's way in.
import { forgetIfKept, onSignedOut, session, signOut } from "./common/link.js";

const [signIn, keyField, why] = ["sign-in", "key", "why"].map((id) => document.getElementById(id));
let chat;

function askForKey(reason = "") {
  chat?.remove();
  why.textContent = reason;
  signIn.hidden = false;
  keyField.focus();
}

/** Without a token it is a guest's chat, if this origin may have guests. */
function show({ token, userId, problem }) {
  chat?.remove();
  chat = document.createElement("sordino-chat");
  chat.toggleAttribute("inline");
  Object.assign(chat, { getToken: () => token, userId, isOwnPage: Boolean(token) });
  chat.addEventListener("sordino-connect", () => chat.open(), { once: true });
  chat.addEventListener("sordino-refused", ({ detail }) => {
    if (!["unauthorized", "origin_not_allowed", "no_guests"].includes(detail.code)) return;
    forgetIfKept(token);
    const kept = detail.hasUnsent && "Your message is kept, and will be sent when you have signed in.";
    askForKey([token ? detail.message : problem, kept].filter(Boolean).join(" "));
  });
  chat.addEventListener("sordino-sign-out", async () => {
    const told = signOut();
    askForKey();
    why.textContent = await told;
  });
  signIn.hidden = true;
  signIn.after(chat);
}

signIn.addEventListener("submit", (event) => {
  event.preventDefault();
  // Unlike a session, a key opens everything, so the browser does not keep it.
  // It names its own user, or the page's session_id would be a person of its own.
  show({ token: keyField.value.trim(), userId: "operator" });
  keyField.value = "";
});

const start = async () => show(await session());

onSignedOut(askForKey);
addEventListener("hashchange", start);
start();
