// Adding, moving, copying and deleting steps. A slot is a place for one: in an `owner`, `before` another or last.
import { edgesOf, everyNode, idsOf, listOf, nodesOf, ownerOf, partsOf, takesAnAnswer, unused } from "./draft.js";
import { redirect, renamePart } from "./renaming.js";

const STARTS = {
  strict: { fields: { answer: { type: "term" } } },
  flexible: { objectives: { objective: {} } },
  blueprint: { beats: { topic: {} } },
  pool: { draw: "1", nodes: [] },
};
const STEMS = { strict: "question", info: "note", flexible: "role-play", blueprint: "talk", pool: "set" };

// It is random, so that a new question never takes over the results of one that was published and then deleted.
function newId(data, type) {
  const letters = crypto.getRandomValues(new Uint8Array(6));
  const id = `${STEMS[type] ?? type}-${String.fromCharCode(...letters.map((each) => 97 + (each % 26)))}`;
  return idsOf(data).includes(id) ? newId(data, type) : id;
}

export function slotAfter(data, node, wanted = node) {
  const owner = ownerOf(data, node);
  if (owner !== data && !takesAnAnswer(wanted)) return slotAfter(data, owner);
  return { owner, before: nodesOf(owner)[nodesOf(owner).indexOf(node) + 1] ?? null };
}

// From the top of the list down, into each random set and out again.
export function slotsFor(data, node) {
  const within = (owner) => [
    ...nodesOf(owner)
      .filter((each) => each !== node)
      .flatMap((each) => [
        { owner, before: each },
        ...(owner === data && each.type === "pool" && takesAnAnswer(node) ? within(each) : []),
      ]),
    { owner, before: null },
  ];
  return within(data);
}

function put(node, { owner, before }) {
  owner.nodes = listOf(owner.nodes);
  owner.nodes.splice(before ? owner.nodes.indexOf(before) : owner.nodes.length, 0, node);
  return node;
}

function take(data, node) {
  const { nodes } = ownerOf(data, node);
  nodes.splice(nodes.indexOf(node), 1);
}

// An intake takes any earlier value of the same name without asking, so a name that is made is used only once.
export const newDetailName = (data) =>
  unused("value", ["value", ...everyNode(data).flatMap((node) => partsOf(node).map(([name]) => name))]);

export function add(data, type, slot) {
  const start = type === "intake" ? { fields: { [newDetailName(data)]: { type: "text" } } } : STARTS[type];
  const node = put({ id: newId(data, type), type, ...structuredClone(start) }, slot);
  // Whoever went straight on from the step before it now comes here.
  const previous = nodesOf(slot.owner)[nodesOf(slot.owner).indexOf(node) - 1];
  const wentOn = (edge) => edge.if == null && edge.go === (slot.before?.id ?? "end");
  if (previous?.next) previous.next = edgesOf(previous).map((edge) => (wentOn(edge) ? { go: node.id } : edge));
  return node;
}

function renameMadeDetails(data, intake) {
  for (const [old] of partsOf(intake).filter(([name]) => /^value(-\d+)?$/.test(name))) {
    const name = newDetailName(data);
    renamePart(data, intake, true, old, name);
    intake.fields = Object.fromEntries(partsOf(intake).map(([each, field]) => [each === old ? name : each, field]));
  }
}

// A question keeps its branches, since it may be only passing through a set. If it stays, a fault says so.
export function move(data, node, slot) {
  take(data, node);
  put(node, slot);
}

// The original keeps its conditions, and where it would otherwise have led, it leads to the copy.
export function duplicate(data, node) {
  const copy = structuredClone(node);
  for (const each of [copy, ...nodesOf(copy)]) each.id = newId(data, each.type);
  if (node.next) node.next = edgesOf(node).map((edge) => (edge.if == null ? { go: copy.id } : edge));
  put(copy, slotAfter(data, node));
  for (const each of [copy, ...nodesOf(copy)].filter(({ type }) => type === "intake")) renameMadeDetails(data, each);
  return copy;
}

// Branches that led to it lead to what followed it.
export function remove(data, node) {
  const { before } = slotAfter(data, node);
  const usual = edgesOf(node).find((edge) => edge.if == null);
  take(data, node);
  redirect(data, node.id, usual?.go ?? before?.id ?? "end");
}

// A pool's questions take its place, with what it handed down to them.
export function dissolve(data, pool) {
  const shared = Object.fromEntries(
    ["points", "must_pass", "thresholds"].filter((key) => key in pool).map((key) => [key, pool[key]]),
  );
  const members = nodesOf(pool).map((node) => ({ ...node, ...structuredClone(shared), ...node }));
  if (pool.next) members.at(-1).next = pool.next;
  data.nodes.splice(data.nodes.indexOf(pool), 1, ...members);
  redirect(data, pool.id, members[0].id);
  return members[0];
}
