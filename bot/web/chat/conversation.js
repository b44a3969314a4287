// The turns on show, kept in agreement with the store through frames, replies and reconnections.
import { ApprovalCard } from "../common/approval.js";
import { h } from "../common/dom.js";
import { Lost } from "./connection.js";
import { Outgoing, newId } from "./outgoing.js";
import { Turn } from "./turn.js";

const RETRY_MS = 2000;

export class Conversation {
  element = h("div.turns");
  /** Other people's requests, which an operator is shown too. */
  requests = h("div.requests");
  turns = [];
  profile = null;
  hasEarlier = false;
  #connection; #session; #hooks; #outgoing;
  #cards = new Map();
  #earlyFrames = [];
  #knowsUser = false;

  /** The hooks are changed(), replied(run) and showMasking(). */
  constructor(connection, session, storageKey, hooks) {
    [this.#connection, this.#session, this.#hooks] = [connection, session, hooks];
    this.#outgoing = new Outgoing(connection, session, storageKey, (turn, id) => this.#stored(turn, id));
    const { socket } = connection;
    socket.on("connect", () => this.#begin());
    socket.on("disconnect", () => {
      this.#knowsUser = false;
      this.#outgoing.hold(true);
      for (const turn of this.turns) turn.interrupt();
    });
    socket.on("chat_event", (frame) => {
      const turn = this.#turnOf(frame.run_id);
      if (turn) turn.take(frame);
      else if (this.#outgoing.isSending) this.#earlyFrames.push(frame);
    });
    socket.on("chat_response", (run, acknowledge) => {
      if (run.session_id === session) this.#replied(run, acknowledge).catch(unlessLost);
    });
    socket.on("approval_request", (approval) => {
      // Only operators are sent these, and one can come before the profile.
      if (!this.#cards.has(approval.id)) this.requests.append(this.#cardFor(approval, "operator").element);
    });
    socket.on("approval_settled", ({ id, verdict }) => this.#cards.get(id)?.settle(verdict));
  }

  get isBusy() {
    return this.turns.some((turn) => turn.isBusy);
  }

  /** A quiet message, such as a button's command, is not shown unless it fails. */
  send(text, { uploads = [], isQuiet = false, messageId = newId() } = {}) {
    for (const settled of this.requests.querySelectorAll("[data-verdict]")) settled.remove();
    this.#outgoing.add(this.#insert(this.#newTurn({ text, uploads, isQuiet, messageId })));
  }

  async stop() {
    this.#outgoing.withdraw();
    await this.call("chat_stop").catch(unlessLost);
  }

  /** The user has signed out: nothing of theirs stays on show, or is sent in another's name. */
  leave() {
    if (!this.profile) return;
    [this.profile, this.hasEarlier] = [null, false];
    this.#outgoing.leave();
    this.#remove(() => true);
    this.#cards.clear();
    this.requests.replaceChildren();
  }

  call(event, data = {}) {
    return this.#connection.call(event, { session_id: this.#session, ...data });
  }

  async showEarlier() {
    const before = Math.min(...this.turns.map((turn) => turn.seq ?? Infinity));
    const page = await this.call("chat_history", { before });
    this.hasEarlier = page.has_earlier;
    for (const entry of page.entries) this.#show(entry);
  }

  async #begin() {
    const { id } = this.#connection.socket;
    try {
      const profile = await this.#connection.call("chat_profile");
      if (profile.id !== this.profile?.id) this.#welcome(profile);
      this.#knowsUser = true;
      await this.#sync();
      this.#outgoing.hold(false);
    } catch (error) {
      setTimeout(() => id === this.#connection.socket.id && this.#begin(), RETRY_MS);
      unlessLost(error);
    }
  }

  #welcome(profile) {
    this.leave();
    this.profile = profile;
    for (const { text, messageId } of this.#outgoing.leftBy(profile.id)) this.send(text, { messageId });
    this.#hooks.changed();
  }

  /** Show the last page of the history, and drop what the store no longer has. */
  async #sync() {
    if (!this.#knowsUser) return;
    const known = new Set(this.turns.filter((turn) => turn.runId && turn.status !== "sending" && !turn.isKept));
    const { entries, has_earlier: hasEarlier } = await this.call("chat_history");
    const listed = new Set(entries.map((entry) => entry.run.run_id));
    const joinsUp = hasEarlier && this.#turnOf(entries[0].run.run_id);
    this.#remove((turn) => known.has(turn) && !listed.has(turn.runId) && !(joinsUp && turn.seq < entries[0].seq));
    if (!joinsUp) this.hasEarlier = hasEarlier;
    for (const entry of entries) this.#show(entry);
    this.#hooks.changed();
  }

  async #replied(run, acknowledge) {
    const turn = this.#turnOf(run.run_id);
    const isNews = !turn || turn.isBusy || turn.run.status !== run.status;
    // The outcome of an approval goes to the end, as it does in the store.
    if (turn?.hasWaited && !run.approval && isNews && turn !== this.turns.at(-1)) this.#insert(turn);
    turn?.finish(run);
    acknowledge();
    if (isNews && !turn?.isQuiet) this.#hooks.replied(run);
    if (turn && run.metadata.agent === "command" && /^\s*\/(clear|forget)\s*$/i.test(turn.text)) {
      const erased = /forget/i.test(turn.text);
      this.#remove((other, index) => index < this.turns.indexOf(turn));
      if (erased) turn.keep();
    }
    await (turn && run.metadata.agent !== "command" ? this.#refresh(turn) : this.#sync());
  }

  async #refresh(turn) {
    const { entries } = await this.call("chat_history", { run_id: turn.runId });
    if (entries.length && this.turns.includes(turn)) turn.load(entries[0]);
  }

  #stored(turn, runId) {
    // After a reconnection the store's copy can be on show before the acknowledgement comes.
    const twin = this.#turnOf(runId);
    if (twin && twin !== turn) this.#remove((other) => other === turn);
    else turn.accept(runId);
    for (const frame of this.#earlyFrames.splice(0)) this.#turnOf(frame.run_id)?.take(frame);
    // Reading it makes the socket follow a run that came in another way.
    if (turn.uploads.length) this.#refresh(twin ?? turn).catch(unlessLost);
  }

  #show(entry) {
    const isAfter = (turn) => (turn.seq ? turn.seq > entry.seq : turn.isBusy);
    (this.#turnOf(entry.run.run_id) ?? this.#insert(this.#newTurn({}), this.turns.find(isAfter))).load(entry);
  }

  #newTurn(message) {
    return new Turn(message, {
      ...this.#hooks,
      cardFor: (approval) => this.#cardFor(approval, this.profile.role),
      retry: (turn) => {
        // One from before a reload has lost its id, and is sent as a new message.
        if (turn.messageId) this.#outgoing.add(this.#insert(turn));
        else this.send(turn.text);
      },
    });
  }

  #cardFor(approval, role) {
    const decide = (decision) => this.#connection.call("approval_decision", decision);
    if (!this.#cards.has(approval.id)) this.#cards.set(approval.id, new ApprovalCard(approval, role, decide));
    return this.#cards.get(approval.id);
  }

  #turnOf(runId) {
    return this.turns.findLast((turn) => turn.runId === runId);
  }

  #insert(turn, before) {
    this.turns = this.turns.filter((other) => other !== turn);
    this.turns.splice(before ? this.turns.indexOf(before) : this.turns.length, 0, turn);
    this.element.insertBefore(turn.element, before?.element ?? null);
    return turn;
  }

  #remove(isGone) {
    const gone = new Set(this.turns.filter(isGone));
    for (const turn of gone) turn.remove();
    this.turns = this.turns.filter((turn) => !gone.has(turn));
    this.#hooks.changed();
  }
}

/** What a lost connection cut short is made up for when it is back. */
export function unlessLost(error) {
  if (!(error instanceof Lost)) console.error("Sordino:", error);
}
