// The console's page: signing in, moving between views, and saying when the gateway is gone.
import { fill, h, icon } from "../common/dom.js";
import { timeOf } from "../common/language.js";
import { onSignedOut, signOut } from "../common/link.js";
import { credential, get, Poll } from "./api.js";
import { deskView, notifyOfVisitor } from "./desk.js";
import { insightsView } from "./insights/view.js";
import { auditView, runsView } from "./logs.js";
import { machineView, toolsView } from "./inventory.js";
import { overviewView } from "./overview.js";
import { counted, keptFilters, refill, steadily } from "./parts.js";
import { closeTrace } from "./trace.js";

const PULSE_SECONDS = 3;
const ids = ["door", "sign-in", "key", "why", "console", "views", "outage", "news", "sign-out"];
const [door, signIn, keyField, why, page, stage, outage, news, exit] = ids.map((id) => document.getElementById(id));
const nav = page.querySelector("nav");
const counts = { overview: h("span.count"), desk: h("span.count") };
let views, current, heardAt, waiting, visitors;

const pulse = new Poll({ seconds: PULSE_SECONDS, lazy: false, load, show, trouble });

async function load() {
  const state = await get("overview");
  return views?.overview.completed(state) ?? state;
}

function show(state) {
  if (!views) enter();
  heardAt = new Date();
  views.overview.show(state);
  const each = { overview: state.approvals.length, desk: state.visitors_waiting };
  for (const [name, some] of Object.entries(each)) refill(counts[name], some > 0 && [String(some), h("span.unseen", {}, " waiting")]);
  if (each.desk > visitors) notifyOfVisitor();
  visitors = each.desk;
  const count = each.overview + each.desk;
  if (count !== waiting) fill(news, count > waiting && `${counted(count, "request")} waiting.`);
  waiting = count;
  document.title = `${count ? `(${count}) ` : ""}Sordino console`;
}

function trouble(error) {
  if (!views) return error && askForKey(error.message);
  page.classList.toggle("stale", Boolean(error));
  const said = error && [icon("alert"), `${error.message} This is how things stood at ${timeOf(heardAt)}. Trying again…`];
  steadily(() => refill(outage, said));
}

function enter() {
  views = { overview: overviewView(() => pulse.now()), desk: deskView(() => pulse.now()), insights: insightsView(), runs: runsView(), audit: auditView(), tools: toolsView(), machine: machineView() };
  fill(nav, Object.entries(views).map(([name, view]) => h("a", { href: `#${name}` }, view.element.dataset.view, counts[name])));
  [door.hidden, page.hidden] = [true, false];
  route();
}

function route() {
  const name = Object.hasOwn(views, location.hash.slice(1)) ? location.hash.slice(1) : "overview";
  closeTrace();
  current?.poll?.stop();
  current = views[name];
  for (const link of nav.children) link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  fill(stage, current.element);
  scrollTo(0, 0);
  current.element.querySelector("h1").focus({ preventScroll: true });
  current.poll?.now();
}

function askForKey(reason = "") {
  [door.hidden, page.hidden] = [false, true];
  refill(why, reason);
  keyField.focus();
}

/** Nothing that was shown stays in the page. */
function leave(reason, { hasLapsed = false } = {}) {
  credential.forget();
  keptFilters.drop();
  pulse.stop();
  current?.poll?.stop();
  closeTrace();
  fill(stage);
  if (!hasLapsed) views?.desk.leave();
  views = current = waiting = visitors = undefined;
  document.title = "Sordino console";
  askForKey(reason);
}

async function start() {
  const isLink = location.hash.startsWith("#token=");
  const whyNot = await credential.recall();
  if (whyNot !== null) askForKey(whyNot);
  else if (views && !isLink) route();
  else pulse.now();
}

credential.onRefused = (reason) => leave(reason, { hasLapsed: true });
onSignedOut(leave);
exit.addEventListener("click", async () => {
  const told = signOut();
  leave();
  refill(why, await told);
});
signIn.addEventListener("submit", (event) => {
  event.preventDefault();
  credential.use(keyField.value.trim());
  keyField.value = "";
  pulse.now();
});
addEventListener("hashchange", start);
document.addEventListener("visibilitychange", () => views && !document.hidden && pulse.now());
start();
