// What a worker has: its tools, and its machine's resources.
import { h } from "../common/dom.js";
import { get, Poll, post } from "./api.js";
import { anyOf, badge, counted, filters, frame, input, keptFilters, labelled, quiet, refill, Table, valuesOf } from "./parts.js";

const TIERS = {
  open: "runs at once",
  restricted: "is paced, and the user is told",
  critical: "waits for an operator",
  blocked: "is never offered",
};
const EXAMPLES = ["running containers", "broken", "listening ports", "unused volumes"];

export function toolsView() {
  let tools = [];
  const table = new Table("Tools", {
    Tool: (tool) => [h("code.name", {}, tool.name), h("p.quiet", {}, tool.description)],
    Group: (tool) => tool.group,
    Tier: (tool) => badge(tool.tier),
    Reach: (tool) => [badge(tool.reach), tool.reach === "external" && [" ", quiet(tool.destination)]],
    "Lowest role": (tool) => tool.role,
  });
  const form = filters("Tools", draw, labelled("Search", input("text", { placeholder: "Name, group or description" })), labelled("Tier", anyOf("tier", Object.keys(TIERS))));
  const legend = h("ul.legend", {}, Object.entries(TIERS).map(([tier, meaning]) => h("li", {}, badge(tier), " ", meaning)));
  const { element, trouble } = frame("Tools", "What the agent may call, and on whose behalf.", form, legend, table.element);

  function draw() {
    const { text, tier } = valuesOf(form);
    const fits = (tool) => (!tier || tool.tier === tier) && Object.values(tool).join(" ").toLowerCase().includes(text.toLowerCase());
    table.show(tools.filter(fits), (tool) => tool.name, tools.length ? "Nothing matches." : "Tools are switched off.");
  }

  function show(reply) {
    tools = reply.tools.sort((a, b) => a.group.localeCompare(b.group) || a.name.localeCompare(b.name));
    draw();
  }

  return { element, poll: new Poll({ seconds: 60, load: () => get("tools"), show, trouble }) };
}

export function machineView() {
  let asked = { query: keptFilters.of("Machine").query ?? "", use_ai: false };
  const table = new Table("Resources", {
    Name: (node) => h("code.name", {}, node.name),
    Kind: (node) => node.type,
    Status: (node) => node.status && badge(node.status),
    Ports: (node) => node.ports.join(", "),
    Detail: (node) => quiet(node.detail),
  });
  const field = input("query", { placeholder: "What is on 8080?", maxLength: 1000, value: asked.query });
  const search = (query) => {
    field.value = query;
    asked = { query, use_ai: true };
    keptFilters.set("Machine", { query });
    refill(reading, "Looking…");
    poll.now();
  };
  const onsubmit = (event) => {
    event.preventDefault();
    search(field.value);
  };
  const form = h("form.filters.wide", { role: "search", onsubmit }, labelled("Filter in plain words", field), h("button.button.primary", {}, "Filter"));
  const example = (query, label = query) => h("button.chip", { type: "button", onclick: () => search(query) }, label);
  const examples = h("div.examples", { role: "group", ariaLabel: "Examples" }, example("", "everything"), EXAMPLES.map((query) => example(query)));
  const [reading, notice] = [h("p.reading", { role: "status" }), h("p.notice")];
  const about = "Projects, containers, ports and processes, as a worker sees them.";
  const { element, trouble } = frame("Machine", about, form, examples, notice, reading, table.element);

  function show(reply) {
    // A model is asked once for each search, and never by a timer.
    asked.use_ai = reply.mode === "ai";
    if (asked.use_ai) poll.stop();
    refill(notice, reply.notice);
    refill(reading, readingOf(reply));
    table.show(reply.nodes, (node) => node.id, "Nothing matches.");
  }

  const poll = new Poll({ seconds: 30, load: () => post("resources", asked), show, trouble });
  return { element, poll };
}

function readingOf({ plan, mode, nodes, matched_node_ids: all }) {
  const parts = {
    resource_types: "kind", statuses: "status", ports: "port", port_ranges: "ports", terms: "named",
    excluded_terms: "not", excluded_types: "not kind", excluded_statuses: "not status", excluded_port_ranges: "not ports",
  };
  const worded = (value) => (Array.isArray(value) ? [...new Set(value)].join("–") : value);
  const fieldsOf = (one) => Object.entries(parts).filter(([key]) => one[key]?.length).map(([key, name]) => `${name} ${one[key].map(worded).join(", ")}`);
  const read = [plan, ...(plan.alternatives ?? [])].map((one) => fieldsOf(one).join("; ")).filter(Boolean);
  const found = counted(all.length, "resource") + (all.length > nodes.length ? `, of which ${nodes.length} are shown` : "");
  return read.length ? `${found}. ${mode === "ai" ? "The model read that" : "Read"} as: ${read.join(". Or: ")}.` : `${found}.`;
}
