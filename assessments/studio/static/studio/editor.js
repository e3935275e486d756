// The form editor: the graph at the side, and the form of whichever node is chosen.
import { byId, element } from "../plumbline/elements.js";
import { everyNode, idsOf, isMapping, listOf, nodesOf, ownerOf, unused } from "./draft.js";
import { form } from "./forms.js";
import { button } from "./inputs.js";
import { drawPassages } from "./passages.js";
import { drawPicture } from "./picture.js";
import { redirect } from "./renaming.js";
import { drawStale } from "./stale.js";
import { call, changed, draft, given } from "./store.js";
import { startUndoing } from "./undoing.js";

/** @typedef {HTMLElement & { redraw(): void }} Redrawable */

const STARTS = {
  strict: { fields: { answer: { type: "term" } } },
  flexible: { objectives: { objective: {} } },
  blueprint: { beats: { beat: {} } },
  intake: { fields: { value: { type: "text" } } },
  pool: { draw: "1", nodes: [] },
};
const byName = (id) => everyNode(draft.data).find((node) => node.id === id) ?? null;
let checks = 0;

const view = {
  selected: byName(decodeURIComponent(location.hash.slice(1))),
  report: {},
  check,
  found: (part, id) => (Object.hasOwn(view.report[part] ?? {}, id) ? view.report[part][id] : []),
  remember: () => history.replaceState(null, "", `#${encodeURIComponent(view.selected?.id ?? "")}`),

  select(node) {
    view.selected = node;
    view.remember();
    view.redraw();
    byId("heading").querySelector("h2").focus();
  },

  show(id) {
    view.selected = byName(id);
    view.remember();
    view.redraw();
  },

  // The focus goes back to the control that is in the same place, unless a key would then press another button.
  redraw() {
    const controls = () =>
      /** @type {HTMLInputElement[]} */ ([...byId("form").querySelectorAll("input, select, textarea, button")]);
    const focused = /** @type {HTMLInputElement} */ (document.activeElement);
    const place = controls().indexOf(focused);
    const node = view.selected;
    byId("heading").replaceChildren(...heading(node));
    byId("form").replaceChildren(
      ...form(
        node ? (given.controls.nodes[node.type]?.controls ?? []) : given.controls.settings,
        node ?? draft.data,
        view,
      ),
    );
    const next = controls()[place];
    const isAlike =
      next &&
      next.type === focused.type &&
      (next.type !== "button" || (next.textContent === focused.textContent && !next.ariaLabel));
    if (place >= 0) (isAlike ? next : byId("form")).focus();
    if (isAlike && focused.selectionStart != null) next.setSelectionRange(focused.selectionStart, focused.selectionEnd);
    drawAround();
  },

  redrawAfter(control) {
    const siblings = [...control.parentElement.children];
    for (const each of siblings.slice(siblings.indexOf(control) + 1)) each.redraw?.();
  },

  redrawBranches: () => /** @type {Redrawable} */ (byId("branches"))?.redraw(),

  add(type, owner = draft.data) {
    const name = given.controls.nodes[type].label.toLowerCase().replace(" ", "-");
    const node = { id: unused(name, idsOf(draft.data)), type, ...structuredClone(STARTS[type]) };
    if (!Array.isArray(owner.nodes)) owner.nodes = [];
    const after = owner.nodes.findIndex(
      (each) => each === view.selected || nodesOf(each ?? {}).includes(view.selected),
    );
    owner.nodes.splice(after < 0 ? owner.nodes.length : after + 1, 0, node);
    changed();
    view.select(node);
    /** @type {HTMLElement} */ (byId("form").querySelector("textarea, input")).focus();
  },

  move(node, owner) {
    const from = ownerOf(draft.data, node);
    from.nodes.splice(from.nodes.indexOf(node), 1);
    if (owner?.type === "pool") delete node.next;
    if (owner)
      owner.nodes = listOf(owner.nodes).toSpliced(
        owner === draft.data ? owner.nodes.indexOf(from) + 1 : Infinity,
        0,
        node,
      );
    changed();
    view.select(owner ? view.selected : null);
  },

  // A pool's questions take its place, with what it handed down to them.
  dissolve(pool) {
    const shared = Object.fromEntries(
      ["points", "must_pass", "thresholds"].filter((key) => key in pool).map((key) => [key, pool[key]]),
    );
    const members = nodesOf(pool).map((node) => ({ ...node, ...structuredClone(shared), ...node }));
    if (pool.next) members.at(-1).next = pool.next;
    draft.data.nodes.splice(draft.data.nodes.indexOf(pool), 1, ...members);
    redirect(draft.data, pool.id, members[0].id);
    changed();
    view.select(members[0]);
  },

  async suggestKey({ target }) {
    const node = view.selected;
    const fields = Object.values(isMapping(node.fields) ? node.fields : {});
    if (fields.some((field) => field?.expect) && !confirm("Replace the key that is there?")) return;
    target.disabled = true;
    try {
      Object.assign(
        node,
        await call("key", {
          question: String(node.ask ?? ""),
          options: fields.flatMap((field) => listOf(field?.options)),
        }),
      );
      changed();
      view.redraw();
    } catch (fault) {
      target.parentElement.querySelector("[role=alert]")?.remove();
      target.after(element("span", { role: "alert" }, fault.message));
      target.disabled = false;
    }
  },
};

function heading(node) {
  const title = element(
    "h2",
    { tabIndex: -1 },
    node ? (given.controls.nodes[node.type]?.label ?? "A node of no known type") : "Settings",
  );
  if (!node) return [title];
  const owner = ownerOf(draft.data, node);
  const place = owner.nodes.indexOf(node);
  const shift = (words, by) => {
    const onclick = () => {
      owner.nodes.splice(place + by, 0, ...owner.nodes.splice(place, 1));
      changed();
      view.redraw();
      [...byId("heading").querySelectorAll("button")].find((each) => each.textContent === words).focus();
    };
    return button(words, onclick, { disabled: !(place + by in owner.nodes) });
  };
  const remove = nodesOf(node).length
    ? button("Delete the pool, and keep its questions", () => view.dissolve(node))
    : button("Delete", () => confirm(`Delete “${node.id}”?`) && view.move(node, null));
  return [
    title,
    element(
      "div.pl-row",
      shift("Move up", -1),
      shift("Move down", 1),
      owner !== draft.data && button("Take out of the pool", () => view.move(node, draft.data)),
      remove,
    ),
  ];
}

function drawAround() {
  const id = view.selected?.id ?? "";
  const notices = (part, tone) =>
    view.found(part, id).map((words) => element(`p.pl-notice.pl-${tone}`, words[0].toUpperCase() + words.slice(1)));
  byId("findings").replaceChildren(...notices("faults", "failed"), ...notices("warnings", "warning"));
  drawStale(view.selected, view.found("stale", id), view);
  drawPicture(view);
  drawPassages(view.selected, view);
}

async function check() {
  const mine = ++checks;
  drawPicture(view);
  const report = await call("check").catch((fault) => ({
    warnings: { "": [`The draft could not be checked. ${fault.message}`] },
  }));
  if (mine !== checks) return;
  view.report = report;
  drawAround();
}

draft.onSaved = check;
draft.onReplaced.push(() => view.show(view.selected?.id));
startUndoing(view);
const adders = Object.entries(given.controls.nodes).map(([type, { label }]) =>
  button(`+ ${label}`, () => view.add(type), { ariaLabel: `Add: ${label}` }),
);
byId("adding").replaceChildren(...adders);
view.redraw();
check();
