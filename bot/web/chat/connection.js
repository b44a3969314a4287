// The way to Sordino: a token, a socket that comes back by itself, and uploads.
import { t } from "../common/language.js";
import { lasting } from "../common/storage.js";
import { io } from "../vendor/socket.io.js";

const RETRY_MS = 2000;
const PATIENCE_MS = 20000;
const DOUBT_MS = 2000;

export class Refused extends Error {
  constructor({ code, message }) {
    super();
    // Error itself would turn a Wording into a string.
    [this.code, this.message] = [code, message];
  }
}

/** No answer came. The same call may be made again. */
export class Lost extends Error {
  message = t("There is no connection. Please try again.");
}

export const GUEST = "guest";

/** Whom a token names. It is read here, since Sordino may be down when the user changes. */
function userOf(token) {
  try {
    const claims = atob(token.split(".")[1].replaceAll("-", "+").replaceAll("_", "/"));
    return `site:${JSON.parse(claims).sub}`;
  } catch {
    return "key";
  }
}

export class Connection {
  #home; #site; #guestKey; #timer; #doubt;
  #token = null;
  #isGuest = false;
  #wasRefused = false;
  #isAsked = false;
  #attempt = 0;

  /**
   * site.token() gives null for a guest, a key speaks for site.userId, and site.language is a tag.
   * site.onState(state, error) hears of every change.
   * site.onUser(user, cause) hears who is there, or null for nobody: the
   * cause is "asked" after a refresh, "doubt" if the site then gives no answer, and else "found".
   */
  constructor(home, site) {
    [this.#home, this.#site] = [home, site];
    this.#guestKey = `sordino.guest ${home}`;
    this.socket = io(home.origin, {
      path: `${home.pathname}socket.io`,
      // Polling would need every request to reach the same gateway.
      transports: ["websocket"],
      autoConnect: false,
      forceNew: true,
      auth: (give) => give({ token: this.#token, user_id: site.userId, language: site.language }),
    });
    this.socket.on("connect", () => {
      this.#wasRefused = false;
      site.onState("online");
    });
    this.socket.on("disconnect", (reason) => {
      site.onState("offline");
      if (reason === "io server disconnect") this.open();
    });
    this.socket.on("connect_error", (error) => this.#failed(error));
  }

  /** With a token that is asked for afresh. */
  async open({ isRefresh = false } = {}) {
    this.close();
    const attempt = this.#attempt;
    this.#isAsked ||= isRefresh;
    if (isRefresh) this.#doubt ??= setTimeout(() => this.#site.onUser(null, "doubt"), DOUBT_MS);
    try {
      const own = await this.#site.token();
      if (attempt !== this.#attempt) return;
      const guest = lasting.get(this.#guestKey);
      this.#found(own ? userOf(own) : guest && GUEST);
      const token = own || guest || (await this.#newGuest());
      if (attempt !== this.#attempt) return;
      if (!own) this.#found(GUEST);
      [this.#token, this.#isGuest] = [token, !own];
      this.socket.connect();
    } catch (error) {
      if (attempt !== this.#attempt) return;
      if (error instanceof Refused) return this.#site.onState("refused", error);
      this.#site.onState("offline");
      this.#timer = setTimeout(() => this.open(), 2 * RETRY_MS);
    }
  }

  close() {
    this.#attempt += 1;
    clearTimeout(this.#timer);
    this.socket.disconnect();
  }

  async call(event, data = {}) {
    if (!this.socket.connected) throw new Lost();
    const ack = await this.socket.timeout(PATIENCE_MS).emitWithAck(event, data).catch(() => null);
    return this.#checked(ack);
  }

  /** Not with fetch, which tells no progress. */
  async upload(message, files, onProgress, signal) {
    // Refused in mid-upload, an expired token would look like a broken connection.
    await this.call("chat_profile");
    const form = new FormData();
    for (const file of files) form.append("file", file);
    for (const [name, value] of Object.entries({ ...message, user_id: this.#site.userId })) {
      if (value !== undefined) form.append(name, value);
    }
    const request = Object.assign(new XMLHttpRequest(), { responseType: "json" });
    request.open("POST", new URL("v1/widget/files", this.#home));
    request.setRequestHeader("Authorization", `Bearer ${this.#token}`);
    request.setRequestHeader("Accept-Language", this.#site.language);
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    signal.onabort = () => request.abort();
    await new Promise((resolve) => {
      request.onloadend = resolve;
      if (signal.aborted) resolve();
      else request.send(form);
    });
    if (request.response) return this.#checked(request.response);
    // A proxy's refusal looks the same from here, so trying for ever would not do.
    const why = signal.aborted ? t("You stopped this upload.") : t("The upload did not get through.");
    throw new Refused({ code: "upload_failed", message: why });
  }

  #found(user) {
    clearTimeout(this.#doubt);
    this.#site.onUser(user, this.#isAsked ? "asked" : "found");
    [this.#isAsked, this.#doubt] = [false, null];
  }

  #checked(answer) {
    if (answer?.error?.code === "unauthorized") this.open();
    if (!answer || ["unauthorized", "database_unavailable"].includes(answer.error?.code)) throw new Lost();
    if (answer.error) throw new Refused(answer.error);
    return answer;
  }

  async #newGuest() {
    const headers = { "Accept-Language": this.#site.language };
    const response = await fetch(new URL("v1/widget/session", this.#home), { method: "POST", headers });
    if (response.status >= 500) throw new Lost();
    const { token, error } = await response.json();
    if (error) throw new Refused(error);
    lasting.set(this.#guestKey, token);
    return token;
  }

  #failed(error) {
    if (error.data?.code !== "unauthorized") {
      this.#site.onState("offline");
      // The library gives up when it was the server that said no.
      if (!this.socket.active) this.#timer = setTimeout(() => this.socket.connect(), RETRY_MS);
    } else if (this.#wasRefused) {
      this.close();
      if (!this.#isGuest) this.#found(null);
      this.#site.onState("refused", new Refused(error.data));
    } else {
      // It may only have expired, so one fresh token is tried.
      this.#wasRefused = true;
      if (this.#isGuest) lasting.set(this.#guestKey, null);
      this.open();
    }
  }
}
