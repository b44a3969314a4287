// The turns on show, kept in agreement with the store through frames, replies and reconnections.
import { ApprovalCard } from "../common/approval.js";
import { fill, h } from "../common/dom.js";
import { t } from "../common/language.js";
import { newId } from "../common/storage.js";
import { GUEST, Lost, Refused } from "./connection.js";
import { Outgoing, isSignedIn } from "./outgoing.js";
import { Turn, strandedView } from "./turn.js";
import { WaitingNote } from "./waiting.js";

const RETRY_MS = 2000;

export class Conversation {
  element = h("div.turns");
  /** Other people's requests, which an operator is shown too. */
  requests = h("div.requests");
  /** Messages that wait for their writer to sign in again. */
  stranded = h("div.stranded");
  turns = [];
  profile = null;
  hasEarlier = false;
  #connection; #session; #hooks; #outgoing; #syncing;
  #cards = new Map();
  #earlyFrames = [];
  #knowsUser = false;
  #erasures = 0;
  /** The last user who was signed in here. */
  #member = null;
  #hasLapsed = false;

  /** The hooks are changed(), replied(run), complain(text), wipe({ alsoDraft }), ask(text),
   * sent(), focus(), showMasking(), desk(state), typing(isTyping) and askTeam(). */
  constructor(connection, session, storageKey, hooks) {
    [this.#connection, this.#session, this.#hooks] = [connection, session, hooks];
    this.#outgoing = new Outgoing(connection, session, storageKey, {
      stored: (turn, id) => this.#stored(turn, id),
      refused: (turn, error) => this.#refused(turn, error),
    });
    const { socket } = connection;
    socket.on("connect", () => this.#begin());
    socket.on("disconnect", () => {
      this.#knowsUser = false;
      this.#outgoing.hold(true);
      for (const turn of this.turns) turn.interrupt();
      this.#dropRequests();
    });
    socket.on("chat_event", (frame) => {
      const turn = this.#turnOf(frame.run_id);
      if (turn) turn.take(frame);
      else if (this.#outgoing.isSending) this.#earlyFrames.push(frame);
    });
    socket.on("chat_response", (run, acknowledge) => {
      if (run.session_id === session) this.#replied(run, acknowledge).catch(unlessLost);
    });
    const inSession = (event, handle) => socket.on(event, (news) => news.session_id === session && handle(news));
    inSession("chat_held", () => this.#sync().catch(unlessLost));
    inSession("chat_typing", () => hooks.typing(true));
    inSession("chat_desk", ({ desk }) => {
      hooks.desk(desk);
      // A hand-back comes with no reply, and another tab may have been given one.
      this.#sync().catch(unlessLost);
    });
    socket.on("approval_request", (approval) => {
      // Only operators are sent these, and one can come before the profile.
      if (!this.#cards.has(approval.id)) this.requests.append(this.#cardFor(approval, "operator").element);
    });
    socket.on("approval_settled", ({ id, verdict }) => this.#cards.get(id)?.settle(verdict));
    socket.on("approvals_reset", () => this.#dropRequests());
    socket.on("chat_erased", ({ everything }) => this.#erased(everything));
  }

  get isBusy() {
    return this.turns.some((turn) => turn.isBusy);
  }

  get user() {
    return this.#outgoing.user;
  }

  get hasStranded() {
    return this.#outgoing.parked.some((message) => message.isStranded);
  }

  /** A quiet message is a button's command. One that was edited `replaces` a run. */
  send(text, { uploads = [], isQuiet = false, messageId = newId(), replaces } = {}) {
    for (const settled of this.requests.querySelectorAll("[data-verdict]")) settled.remove();
    const message = { text, uploads, isQuiet, messageId, replaces };
    if (this.#hasLapsed && !this.user) this.#park([...this.#outgoing.parked, { ...message, owner: this.#member, isStranded: true }]);
    else this.#outgoing.add(this.#insert(this.#newTurn(message)));
  }

  /** Without a connection, it is done when that is back. */
  stop() {
    this.#outgoing.withdraw();
    for (const turn of this.turns) if (turn.isBusy) turn.stop(this.#knowsUser);
    this.#stopSoon();
  }

  /** Nothing of one user stays on show for another, or is sent in their name. See Connection. */
  setUser(user, cause) {
    const isGone = this.#member !== null && user !== this.#member && (isSignedIn(user) || cause !== "found");
    if (isGone || (this.user !== null && user !== this.user)) {
      this.#leave();
      this.#hooks.wipe({ alsoDraft: isGone });
    } else if (user !== null && user === this.user) {
      return;
    }
    if (isSignedIn(user) || isGone) this.#member = isSignedIn(user) ? user : null;
    this.#hasLapsed = this.#member !== null && user !== this.#member;
    this.#remove((turn) => turn.status === "sending");
    for (const { text, ...rest } of this.#outgoing.changeUser(user, cause)) this.send(text, rest);
    this.#park(this.#outgoing.parked);
  }

  call(event, data = {}) {
    return this.#connection.call(event, { session_id: this.#session, ...data });
  }

  async showEarlier() {
    const before = Math.min(...this.turns.map((turn) => turn.seq ?? Infinity));
    const page = await this.#history({ before });
    this.hasEarlier = page.has_earlier;
    for (const entry of page.entries) this.#show(entry);
  }

  #leave() {
    [this.profile, this.hasEarlier, this.#earlyFrames] = [null, false, []];
    this.#hooks.desk();
    this.#remove(() => true);
    this.#dropRequests();
    this.#cards.clear();
  }

  #park(messages) {
    this.#outgoing.park(messages);
    const view = (message) => {
      const discard = () => this.#park(messages.filter((other) => other !== message));
      const asGuest = () => {
        discard();
        this.send(message.text);
      };
      return strandedView(message, discard, this.user === GUEST && !message.isQuiet && !message.uploads.length && asGuest);
    };
    fill(this.stranded, messages.filter((message) => message.isStranded).map(view));
    this.#hooks.changed();
  }

  #dropRequests() {
    for (const [id, card] of this.#cards) if (this.requests.contains(card.element)) this.#cards.delete(id);
    this.requests.replaceChildren();
  }

  #erased(isEverything) {
    this.#erasures += 1;
    this.#remove((turn) => turn.runId && turn.status !== "sending" && !turn.isErasure);
    for (const [id, card] of this.#cards) if (!card.element.isConnected) this.#cards.delete(id);
    if (isEverything) this.#hooks.wipe({ alsoDraft: false });
    if (isEverything) this.#hooks.desk();
    this.#sync().catch(unlessLost);
  }

  async #begin() {
    const { id } = this.#connection.socket;
    try {
      const profile = await this.call("chat_profile");
      // One key cannot be told from another until now.
      if (this.profile && profile.id !== this.profile.id) this.#remove((turn) => turn.runId);
      [this.profile, this.#knowsUser] = [profile, true];
      this.#hooks.desk(profile.desk);
      for (const card of this.#cards.values()) card.recovered();
      await this.#sync();
      await this.#stopMarked();
      this.#outgoing.hold(false);
    } catch (error) {
      setTimeout(() => id === this.#connection.socket.id && this.#begin(), RETRY_MS);
      unlessLost(error);
    }
  }

  #stopSoon() {
    this.#stopMarked().catch(() => {
      // A later message must not be the one that is stopped.
      this.#outgoing.hold(true);
      if (this.#knowsUser) this.#begin();
    });
  }

  async #stopMarked() {
    const marked = this.turns.filter((turn) => turn.isStopping && turn.status === "running");
    if (!marked.length || !this.#knowsUser) return;
    await this.call("chat_stop").catch((error) => {
      if (error instanceof Lost) throw error;
      this.#hooks.complain([t("The answer could not be stopped."), " ", error.message]);
    });
    for (const turn of marked) turn.isStopping = false;
  }

  async #history(which) {
    const erasures = this.#erasures;
    const page = await this.call("chat_history", which);
    return erasures === this.#erasures ? page : this.#history(which);
  }

  /** Show the last page of the history. All else goes, since it may have been erased. */
  async #sync() {
    if (!this.#knowsUser) return;
    const known = new Set(this.turns.filter((turn) => turn.runId && turn.status !== "sending" && !turn.isErasure));
    try {
      const { entries, has_earlier: hasEarlier } = await this.#history();
      const listed = new Set(entries.map((entry) => entry.run.run_id));
      this.hasEarlier = hasEarlier;
      this.#remove((turn) => known.has(turn) && !listed.has(turn.runId));
      for (const entry of entries) this.#show(entry);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      clearTimeout(this.#syncing);
      this.#syncing = setTimeout(() => this.#sync().catch(unlessLost), RETRY_MS);
    }
  }

  async #replied(run, acknowledge) {
    const turn = this.#turnOf(run.run_id);
    const isNews = !turn || turn.isBusy || turn.run.status !== run.status;
    // A second reply goes to the end, as it does in the store.
    if (turn?.hasReplied && !run.approval && isNews && turn !== this.turns.at(-1)) this.#insert(turn);
    turn?.finish(run);
    acknowledge();
    if (isNews && run.error?.code !== "erased") this.#hooks.replied(run);
    if (turn && run.status === "done" && (turn.isErasure || /^\s*\/clear\s*$/i.test(turn.text))) {
      this.#remove((other, index) => index < this.turns.indexOf(turn));
      // The answer to an erasure stays on show, though nothing of it is stored.
      if (turn.isErasure) turn.seq = null;
    }
    await (turn && run.metadata.agent !== "command" ? this.#refresh(turn).catch(() => this.#sync()) : this.#sync());
  }

  async #refresh(turn) {
    const { entries } = await this.#history({ run_id: turn.runId });
    if (entries.length && this.turns.includes(turn)) turn.load(entries[0]);
  }

  #stored(turn, runId) {
    // After a reconnection the store's copy can be on show before the acknowledgement comes.
    const twin = this.#turnOf(runId);
    if (twin && twin !== turn) this.#remove((other) => other === turn);
    else turn.accept(runId);
    if (turn.replaces) this.#remove((other) => other.runId === turn.replaces);
    this.#hooks.sent();
    for (const frame of this.#earlyFrames.splice(0)) this.#turnOf(frame.run_id)?.take(frame);
    // Reading it makes the socket follow a run that came in another way.
    if (turn.uploads.length) this.#refresh(twin ?? turn).catch(unlessLost);
    if (turn.isStopping && twin?.isBusy) twin.stop(true);
    this.#stopSoon();
  }

  #refused(turn, { message, code }) {
    turn.refuse(message, code);
    // An earlier try, or another tab's, may have got through.
    if (turn.runId) this.#refresh(turn).catch(unlessLost);
  }

  #show(entry) {
    const isAfter = (turn) => (turn.seq ? turn.seq > entry.seq : turn.isBusy);
    (this.#turnOf(entry.run.run_id) ?? this.#insert(this.#newTurn({}), this.turns.find(isAfter))).load(entry);
  }

  #newTurn(message) {
    return new Turn(message, {
      ...this.#hooks,
      cardFor: (approval) => this.#cardFor(approval, this.profile.role),
      rate: (turn, rating) => this.call("chat_rating", { run_id: turn.runId, rating }),
      replace: (turn, text) => {
        this.send(text, { replaces: turn.runId });
        this.#hooks.focus();
      },
      retry: (turn) => this.#outgoing.add(this.#insert(turn)),
    });
  }

  #cardFor(approval, role) {
    const decide = (decision) => this.#connection.call("approval_decision", decision);
    // A visitor is not told the action.
    const isPlain = !approval.action && approval.decider === "operator";
    if (!this.#cards.has(approval.id)) this.#cards.set(approval.id, isPlain ? new WaitingNote(approval, decide) : new ApprovalCard(approval, role, decide));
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
