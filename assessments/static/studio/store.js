// The draft in the browser. It saves itself, and the server merges it with what others have saved.
import { byId, element } from "../plumbline/elements.js";

export const given = JSON.parse(byId("given").textContent);
export const draft = { data: given.data, onSaved() {}, onReplaced() {} };
const { call: route, csrf } = byId("editor").dataset;
const PAUSE = 500;
let base = structuredClone(draft.data);
let timer, saving;

export async function call(action, more = {}) {
  const response = await fetch(route, { method: "POST", headers: { "X-CSRFToken": csrf }, body: JSON.stringify({ action, ...more }) });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  throw Object.assign(new Error(answer?.detail ?? "You may have been signed out. Sign in again in another tab."), { code: answer?.code });
}

// Keys in any order, since the server keeps the order that the YAML has.
const canonical = (value) => JSON.stringify(value, (_, each) => (each?.constructor === Object ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => a.localeCompare(b))) : each));
const isUnsaved = () => canonical(base) !== canonical(draft.data);

export function changed() {
  byId("saving").textContent = "Saving…";
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE);
}

function trouble(...contents) {
  byId("trouble").replaceChildren(...contents);
  byId("trouble").hidden = !contents.length;
}

export async function save(side = "") {
  while (saving) await saving;
  saving = send(side).finally(() => (saving = null));
  return saving;
}

async function send(side) {
  const sent = structuredClone(draft.data);
  try {
    const { data } = await call("save", { base, data: sent, side });
    const isMerged = canonical(data) !== canonical(sent);
    // If typing went on meanwhile, the next save merges again, from what was sent.
    base = sent;
    if (isMerged && !isUnsaved()) {
      [base, draft.data] = [structuredClone(data), data];
      draft.onReplaced();
    }
    trouble();
    byId("saving").textContent = isUnsaved() ? "Saving…" : "Saved";
    draft.onSaved();
    return true;
  } catch (fault) {
    const button = (words, side) => element("button.pl-button.pl-quiet.pl-small", { onclick: () => save(side) }, words);
    const choices = fault.code === "edit_clash" ? [button("Keep mine", "mine"), button("Take theirs", "theirs")] : [button("Try again", "")];
    trouble(element("span", `Not saved. ${fault instanceof TypeError ? "The service can't be reached." : fault.message}`), ...choices);
    byId("saving").textContent = "Not saved";
    return false;
  }
}

addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());
addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]");
  if (!link || !isUnsaved() || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (await save()) location = link.href;
});
