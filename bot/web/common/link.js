// The token of the link that `sordino up` prints, which the chat page and the console share.
import { lasting } from "./storage.js";

const TOKEN_KEY = "sordino.token";

/** Moves it from the address bar into the browser's storage. Null if the address has none. */
export function takeLinkToken() {
  const linked = new URLSearchParams(location.hash.slice(1)).get("token");
  if (linked) {
    lasting.set(TOKEN_KEY, linked);
    history.replaceState(null, "", location.pathname);
  }
  return linked;
}

export const keptToken = () => lasting.get(TOKEN_KEY);
export const dropKeptToken = () => lasting.set(TOKEN_KEY, null);
