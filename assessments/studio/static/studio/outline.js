// The list of steps, each with its number, its branches and whatever it still needs.
import { byId, element } from "../plumbline/elements.js";
import { branchInWords } from "./branches.js";
import { icon, link, tool } from "./buttons.js";
import { edgesOf, everyNode, nodesOf, takesAnAnswer } from "./draft.js";
import { dragging, makeMovable } from "./dragging.js";
import { findingsOf } from "./findings.js";
import { kindOf, numberOf, titleOf, wordsOf } from "./names.js";
import { draft } from "./store.js";

// What is on show: for each node its row, and for each owner of nodes its list.
let shown = { rows: new Map(), lists: new Map(), html: "" };

function badge(node, view) {
  const { faults, warnings } = findingsOf(node, view);
  if (view.found("stale", node?.id ?? "").length) return element("span.pl-badge.pl-failed", "Recheck");
  if (faults.some((each) => !each.is_blank)) return element("span.pl-badge.pl-failed", "To fix");
  if (faults.length) return element("span.pl-badge.pl-warning", "Unfinished");
  return warnings.length > 0 && element("span.pl-badge.pl-warning", "Check");
}

function opener(node, view, sign, ...lines) {
  return element(
    "button.studio-step",
    { type: "button", onclick: () => view.select(node), ariaCurrent: node === view.selected ? "true" : null },
    element("span.studio-sign", sign),
    element("span.studio-lines", lines),
    badge(node, view),
  );
}

function lineOf({ owner, before }) {
  const { left, width, bottom } = shown.lists.get(owner).getBoundingClientRect();
  const top = before ? shown.rows.get(before).getBoundingClientRect().top : bottom + (owner === draft.data ? 8 : -4);
  return { top, left, width };
}

function listOfSteps(owner, view, made) {
  const row = (node) => {
    const words = wordsOf(node);
    const handle = tool("drag_indicator", `Move ${titleOf(node)}`, null, { title: "Drag to move" });
    handle.classList.add("studio-handle");
    handle.setAttribute("aria-describedby", "how-to-move");
    // By keyboard, a step is added after the one that is open.
    const between = tool("add", `Add before ${titleOf(node)}`, () => view.offerKinds({ owner, before: node }), {
      tabIndex: -1,
      title: "Add here",
    });
    between.classList.add("studio-between");
    const step = opener(
      node,
      view,
      takesAnAnswer(node) ? String(numberOf(node)) : icon(kindOf(node).icon),
      node.type !== "strict" && element("span.studio-kind", kindOf(node).label),
      element(
        words ? "span.studio-words" : "span.studio-words.pl-muted",
        { dir: "auto" },
        words || "Nothing written yet",
      ),
      edgesOf(node).map((edge) => element("span.studio-branch", branchInWords(node, edge))),
    );
    const isSet = node.type === "pool" && owner === draft.data;
    const item = element(
      isSet ? "li.studio-set" : "li",
      between,
      element("div.studio-row", step, handle),
      isSet && listOfSteps(node, view, made),
    );
    makeMovable(handle, item, node, view, lineOf);
    made.rows.set(node, item);
    return item;
  };
  const list = element("ol", nodesOf(owner).map(row));
  made.lists.set(owner, list);
  return list;
}

export function drawOutline(view) {
  if (dragging.isUnderWay) return;
  const made = { rows: new Map(), lists: new Map(), html: "" };
  const empty = element("div.pl-empty", icon("quiz"), element("p", "No questions yet"));
  const contents = element(
    "div",
    opener(null, view, icon("settings"), element("span.studio-words", "Settings")),
    nodesOf(draft.data).length
      ? [
          listOfSteps(draft.data, view, made),
          link("add", "Add at the end", () => view.offerKinds({ owner: draft.data, before: null })),
        ]
      : empty,
  );
  made.html = contents.innerHTML;
  // Drawing it again under the pointer would swallow a click.
  if (made.html === shown.html && everyNode(draft.data).every((node) => shown.rows.has(node))) return;
  const focused = document.activeElement;
  const hadFocus = byId("outline").contains(focused);
  const held = [...shown.rows].find(([, row]) => row.querySelector(".studio-handle") === focused)?.[0];
  shown = made;
  byId("outline").replaceChildren(contents);
  const again = made.rows.get(held)?.querySelector(".studio-handle") ?? contents.querySelector("[aria-current]");
  if (hadFocus) again?.focus();
}

// Only the list scrolls, and not the page with the form on it.
export function scrollToOpenStep() {
  const [side, step] = [byId("side"), byId("outline").querySelector("[aria-current]")];
  if (!step) return;
  const [frame, row] = [side.getBoundingClientRect(), step.getBoundingClientRect()];
  if (row.top < frame.top || row.bottom > frame.bottom) side.scrollTop += row.top - frame.top - frame.height / 3;
}
