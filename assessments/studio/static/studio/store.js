// The draft in the browser. It saves itself, and the server merges it with what others have saved.
import { byId, element } from "../plumbline/elements.js";
import { csrfToken } from "../plumbline/kept.js";
import { everyNode, idsOf, unused } from "./draft.js";
import { renameNode } from "./renaming.js";

export const given = JSON.parse(byId("given").textContent);
export const draft = { data: given.data, onChanged() {}, onSaved() {}, onRenamed(_old, _id) {}, onReplaced: [] };
const { call: route, csrf } = byId("editor").dataset;
const PAUSE = 500;
let base = structuredClone(draft.data);
let timer, saving;
const awaited = new Set();

export async function call(action, more = {}) {
  const response = await fetch(route, {
    method: "POST",
    headers: { "X-CSRFToken": csrfToken(csrf) },
    body: JSON.stringify({ action, ...more }),
  });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  throw Object.assign(new Error(answer?.detail ?? "You may have been signed out. Sign in again in another tab."), {
    code: answer?.code,
    causes: answer?.causes,
  });
}

// For slow calls, of which only the newest matters. Many at once would leave the browser no connection to save by.
export function newestOnly(action) {
  let [last, turns] = [Promise.resolve(null), 0];
  return (more = {}) => {
    const turn = ++turns;
    last = last.then(() => (turn === turns ? call(action, more) : {})).catch((fault) => ({ fault }));
    return last;
  };
}

// Keys in any order, since the server keeps the order that the YAML has.
const canonical = (value) =>
  JSON.stringify(value, (_, each) =>
    each?.constructor === Object
      ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => a.localeCompare(b)))
      : each,
  );
export const isSame = (one, other) => canonical(one) === canonical(other);
const isUnsaved = () => !isSame(base, draft.data);

function replace(data) {
  draft.data = structuredClone(data);
  for (const listener of draft.onReplaced) listener();
}

// Makes the change that leads from one state of the draft to another. If it has moved on since, the server merges.
export async function replay(from, to) {
  if (!isSame(draft.data, from)) {
    if (!(await save())) return false;
    base = structuredClone(from);
  }
  replace(to);
  changed();
  return true;
}

// Someone else has added nodes with the same ids as new ones here.
function giveWay(taken) {
  const known = idsOf(base);
  const clashing = everyNode(draft.data).filter(({ id }) => taken.includes(id) && !known.includes(id));
  for (const node of clashing) {
    const free = unused(node.id, [...taken, ...idsOf(draft.data)]);
    draft.onRenamed(node.id, free);
    renameNode(draft.data, node, free);
  }
  for (const listener of draft.onReplaced) listener();
  return clashing.length > 0;
}

export function changed() {
  byId("saving").textContent = "Saving…";
  draft.onChanged();
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE);
}

function trouble(...contents) {
  byId("trouble").replaceChildren(...contents);
  byId("trouble").hidden = !contents.length;
}

// Nothing is saved while this work, which is going to change the draft, is under way.
export function holdSaving(work) {
  awaited.add(work);
  return work.finally(() => awaited.delete(work));
}

export async function save(side = "") {
  while (awaited.size) await Promise.allSettled(awaited);
  while (saving) await saving;
  saving = send(side).finally(() => (saving = null));
  return saving;
}

async function send(side) {
  const sent = structuredClone(draft.data);
  try {
    const { data } = await call("save", { base, data: sent, side });
    const isMerged = !isSame(data, sent);
    // If typing went on meanwhile, the next save merges again, from what was sent.
    base = sent;
    if (isMerged && !isUnsaved()) {
      base = data;
      replace(data);
    }
    trouble();
    byId("saving").textContent = isUnsaved() ? "Saving…" : "Saved";
    draft.onSaved();
    return true;
  } catch (fault) {
    if (fault.code === "id_taken" && giveWay(fault.causes)) return send(side);
    const button = (words, side) => element("button.pl-button.pl-quiet.pl-small", { onclick: () => save(side) }, words);
    const choices =
      fault.code === "edit_clash"
        ? [button("Keep mine", "mine"), button("Take theirs", "theirs")]
        : [button("Try again", "")];
    trouble(
      element("span", `Not saved. ${fault instanceof TypeError ? "The service can't be reached." : fault.message}`),
      ...choices,
    );
    byId("saving").textContent = "Not saved";
    return false;
  }
}

addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());
addEventListener("click", async (event) => {
  const link = /** @type {Element} */ (event.target).closest("a");
  if (!link?.href || !(isUnsaved() || awaited.size) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (await save()) location.href = link.href;
});
