// Undo and redo. A step is the draft before and after one of this window's changes, so others' changes outlive it.
import { byId } from "../plumbline/elements.js";
import { tool } from "./buttons.js";
import { everyNode } from "./draft.js";
import { renameNode } from "./renaming.js";
import { draft, isSame, replay } from "./store.js";

const [MOST_STEPS, ONE_BURST] = [300, 1500];
const [done, undone] = [[], []];
let last = structuredClone(draft.data);

export function startUndoing(view) {
  const undo = tool("undo", "Undo", () => take(done, undone), { title: "Undo (Ctrl+Z)" });
  const redo = tool("redo", "Redo", () => take(undone, done), { title: "Redo (Ctrl+Shift+Z)" });
  const enable = () => {
    undo.disabled = !done.length;
    redo.disabled = !undone.length;
  };

  function record() {
    if (isSame(last, draft.data)) return;
    const [step, input] = [done.at(-1), document.activeElement];
    const isBurst = input.matches("textarea, [type=text]") && step?.input === input && Date.now() - step.at < ONE_BURST;
    const from = isBurst ? done.pop().to : last;
    last = structuredClone(draft.data);
    done.push({ from: last, to: from, node: view.selected?.id, input, at: Date.now() });
    done.splice(0, done.length - MOST_STEPS);
    undone.length = 0;
    enable();
  }

  async function take(steps, others) {
    // A name takes effect only once its box is left.
    const input = /** @type {HTMLElement} */ (document.activeElement);
    input.blur();
    input.focus();
    record();
    const step = steps.at(-1);
    if (!step || !(await replay(step.from, step.to))) return;
    others.push({ ...steps.pop(), from: step.to, to: step.from, input: null });
    view.show(step.node);
    enable();
  }

  // Once the event is over, since one action may change several keys.
  draft.onChanged = () => setTimeout(record);
  draft.onRenamed = (old, id) => {
    for (const step of [...done, ...undone]) {
      if (step.node === old) step.node = id;
      for (const data of [step.from, step.to])
        for (const node of everyNode(data).filter((each) => each.id === old)) renameNode(data, node, id);
    }
  };
  draft.onReplaced.push(() => (last = structuredClone(draft.data)));
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) take(undone, done);
    else take(done, undone);
  });
  byId("undoing").replaceChildren(undo, redo);
  enable();
}
