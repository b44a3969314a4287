// The page at "/": the widget at full size, and the operator's way in.
import { fill } from "./common/dom.js";
import { assign, keepWorded, t } from "./common/language.js";
import { forgetIfKept, onSignedOut, session, signOut } from "./common/link.js";
import { Shell } from "./conversations/shell.js";

const [signIn, keyField, why] = ["sign-in", "key", "why"].map((id) => document.getElementById(id));
/** A guest's chat, or a signed-in user's Shell. */
let shown;

fill(keyField.labels[0], t("Open a link that “sordino link” prints, or paste the API key."));
assign(keyField, { placeholder: t("API key") });
fill(signIn.querySelector("button"), t("Sign in"));
keepWorded(document.documentElement);

function askForKey(reason = "") {
  shown?.remove();
  shown = null;
  fill(why, reason);
  signIn.hidden = false;
  keyField.focus();
}

function newChat({ token, userId, problem }) {
  const chat = document.createElement("sordino-chat");
  chat.toggleAttribute("inline");
  Object.assign(chat, { getToken: () => token, userId, isOwnPage: Boolean(token) });
  chat.addEventListener("sordino-connect", () => chat.hidden || chat.open(), { once: true });
  chat.addEventListener("sordino-refused", ({ detail }) => {
    if (!["unauthorized", "origin_not_allowed", "no_guests"].includes(detail.code)) return;
    forgetIfKept(token);
    const kept = detail.hasUnsent && t("Your message is kept, and will be sent when you have signed in.");
    askForKey([token ? detail.message : problem, kept && [" ", kept]]);
  });
  chat.addEventListener("sordino-sign-out", async () => {
    const told = signOut();
    shown.forget();
    askForKey();
    fill(why, await told);
  });
  return chat;
}

/** Without a token it is a guest's chat, if this origin may have guests. */
function show(user) {
  shown?.remove();
  shown = user.token ? new Shell(user, () => newChat(user)) : newChat(user);
  signIn.hidden = true;
  signIn.after(shown.element ?? shown);
  shown.follow?.();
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
addEventListener("hashchange", () => (shown?.follow && !location.hash.startsWith("#token=") ? shown.follow() : start()));
start();
