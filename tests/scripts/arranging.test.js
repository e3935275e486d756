import assert from "node:assert/strict";
import { test } from "node:test";
import * as arranging from "../../assessments/studio/static/studio/arranging.js";

const question = (id, more = {}) => ({ id, type: "strict", ...more });
const order = ({ nodes }) => nodes.map((node) => (node.nodes ? `(${order(node)})` : node.id)).join(" ");
const withASet = (first) => ({ nodes: [first, { id: "set", type: "pool", nodes: [question("b")] }, question("c")] });

function everyOrder(first) {
  const data = withASet(first);
  return arranging.slotsFor(data, first).map((slot) => {
    arranging.move(data, first, slot);
    return order(data);
  });
}

test("a question goes down the list, into a random set and out of it", () => {
  assert.deepEqual(everyOrder(question("a")), ["a (b) c", "(a b) c", "(b a) c", "(b) a c", "(b) c a"]);
});

test("a note never goes into a random set", () => {
  assert.deepEqual(everyOrder({ id: "a", type: "info" }), ["a (b) c", "(b) a c", "(b) c a"]);
  const data = withASet(question("a"));
  const slot = arranging.slotAfter(data, data.nodes[1].nodes[0], { type: "info" });
  assert.deepEqual([slot.owner, slot.before.id], [data, "c"]);
});

test("a new question never takes the id of one that was deleted", () => {
  const data = { nodes: [] };
  const first = arranging.add(data, "strict", { owner: data, before: null });
  arranging.remove(data, first);
  assert.notEqual(arranging.add(data, "strict", { owner: data, before: null }).id, first.id);
});

test("a branch to a deleted question leads to what followed it", () => {
  const data = {
    nodes: [question("a", { next: [{ if: "correct", go: "b" }, { go: "end" }] }), question("b"), question("c")],
  };
  arranging.remove(data, data.nodes[1]);
  assert.deepEqual(data.nodes[0].next, [{ if: "correct", go: "c" }, { go: "end" }]);
});

test("a copy can be reached, and a copied set's questions have ids of their own", () => {
  const data = withASet(question("a", { next: "c" }));
  const set = arranging.duplicate(data, data.nodes[1]);
  const copy = arranging.duplicate(data, data.nodes[0]);
  assert.deepEqual([data.nodes[0].next, data.nodes[1], copy.next], [[{ go: copy.id }], copy, "c"]);
  assert.notEqual(set.nodes[0].id, "b");
});

test("no intake takes another's answer because of a name that was made for it", () => {
  const data = { nodes: [question("a", { fields: { value: {} } })] };
  const first = arranging.add(data, "intake", { owner: data, before: null });
  arranging.duplicate(data, first);
  arranging.add(data, "intake", { owner: data, before: null });
  assert.equal(new Set(data.nodes.flatMap((node) => Object.keys(node.fields))).size, 4);
});

test("a question that is added after a branching one can be reached", () => {
  const data = { nodes: [question("a", { next: [{ if: "correct", go: "end" }, { go: "b" }] }), question("b")] };
  const added = arranging.add(data, "strict", arranging.slotAfter(data, data.nodes[0]));
  assert.deepEqual(data.nodes[0].next, [{ if: "correct", go: "end" }, { go: added.id }]);
});
