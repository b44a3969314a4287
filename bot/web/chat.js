"use strict";

const SESSION = "web";
const TOKEN_KEY = "sordino.token";
const MAX_CHARACTERS = 100000;
const RETRY_MS = 2000;

const [log, statusLine, signIn, keyField, composer, textField] =
  ["log", "status", "sign-in", "key", "composer", "text"].map((id) => document.getElementById(id));

const replies = new Map();
const cards = new Map();
// Sent one at a time and repeated under the same id, so none is lost, doubled or reordered.
const unsent = [];
let sending = false;

const socket = io({
  path: new URL("socket.io", location.href).pathname,
  // Polling would need every request to reach the same gateway.
  transports: ["websocket"],
  autoConnect: false,
});

// Only ever textContent: what users, tools and models write is not markup.
function add(parent, tag, className, text = "") {
  const element = Object.assign(document.createElement(tag), { className, textContent: text });
  parent.append(element);
  return element;
}

function keepingScroll(change) {
  const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 80;
  change();
  if (atEnd) log.scrollTop = log.scrollHeight;
}

function newReply() {
  const bubble = add(log, "div", "bubble reply");
  bubble.ariaBusy = "true";
  return { bubble, steps: add(bubble, "div", "steps"), answer: add(bubble, "div", "answer") };
}

function replyFor(runId) {
  if (!replies.has(runId)) replies.set(runId, newReply());
  return replies.get(runId);
}

function decide(card, decision) {
  for (const button of card.buttons.children) button.disabled = true;
  socket.timeout(20000).emit("approval_decision", decision, (lost, ack) => {
    if (!lost && !ack.error) return settle(decision.id, decision.decision === "deny" ? "denied" : "approved");
    if (ack?.error.code === "already_settled") return settle(decision.id, ack.error.message);
    card.state.textContent = lost ? "No answer. Try again." : ack.error.message;
    for (const button of card.buttons.children) button.disabled = false;
  });
}

function settle(id, outcome) {
  const card = cards.get(id);
  if (!card?.buttons.isConnected) return;
  card.buttons.remove();
  card.state.textContent = outcome[0].toUpperCase() + outcome.slice(1);
}

// Characters that hide or reorder text are spelled out, so that what is approved is what is seen.
const visible = (text) => text.replace(/\p{Cf}/gu, (c) => `\\u{${c.codePointAt(0).toString(16)}}`);

function cardFor(approval) {
  if (cards.has(approval.id)) return cards.get(approval.id);
  const box = add(log, "section", "card");
  box.ariaLabel = "Approval";
  add(box, "strong", "", visible(approval.summary));
  add(box, "pre", "", visible(JSON.stringify(approval.arguments, null, 2)));
  if (approval.preview) add(box, "pre", "", visible(approval.preview));
  const until = new Date(approval.expires_at).toLocaleTimeString([], { timeStyle: "short" });
  const state = add(box, "p", "hint", `From ${visible(approval.requested_by)}, until ${until}`);
  const card = { box, state, buttons: add(box, "div", "buttons") };
  const choices = [["Approve", { decision: "approve" }], ["Deny", { decision: "deny" }]];
  if (approval.decider === "user") {
    choices.push(["Allow for this conversation", { decision: "approve", remember: true }]);
  }
  for (const [label, choice] of choices) {
    add(card.buttons, "button", "", label).onclick = () => decide(card, { id: approval.id, ...choice });
  }
  cards.set(approval.id, card);
  return card;
}

function pause(reply, approval) {
  reply.bubble.ariaBusy = "false";
  reply.answer.textContent = "";
  reply.waitsFor = approval.id;
  reply.answer.before(cardFor(approval).box);
}

function finish(reply, run) {
  if (reply.waitsFor) settle(reply.waitsFor, "settled");
  reply.finished = true;
  reply.bubble.ariaBusy = "false";
  reply.bubble.classList.toggle("failed", Boolean(run.error));
  reply.answer.textContent = run.response;
  for (const notice of run.notices ?? []) add(reply.bubble, "div", "notice", notice);
  for (const file of run.attachments ?? []) {
    const bytes = Uint8Array.from(atob(file.data), (character) => character.charCodeAt(0));
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(add(reply.bubble, "a", "", file.name), { href, download: file.name });
  }
}

function sendNext() {
  if (sending || !unsent.length || !socket.connected) return;
  sending = true;
  const { message, reply } = unsent[0];
  socket.timeout(20000).emit("chat_message", message, (lost, ack) => {
    sending = false;
    if (lost || ack.error?.code === "database_unavailable") return setTimeout(sendNext, RETRY_MS);
    unsent.shift();
    if (ack.error) finish(reply, { response: ack.error.message, error: ack.error });
    // After a reconnect the reply can come before the acknowledgement.
    else if (replies.has(ack.run_id)) reply.bubble.replaceWith(replies.get(ack.run_id).bubble);
    else replies.set(ack.run_id, reply);
    sendNext();
  });
}

socket.on("chat_event", (frame) => keepingScroll(() => {
  const reply = replyFor(frame.run_id);
  if (reply.finished) return;
  if (frame.type === "message") reply.answer.append(frame.delta);
  if (frame.type === "message_reset") reply.answer.textContent = "";
  if (frame.type === "phase" && frame.phase !== "done") reply.bubble.ariaBusy = "true";
  if (frame.type === "tool_call_start") {
    const step = `${frame.name} ${JSON.stringify(frame.arguments)}`;
    // An approved call starts a second time.
    if (reply.steps.lastChild?.textContent !== step) add(reply.steps, "div", "step", step);
  }
}));

socket.on("chat_response", (run, acknowledge) => keepingScroll(() => {
  const reply = replyFor(run.run_id);
  if (run.approval) pause(reply, run.approval);
  else if (!reply.finished) finish(reply, run);
  acknowledge();
}));

socket.on("approval_request", (approval) => keepingScroll(() => cardFor(approval)));
socket.on("approval_settled", ({ id, verdict }) => settle(id, verdict));

socket.on("connect", () => {
  statusLine.textContent = "Connected";
  signIn.hidden = true;
  composer.hidden = false;
  textField.focus();
  sendNext();
});

function reconnectLater() {
  statusLine.textContent = "Reconnecting…";
  // The library gives up when it was the server that said no.
  if (!socket.active) setTimeout(() => socket.connect(), RETRY_MS);
}

socket.on("disconnect", reconnectLater);
socket.on("connect_error", (error) => {
  if (error.data?.code !== "unauthorized") return reconnectLater();
  localStorage.removeItem(TOKEN_KEY);
  askForKey(error.message);
});

function askForKey(why) {
  statusLine.textContent = why;
  composer.hidden = true;
  signIn.hidden = false;
  keyField.focus();
}

function connect(token) {
  statusLine.textContent = "Connecting…";
  socket.auth = { token };
  socket.connect();
}

signIn.addEventListener("submit", (event) => {
  event.preventDefault();
  // Unlike the link's token, the API key opens everything, so the browser does not keep it.
  connect(keyField.value.trim());
  keyField.value = "";
});

composer.addEventListener("submit", (event) => {
  event.preventDefault();
  const text = textField.value;
  if (!text.trim()) return;
  if ([...text].length > MAX_CHARACTERS) {
    textField.setCustomValidity(`The limit is ${MAX_CHARACTERS.toLocaleString()} characters.`);
    return textField.reportValidity();
  }
  textField.value = "";
  add(log, "div", "bubble mine", text);
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  unsent.push({ message: { text, session_id: SESSION, client_msg_id: id }, reply: newReply() });
  log.scrollTop = log.scrollHeight;
  sendNext();
});

textField.addEventListener("input", () => textField.setCustomValidity(""));
textField.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  composer.requestSubmit();
});

function start() {
  const linked = new URLSearchParams(location.hash.slice(1)).get("token");
  if (linked) {
    localStorage.setItem(TOKEN_KEY, linked);
    history.replaceState(null, "", location.pathname);
  }
  const token = localStorage.getItem(TOKEN_KEY);
  if (token) connect(token);
  else askForKey("Not signed in");
}

addEventListener("hashchange", start);
start();
