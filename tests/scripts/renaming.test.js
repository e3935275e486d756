import assert from "node:assert/strict";
import { test } from "node:test";
import { unused } from "../../assessments/studio/static/studio/draft.js";
import { renameNode, renamePart } from "../../assessments/studio/static/studio/renaming.js";

test("branches and placeholders follow a node to its new id, and those of others stay", () => {
  const pool = { id: "pool", nodes: [{ id: "inner", ask: "{{ old.day }} or {{older.day}}?" }], next: "older" };
  const data = { nodes: [{ id: "first", next: [{ if: "correct", go: "old" }, "end"] }, { id: "old" }, pool] };
  renameNode(data, data.nodes[1], "new");
  assert.deepEqual(data.nodes, [
    { id: "first", next: [{ if: "correct", go: "new" }, { go: "end" }] },
    { id: "new" },
    { id: "pool", nodes: [{ id: "inner", ask: "{{ new.day }} or {{older.day}}?" }], next: "older" },
  ]);
});

test("a field is renamed in its own node's conditions and placeholders only", () => {
  const node = { id: "a", next: [{ if: { day: "Monday", hour: 9 }, go: "b" }] };
  const other = { id: "b", say: "{{a.day}} {{b.day}}", next: [{ if: { day: "Friday" }, go: "end" }] };
  renamePart({ nodes: [node, other] }, node, true, "day", "weekday");
  assert.deepEqual(node.next[0].if, { weekday: "Monday", hour: 9 });
  assert.deepEqual([other.say, other.next[0].if], ["{{a.weekday}} {{b.day}}", { day: "Friday" }]);
});

test("an objective is renamed where it is missed, and a field of that name is left", () => {
  const node = { id: "a", say: "{{a.greet}}", next: [{ if: { missed: "greet" }, go: "end" }] };
  renamePart({ nodes: [node] }, node, false, "greet", "welcome");
  assert.deepEqual([node.next[0].if, node.say], [{ missed: "welcome" }, "{{a.greet}}"]);
});

test("a name that is taken gets the first free number", () => {
  assert.deepEqual([unused("a", ["b"]), unused("a", ["a", "a-2", "a-4"])], ["a", "a-3"]);
});
