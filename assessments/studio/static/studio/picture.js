// The graph: a node to a row, with arcs at the side for branches, and what publishing would refuse marked on each.
import { byId, element } from "../plumbline/elements.js";
import { conditionOf, edgesOf, nodesOf, wordsOf } from "./draft.js";
import { draft, given } from "./store.js";

const [GUTTER, LANE] = [44, 10];
let links = [];

function svg(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

function box(node, { selected, select, found }) {
  const id = node?.id ?? "";
  const [stale, faults, warnings] = ["stale", "faults", "warnings"].map((part) => found(part, id).length);
  const mark = stale
    ? element("span.pl-badge.pl-failed", "stale key")
    : faults
      ? element("span.pl-badge.pl-failed", `${faults} error${faults > 1 ? "s" : ""}`)
      : warnings && element("span.pl-badge.pl-warning", "warning");
  const edges = node ? edgesOf(node) : [];
  const made = element(
    "button.pl-node",
    { type: "button", onclick: () => select(node), ariaCurrent: node === selected ? "true" : null },
    element(
      "span.pl-row.pl-spread",
      element("span.pl-kind", node ? `${given.controls.nodes[node.type]?.label ?? "Unknown"} · ${id}` : "Settings"),
      mark,
    ),
    element("span.pl-words", (node ? wordsOf(node) : String(draft.data.title ?? "")) || "Nothing yet"),
    edges.map((edge) =>
      element("span.pl-branch", `${edges.length > 1 || edge.if ? conditionOf(edge) : "then"} → ${edge.go}`),
    ),
  );
  Object.assign(made.dataset, { type: node?.type ?? "settings", faulty: Boolean(faults || stale) });
  return made;
}

export function drawPicture(view) {
  const nodes = nodesOf(draft.data);
  const rows = nodes.map((node) =>
    node.type === "pool"
      ? element(
          "div.pl-pool",
          [node, ...nodesOf(node)].map((each) => box(each, view)),
        )
      : box(node, view),
  );
  const [start, end] = [box(null, view), element("p.pl-end", "End")];
  const places = new Map([["end", nodes.length], ...nodes.map((node, place) => [node.id, place])]);
  const all = [...rows, end];
  const targets = (node, place) => (node.next ? edgesOf(node).map((edge) => places.get(edge.go)) : [place + 1]);
  links = nodes.flatMap((node, from) =>
    [...new Set(targets(node, from))]
      .filter((to) => to !== undefined)
      .map((to) => ({ from, to, one: all[from], other: all[to] })),
  );
  links.push({ from: -1, to: 0, one: start, other: all[0] });
  const hadFocus = byId("picture").contains(document.activeElement);
  byId("picture").replaceChildren(svg("svg", { "aria-hidden": "true" }), start, ...all);
  if (hadFocus) /** @type {HTMLElement} */ (byId("picture").querySelector("[aria-current]"))?.focus();
  drawLinks();
}

function drawLinks() {
  const lanes = [];
  const paths = links
    .toSorted((a, b) => Math.abs(a.to - a.from) - Math.abs(b.to - b.from))
    .map(({ from, to, one, other }) => {
      const [bottom, top] = [one.offsetTop + one.offsetHeight, other.offsetTop];
      if (to === from + 1) return svg("path", { d: `M${GUTTER + 22} ${bottom}V${top}m-4 -5l4 5l4 -5` });
      const [low, high] = [Math.min(from, to), Math.max(from, to)];
      let lane = lanes.findIndex((spans) => spans.every(([a, b]) => b <= low || a >= high));
      if (lane < 0) lane = lanes.push([]) - 1;
      lanes[lane].push([low, high]);
      const x = Math.max(2, GUTTER - 14 - lane * LANE);
      return svg("path", {
        d: `M${GUTTER} ${bottom - 12}H${x}V${top + 14}H${GUTTER}m-5 -4l5 4l-5 4`,
        class: to > from ? "pl-arc" : "pl-backward",
      });
    });
  byId("picture")
    .querySelector("svg")
    ?.replaceChildren(...paths);
}

new ResizeObserver(drawLinks).observe(byId("picture"));
