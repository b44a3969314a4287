// The browser's session, which the chat page and the console share. A printed link opens it.
import { t } from "./language.js";
import { lasting } from "./storage.js";

const KEY = "sordino.token";
const PATIENCE_MS = 10_000;

// For a browser that refuses to store it.
let unstored = null;
const kept = () => lasting.get(KEY) ?? unstored;

function keep(token) {
  lasting.set(KEY, token);
  unstored = lasting.get(KEY) === token ? null : token;
}

/** Null if the gateway does not answer. */
function post(path, token, body) {
  const headers = { Authorization: `Bearer ${token ?? ""}` };
  const options = { method: "POST", headers, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) };
  return fetch(`console/api/${path}`, options).then((response) => response.json()).catch(() => null);
}

/**
 * Spends the code in the address bar, if there is one. Gives {token, problem}: the session or null,
 * and why the link failed. A link that fails leaves the browser's session as it is.
 */
export async function session() {
  const code = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!code) return { token: kept(), problem: "" };
  const answer = await post("sign-in", kept(), { code });
  const isSpent = answer?.session || ["unauthorized", "invalid_request"].includes(answer?.error?.code);
  if (!isSpent) return { token: kept(), problem: t("The gateway does not answer. Reload to try the link again.") };
  history.replaceState(null, "", location.pathname);
  if (answer.session) keep(answer.session);
  return { token: kept(), problem: answer.session ? "" : t("This link has been used or has expired. “sordino link” prints a new one.") };
}

/** Ends the session in this browser and on the server. Gives "", or what to tell the user. */
export async function signOut() {
  const token = kept();
  keep(null);
  if (!token || (await post("sign-out", token, {}))?.signed_out) return "";
  return t("This browser is signed out, but the gateway could not be told. “sordino link --sign-out” ends the session there.");
}

/** For a token that the gateway has refused. A wrong key does not cost the session. */
export function forgetIfKept(token) {
  if (token === kept()) keep(null);
}

/** Calls back when another tab signs out. */
export function onSignedOut(callback) {
  addEventListener("storage", ({ key, newValue }) => key === KEY && !newValue && callback());
}
