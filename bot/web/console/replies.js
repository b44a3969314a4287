// An operator's replies go one at a time and are repeated under one id, so none is lost, doubled or reordered.
import { lasting, newId } from "../common/storage.js";
import { isOutage, isRefusal, post } from "./api.js";

const KEY = "sordino.replies";
const RETRY_MS = 2000;

const stored = () => JSON.parse(lasting.get(KEY) ?? "[]");
const store = (replies) => lasting.set(KEY, replies.length ? JSON.stringify(replies) : null);

export class Replies {
  /** Those of a tab that was closed too. Two tabs may send the same one. */
  unsent = stored();
  #changed; #sent;
  #isSending = false;

  constructor(changed, sent) {
    [this.#changed, this.#sent] = [changed, sent];
    this.#next();
  }

  add(handoff, name, text) {
    const reply = { handoff, name, text, id: newId() };
    this.unsent.push(reply);
    store([...stored(), reply]);
    this.#changed();
    this.#next();
  }

  remove(reply) {
    this.unsent = this.unsent.filter((other) => other !== reply);
    store(stored().filter(({ id }) => id !== reply.id));
  }

  drop() {
    store((this.unsent = []));
  }

  async #next() {
    const reply = this.unsent.find(({ refusal }) => !refusal);
    if (!reply || this.#isSending) return;
    this.#isSending = true;
    const body = { text: reply.text, name: reply.name, client_msg_id: reply.id };
    const error = await post(`handoffs/${reply.handoff}/reply`, body).then(() => null, (error) => error);
    this.#isSending = false;
    if (isOutage(error)) return void setTimeout(() => this.#next(), RETRY_MS);
    // It goes when the operator has signed in again.
    if (isRefusal(error)) return;
    this.remove(reply);
    // It stays on screen, to be copied or discarded.
    if (error) this.unsent.push({ ...reply, refusal: error.message });
    if (error) this.#changed();
    else this.#sent();
    this.#next();
  }
}
