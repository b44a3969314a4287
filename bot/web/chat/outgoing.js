// Messages go one at a time and are repeated under one id, so none is lost, doubled or reordered.
import { inTab } from "../common/storage.js";
import { Refused } from "./connection.js";

const RETRY_MS = 2000;

export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export class Outgoing {
  isSending = false;
  #turns = [];
  #connection; #session; #key; #onStored; #upload;
  #owner = null;
  #isHeld = true;

  constructor(connection, session, key, onStored) {
    [this.#connection, this.#session, this.#key, this.#onStored] = [connection, session, key, onStored];
  }

  /** What this user had not yet sent when the page was last left. */
  leftBy(owner) {
    this.#owner = owner;
    const saved = JSON.parse(inTab.get(this.#key));
    this.#save();
    return saved?.owner === owner ? saved.messages : [];
  }

  add(turn) {
    turn.wait();
    this.#turns.push(turn);
    this.#save();
    this.#next();
  }

  /** Nothing goes until it is known who has connected. */
  hold(isHeld) {
    this.#isHeld = isHeld;
    this.#next();
  }

  /** What is saved stays, in case the same user comes back. */
  leave() {
    this.#upload?.abort();
    [this.#turns, this.#owner] = [[], null];
  }

  /** One that is on its way may be stored already, and is then stopped on the server. */
  withdraw() {
    this.#upload?.abort();
    for (const turn of this.#turns.splice(this.isSending ? 1 : 0)) turn.refuse("You stopped this message.");
    this.#save();
  }

  async #next() {
    const [turn] = this.#turns;
    if (!turn || this.isSending || this.#isHeld) return;
    this.isSending = true;
    let delay = 0;
    try {
      const { run_id: runId } = await this.#send(turn);
      if (this.#turns[0] === turn) this.#onStored(turn, runId);
    } catch (error) {
      if (error instanceof Refused) turn.refuse(error.message, error.code);
      else delay = RETRY_MS;
    }
    if (!delay && this.#turns[0] === turn) this.#turns.shift();
    this.isSending = false;
    this.#save();
    if (delay) setTimeout(() => this.#next(), delay);
    else this.#next();
  }

  #send(turn) {
    const message = { text: turn.text, client_msg_id: turn.messageId, session_id: this.#session };
    if (!turn.uploads.length) return this.#connection.call("chat_message", message);
    this.#upload = new AbortController();
    const onProgress = (share) => turn.wait(`Uploading, ${Math.round(share * 100)}%`);
    return this.#connection.upload(message, turn.uploads, onProgress, this.#upload.signal);
  }

  #save() {
    if (!this.#owner) return;
    const typed = this.#turns.filter((turn) => !turn.uploads.length && !turn.isQuiet);
    const messages = typed.map(({ text, messageId }) => ({ text, messageId }));
    inTab.set(this.#key, messages.length ? JSON.stringify({ owner: this.#owner, messages }) : null);
  }
}
