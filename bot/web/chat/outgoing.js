// Messages go one at a time and are repeated under one id, so none is lost, doubled or reordered.
import { numberOf, t } from "../common/language.js";
import { inTab, lasting } from "../common/storage.js";
import { GUEST, Refused } from "./connection.js";

const RETRY_MS = 2000;

export const isSignedIn = (user) => user !== null && user !== GUEST;

function savedIn(storage, key) {
  const saved = JSON.parse(storage.get(key));
  return Array.isArray(saved) ? saved : [];
}

export class Outgoing {
  isSending = false;
  /** Whose the turns are. Null until that is known: they are then sent by whoever connects first. */
  user = null;
  /** Messages whose owner is not here. Those that are stranded were left by a session's end. */
  parked;
  #turns = [];
  #connection; #session; #key; #hooks; #upload;
  #isHeld = true;
  /** The ids of the lasting messages that this tab answers for. Two tabs may send the same one. */
  #ours;

  /** The hooks are stored(turn, runId) and refused(turn, error). */
  constructor(connection, session, key, hooks) {
    [this.#connection, this.#session, this.#key, this.#hooks] = [connection, session, key, hooks];
    const own = savedIn(inTab, key);
    const left = savedIn(lasting, key).filter((message) => !own.some(({ messageId }) => messageId === message.messageId));
    this.parked = [...left, ...own];
    this.#ours = new Set(this.parked.map(({ messageId }) => messageId));
  }

  /** Gives the messages that this user has yet to send, to be added again. */
  changeUser(user, cause) {
    this.#upload?.abort();
    const isStranded = cause === "found" && isSignedIn(this.user);
    const all = [...this.parked, ...this.#unsent().map((message) => ({ ...message, isStranded }))];
    const isTheirs = ({ owner }) => owner === null || owner === user;
    const others = isSignedIn(user) || cause === "asked" ? [] : all.filter((message) => !isTheirs(message));
    [this.user, this.#turns] = [user, []];
    this.park(cause === "doubt" ? others.map((message) => ({ ...message, isStranded: false })) : others);
    return all.filter(isTheirs);
  }

  park(messages) {
    this.parked = messages;
    this.#save();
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

  /** One that is on its way may be stored already, and is then stopped on the server. */
  withdraw() {
    this.#upload?.abort();
    for (const turn of this.#turns.splice(this.isSending ? 1 : 0)) turn.refuse(t("You stopped this message."));
    this.#save();
  }

  async #next() {
    const [turn] = this.#turns;
    if (!turn || this.isSending || this.#isHeld) return;
    this.isSending = true;
    let delay = 0;
    try {
      const { run_id: runId } = await this.#send(turn);
      if (this.#turns[0] === turn) this.#hooks.stored(turn, runId);
    } catch (error) {
      if (error instanceof Refused) this.#hooks.refused(turn, error);
      else delay = RETRY_MS;
    }
    if (!delay && this.#turns[0] === turn) this.#turns.shift();
    this.isSending = false;
    this.#save();
    if (delay) setTimeout(() => this.#next(), delay);
    else this.#next();
  }

  #send(turn) {
    if (turn.runId) return this.#connection.call("chat_retry", { run_id: turn.runId, session_id: this.#session });
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const message = { text: turn.text, client_msg_id: turn.messageId, session_id: this.#session, time_zone: zone, replaces: turn.replaces };
    if (!turn.uploads.length) return this.#connection.call("chat_message", message);
    if (!(turn.uploads[0] instanceof File)) {
      throw new Refused({ code: "invalid_request", message: t("The page was left during this upload. Please attach the files again.") });
    }
    this.#upload = new AbortController();
    const onProgress = (share) => turn.wait(t("Uploading, {percent}", { percent: numberOf(share, { style: "percent" }) }));
    return this.#connection.upload(message, turn.uploads, onProgress, this.#upload.signal);
  }

  #unsent() {
    const fresh = this.#turns.filter((turn) => !turn.runId);
    return fresh.map(({ text, uploads, isQuiet, messageId, replaces }) => ({ text, uploads, isQuiet, messageId, replaces, owner: this.user }));
  }

  #save() {
    const all = [...this.parked, ...this.#unsent()];
    const named = (_, value) => (value instanceof File ? { name: value.name } : value);
    const save = (storage, messages) => storage.set(this.#key, messages.length ? JSON.stringify(messages, named) : null);
    save(inTab, all);
    // A guest's outlast the tab, as their conversation does. A customer's must not be left to the next user.
    const guests = all.filter(({ owner }) => owner === GUEST);
    for (const { messageId } of guests) this.#ours.add(messageId);
    save(lasting, [...savedIn(lasting, this.#key).filter(({ messageId }) => !this.#ours.has(messageId)), ...guests]);
  }
}
