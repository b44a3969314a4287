// The gateway's console routes, and asking them again and again.
import { forgetIfKept, session } from "../common/link.js";

// A worker's answer may take a minute. The store's does not.
const PATIENCE_MS = { tools: 70_000, resources: 70_000, usual: 10_000 };

let token = null;

export const credential = {
  onRefused: () => {},
  /** Takes the browser's session, unless a key is in use. Gives why there is none, or null. */
  async recall() {
    const found = await session();
    token ??= found.token;
    return token === null ? found.problem : null;
  },
  /** Unlike a session, a key may open everything, so the browser does not keep it. */
  use(key) {
    token = key;
  },
  forget() {
    forgetIfKept(token);
    token = null;
  },
};

const failure = (code, message) => Object.assign(new Error(message), { code });

/** Whether the error will be untrue as soon as the gateway answers again. */
export const isOutage = (error) => ["gone", "database_unavailable"].includes(error?.code);

/** Whether the key or the session is no longer good. */
export const isRefusal = (error) => ["unauthorized", "forbidden"].includes(error?.code);

async function call(path, options) {
  const sent = token;
  const signal = AbortSignal.timeout(PATIENCE_MS[path] ?? PATIENCE_MS.usual);
  // What a header cannot carry is no key, and the gateway says so.
  const headers = { Authorization: `Bearer ${sent?.replace(/[^ -~]/g, "?")}` };
  const response = await fetch(`console/api/${path}`, { ...options, headers, signal }).catch(() => null);
  const body = await response?.json().catch(() => null);
  if (body && response.ok) return body;
  if (!body?.error?.code) throw failure("gone", "The gateway does not answer.");
  if (isRefusal(body.error) && sent === token) credential.onRefused(body.error.message);
  throw failure(body.error.code, body.error.message);
}

export function get(path, query = {}) {
  const search = String(new URLSearchParams(Object.entries(query).filter(([, value]) => value)));
  return call(search ? `${path}?${search}` : path);
}

export const post = (path, body = {}) => call(path, { method: "POST", body: JSON.stringify(body) });

const RETRY_SECONDS = 3;

/** Loads, shows, waits and loads again. An answer that was overtaken is dropped. */
export class Poll {
  #options;
  #timer;
  #round = 0;

  /** trouble() gets each round's error, or null. A `lazy` poll rests while its tab is hidden. */
  constructor({ seconds, load, show, trouble, lazy = true }) {
    this.#options = { seconds, load, show, trouble, lazy };
  }

  async now() {
    this.stop();
    const [round, { seconds, load, show, trouble }] = [this.#round, this.#options];
    const { data, error } = await load().then((data) => ({ data }), (error) => ({ error }));
    if (round !== this.#round) return;
    this.#later(error ? Math.min(seconds, RETRY_SECONDS) : seconds);
    trouble(error ?? null);
    if (!error) show(data);
  }

  stop() {
    this.#round += 1;
    clearTimeout(this.#timer);
  }

  #later(seconds) {
    const resume = () => (this.#options.lazy && document.hidden ? this.#later(1) : this.now());
    this.#timer = setTimeout(resume, seconds * 1000);
  }
}
