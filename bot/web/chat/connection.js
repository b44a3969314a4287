// The way to Sordino: a token, a socket that comes back by itself, and uploads.
import { lasting } from "../common/storage.js";
import { io } from "../vendor/socket.io.js";

const RETRY_MS = 2000;
const PATIENCE_MS = 20000;

export class Refused extends Error {
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** No answer came. The same call may be made again. */
export class Lost extends Error {
  message = "There is no connection. Please try again.";
}

export class Connection {
  #home; #siteToken; #onState; #guestKey; #timer;
  #token = null;
  #isGuest = false;
  #wasRefused = false;
  #attempt = 0;

  /** siteToken() gives null for a guest. onState(state, error) hears of every change. */
  constructor(home, siteToken, onState) {
    [this.#home, this.#siteToken, this.#onState] = [home, siteToken, onState];
    this.#guestKey = `sordino.guest ${home}`;
    this.socket = io(home.origin, {
      path: `${home.pathname}socket.io`,
      // Polling would need every request to reach the same gateway.
      transports: ["websocket"],
      autoConnect: false,
      forceNew: true,
      auth: (give) => give({ token: this.#token }),
    });
    this.socket.on("connect", () => {
      this.#wasRefused = false;
      onState("online");
    });
    this.socket.on("disconnect", (reason) => {
      onState("offline");
      if (reason === "io server disconnect") this.open();
    });
    this.socket.on("connect_error", (error) => this.#failed(error));
  }

  /** With a token that is asked for afresh. */
  async open() {
    this.close();
    const attempt = this.#attempt;
    try {
      const own = await this.#siteToken();
      const token = own || lasting.get(this.#guestKey) || (await this.#newGuest());
      if (attempt !== this.#attempt) return;
      [this.#token, this.#isGuest] = [token, !own];
      this.socket.connect();
    } catch (error) {
      if (attempt !== this.#attempt) return;
      if (error instanceof Refused) return this.#onState("refused", error);
      this.#onState("offline");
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
    for (const [name, value] of Object.entries(message)) form.append(name, value);
    const request = Object.assign(new XMLHttpRequest(), { responseType: "json" });
    request.open("POST", new URL("v1/widget/files", this.#home));
    request.setRequestHeader("Authorization", `Bearer ${this.#token}`);
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    signal.onabort = () => request.abort();
    await new Promise((resolve) => {
      request.onloadend = resolve;
      if (signal.aborted) resolve();
      else request.send(form);
    });
    if (request.response) return this.#checked(request.response);
    // A proxy's refusal looks the same from here, so trying for ever would not do.
    const why = signal.aborted ? "You stopped this upload." : "The upload did not get through.";
    throw new Refused({ code: "upload_failed", message: why });
  }

  #checked(answer) {
    if (answer?.error?.code === "unauthorized") this.open();
    if (!answer || ["unauthorized", "database_unavailable"].includes(answer.error?.code)) throw new Lost();
    if (answer.error) throw new Refused(answer.error);
    return answer;
  }

  async #newGuest() {
    const response = await fetch(new URL("v1/widget/session", this.#home), { method: "POST" });
    if (response.status >= 500) throw new Lost();
    const { token, error } = await response.json();
    if (error) throw new Refused(error);
    lasting.set(this.#guestKey, token);
    return token;
  }

  #failed(error) {
    if (error.data?.code !== "unauthorized") {
      this.#onState("offline");
      // The library gives up when it was the server that said no.
      if (!this.socket.active) this.#timer = setTimeout(() => this.socket.connect(), RETRY_MS);
    } else if (this.#wasRefused) {
      this.close();
      this.#onState("refused", new Refused(error.data));
    } else {
      // It may only have expired, so one fresh token is tried.
      this.#wasRefused = true;
      if (this.#isGuest) lasting.set(this.#guestKey, null);
      this.open();
    }
  }
}
