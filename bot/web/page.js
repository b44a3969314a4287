// The page at "/": the widget at full size, and the operator's way in.
import { fill } from "./common/dom.js";
import { assign, keepWorded, t } from "./common/language.js";
import { forgetIfKept, onSignedOut, session, signOut } from "./common/link.js";

const [signIn, keyField, why] = ["sign-in", "key", "why"].map((id) => document.getElementById(id));
let chat;

fill(keyField.labels[0], t("Open a link that “sordino link” prints, or paste the API key."));
assign(keyField, { placeholder: t("API key") });
fill(signIn.querySelector("button"), t("Sign in"));
keepWorded(document.documentElement);

function askForKey(reason = "") {
  chat?.remove();
  fill(why, reason);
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
    const kept = detail.hasUnsent && t("Your message is kept, and will be sent when you have signed in.");
    askForKey([token ? detail.message : problem, kept && [" ", kept]]);
  });
  chat.addEventListener("sordino-sign-out", async () => {
    const told = signOut();
    askForKey();
    fill(why, await told);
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
