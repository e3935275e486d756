// Moving a step by its handle, with a mouse, a finger or the arrow keys.
import { byId, element } from "../plumbline/elements.js";
import { slotAfter, slotsFor } from "./arranging.js";
import { draft } from "./store.js";

// In pixels: how far a press must move to be a drag, how near an edge the list scrolls, and by how much in a frame.
const [SLACK, EDGE, SPEED] = [4, 56, 12];
export const dragging = { isUnderWay: false };

const isSameSlot = (one, other) => one.owner === other.owner && one.before === other.before;

export function neighbouringSlot(node, by) {
  const slots = slotsFor(draft.data, node);
  return slots[slots.findIndex((slot) => isSameSlot(slot, slotAfter(draft.data, node))) + by];
}

function scrollNear(y) {
  const side = byId("side");
  const { top, bottom } = side.getBoundingClientRect();
  const by = y < Math.max(top, 0) + EDGE ? -SPEED : y > Math.min(bottom, innerHeight) - EDGE ? SPEED : 0;
  const before = side.scrollTop;
  side.scrollTop += by;
  if (side.scrollTop === before && (by < 0 ? top < 0 : bottom > innerHeight)) scrollBy(0, by);
}

/** `lineOf` gives the top, left and width that a slot has in the window. */
export function makeMovable(handle, row, node, view, lineOf) {
  handle.onkeydown = (event) => {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    if (neighbouringSlot(node, by)) view.move(node, neighbouringSlot(node, by));
  };
  handle.onpointerdown = (press) => {
    if (press.button) return;
    const marker = element("div.studio-marker");
    const grip = press.clientY - row.getBoundingClientRect().top;
    const slots = slotsFor(draft.data, node);
    let [y, target, frame] = [press.clientY, null, 0];

    function follow() {
      scrollNear(y);
      row.style.translate = "";
      const lines = slots.map((slot) => ({ slot, ...lineOf(slot) }));
      const [nearest] = lines.toSorted((a, b) => Math.abs(a.top - y) - Math.abs(b.top - y));
      target = nearest.slot;
      Object.assign(marker.style, { top: `${nearest.top}px`, left: `${nearest.left}px`, width: `${nearest.width}px` });
      const list = byId("outline").getBoundingClientRect();
      const top = Math.min(y - grip, list.bottom - row.offsetHeight);
      row.style.translate = `0 ${top - row.getBoundingClientRect().top}px`;
      frame = requestAnimationFrame(follow);
    }

    function finish(isDropped) {
      cancelAnimationFrame(frame);
      marker.remove();
      removeEventListener("keydown", cancel);
      handle.onpointermove = handle.onpointerup = handle.onpointercancel = null;
      dragging.isUnderWay = false;
      row.classList.remove("studio-lifted");
      row.style.translate = "";
      // A merge may have replaced the draft meanwhile, and the slots with it.
      const isStillThere = target && slotsFor(draft.data, node).some((slot) => isSameSlot(slot, target));
      if (isDropped && isStillThere) view.move(node, target);
      else view.redrawAround();
    }

    const cancel = (event) => event.key === "Escape" && finish(false);
    addEventListener("keydown", cancel);
    dragging.isUnderWay = true;
    handle.setPointerCapture(press.pointerId);
    handle.onpointermove = (event) => {
      y = event.clientY;
      if (!marker.isConnected && Math.abs(y - press.clientY) < SLACK) return;
      row.classList.add("studio-lifted");
      byId("editor").append(marker);
      cancelAnimationFrame(frame);
      follow();
    };
    handle.onpointerup = () => finish(true);
    handle.onpointercancel = () => finish(false);
  };
}
