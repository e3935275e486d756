// The form editor: the list of steps at the side, and the form of whichever is open.
import { byId, element } from "../plumbline/elements.js";
import * as arranging from "./arranging.js";
import { icon, tool } from "./buttons.js";
import { everyNode, nodesOf, ownerOf, takesAnAnswer } from "./draft.js";
import { neighbouringSlot } from "./dragging.js";
import { drawFindings, goToBox } from "./findings.js";
import { form } from "./forms.js";
import { kindOf, numberOf, titleOf } from "./names.js";
import { drawOutline, scrollToOpenStep } from "./outline.js";
import { drawPassages } from "./passages.js";
import { drawStale } from "./stale.js";
import { changed, draft, given, newestOnly } from "./store.js";
import { startUndoing } from "./undoing.js";

const byName = (id) => everyNode(draft.data).find((node) => node.id === id) ?? null;
const announce = (words) => (byId("news").textContent = words);
// A phone has room for either the list or the form.
const showOnAPhone = (part) => (byId("editor").dataset.showing = part);
const askToCheck = newestOnly("check");
let checks = 0;

const view = {
  selected: null,
  // The id of the step that something has just been added to.
  fresh: null,
  report: {},
  check,
  found: (part, id) => (Object.hasOwn(view.report[part] ?? {}, id) ? view.report[part][id] : []),
  remember: () => history.replaceState(null, "", view.selected ? `#${encodeURIComponent(view.selected.id)}` : "#/"),
  hush: () => (view.fresh = view.selected?.id),

  select(node) {
    view.selected = node;
    if (node?.id !== view.fresh) view.fresh = null;
    view.remember();
    view.redraw();
    showOnAPhone("form");
    scrollToOpenStep();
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
      ...form(node ? kindOf(node).controls : given.controls.settings, node ?? draft.data, view),
    );
    const next = controls()[place];
    const isAlike =
      next &&
      next.type === focused.type &&
      (next.type !== "button" || (next.textContent === focused.textContent && !next.ariaLabel));
    if (place >= 0) (isAlike ? next : byId("form")).focus({ preventScroll: true });
    if (isAlike && focused.selectionStart != null) {
      // The draft doesn't hold the space that was typed last.
      if (next.value === focused.value.trim()) next.value = focused.value;
      next.setSelectionRange(focused.selectionStart, focused.selectionEnd);
    }
    view.redrawAround();
  },

  // Once the focus has reached the next box.
  redrawSoon: () => setTimeout(view.redraw),

  redrawAfter(control) {
    const siblings = [...control.parentElement.children];
    for (const each of siblings.slice(siblings.indexOf(control) + 1)) each.redraw?.();
  },

  redrawAround() {
    drawFindings(view);
    drawStale(view.selected, view.found("stale", view.selected?.id ?? ""), view);
    drawOutline(view);
    drawPassages(view.selected, view);
  },

  add(type, slot = null) {
    const here = view.selected && arranging.slotAfter(draft.data, view.selected, { type });
    const node = arranging.add(draft.data, type, slot ?? here ?? { owner: draft.data, before: null });
    view.fresh = node.id;
    changed();
    view.select(node);
    /** @type {HTMLElement} */ (byId("form").querySelector("textarea, input")).focus();
  },

  offerKinds(slot = null) {
    const dialog = /** @type {HTMLDialogElement} */ (byId("kinds"));
    const offer = ([type, { label, icon: glyph, purpose }]) => {
      const onclick = () => {
        dialog.close();
        // A merge may have replaced the draft while the dialog was open.
        const before = slot?.before ? byName(slot.before.id) : null;
        view.add(type, slot && { owner: ownerOf(draft.data, before), before });
      };
      return element(
        "button",
        { type: "button", onclick },
        icon(glyph),
        element("strong", label),
        element("span.pl-muted", purpose),
      );
    };
    /** @type {(entry: [string, unknown]) => boolean} */
    const fits = ([type]) => slot?.owner.type !== "pool" || takesAnAnswer({ type });
    byId("kind-list").replaceChildren(...Object.entries(given.controls.nodes).filter(fits).map(offer));
    dialog.showModal();
    byId("kind-list").querySelector("button").focus();
  },

  move(node, slot) {
    arranging.move(draft.data, node, slot);
    changed();
    view.redraw();
    announce(`Moved${slot.owner === draft.data ? "" : ", in a random set"}: ${titleOf(node)}`);
  },
};

function remove(node) {
  const steps = everyNode(draft.data);
  const neighbour = steps[steps.indexOf(node) + 1] ?? steps[steps.indexOf(node) - 1] ?? null;
  announce(`Deleted: ${titleOf(node)}`);
  if (nodesOf(node).length) view.select(arranging.dissolve(draft.data, node));
  else {
    arranging.remove(draft.data, node);
    view.select(neighbour);
  }
  changed();
}

function heading(node) {
  const number = node && takesAnAnswer(node) && numberOf(node);
  const words = !node
    ? "Settings"
    : node.type === "strict"
      ? `Question ${number}`
      : `${number ? `${number}. ` : ""}${kindOf(node).label}`;
  const title = element("h2", { tabIndex: -1 }, words);
  if (!node) return [title];
  const shift = (glyph, label, by) => {
    const onclick = () => {
      view.move(node, neighbouringSlot(node, by));
      const again = /** @type {HTMLButtonElement} */ (byId("heading").querySelector(`[aria-label="${label}"]`));
      (again.disabled ? byId("heading").querySelector("h2") : again).focus();
    };
    return tool(glyph, label, onclick, { disabled: !neighbouringSlot(node, by) });
  };
  const duplicate = () => {
    view.select(arranging.duplicate(draft.data, node));
    changed();
  };
  return [
    title,
    shift("arrow_upward", "Move up", -1),
    shift("arrow_downward", "Move down", 1),
    tool("content_copy", "Duplicate", duplicate),
    tool("delete", nodesOf(node).length ? "Delete the set, and keep its questions" : "Delete", () => remove(node)),
  ];
}

async function check() {
  const mine = ++checks;
  drawOutline(view);
  const report = await askToCheck();
  if (mine !== checks) return;
  view.report = report;
  view.redrawAround();
}

// The address names a step, and after a slash one of its boxes. The settings have the empty name.
function openAddress() {
  const [id, box] = location.hash.slice(1).split("/").map(decodeURIComponent);
  view.selected = location.hash ? byName(id) : (everyNode(draft.data)[0] ?? null);
  showOnAPhone(location.hash ? "form" : "list");
  view.redraw();
  scrollToOpenStep();
  if (box) goToBox(box);
}

draft.onSaved = check;
draft.onReplaced.push(() => view.show(view.selected?.id));
startUndoing(view);
// A press before now would be lost, and what was typed next would overwrite the open question.
Object.assign(byId("add-question"), { disabled: false, onclick: () => view.add("strict") });
Object.assign(byId("add-other"), { disabled: false, onclick: () => view.offerKinds() });
byId("back").onclick = () => {
  showOnAPhone("list");
  /** @type {HTMLElement} */ (byId("outline").querySelector("[aria-current]")).focus();
};
byId("form").addEventListener("input", ({ target }) => {
  if (/** @type {Element} */ (target).closest(".studio-prompt")) drawOutline(view);
});
addEventListener("hashchange", openAddress);
openAddress();
check();
