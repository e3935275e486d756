// The editor's store and its undoing, against a server that answers as each test says.
import assert from "node:assert/strict";
import { test } from "node:test";
import { json, openPage } from "./page.js";

const byId = (id) => document.getElementById(id);
const buttonOf = (words) =>
  [...document.querySelectorAll("button")].find((each) => (each.ariaLabel ?? each.textContent) === words);
const refusal = (code, more) => Response.json({ code, detail: "Refused.", ...more }, { status: 409 });

async function openEditor(t, data = { title: "First" }) {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const parts = ["editor", "saving", "trouble", "undoing"].map((id) => `<div id="${id}"></div>`).join("");
  const load = openPage(`${json("given", { data })}${parts}<textarea id="box"></textarea>`);
  const [sent, answers] = [[], []];
  t.mock.method(globalThis, "fetch", async (_, { body }) => {
    sent.push(JSON.parse(body));
    return answers.length ? answers.shift()() : Response.json({ data: sent.at(-1).data });
  });
  const store = await load("assessments/studio/static/studio/store.js");
  (await load("assessments/studio/static/studio/undoing.js")).startUndoing({ show() {} });
  function edit(changes) {
    Object.assign(store.draft.data, changes);
    store.changed();
    t.mock.timers.tick(1);
  }
  return { ...store, sent, answers, edit };
}

test("changes in quick succession are saved once, with what they began from", async (t) => {
  const { edit, sent } = await openEditor(t);
  edit({ title: "Second" });
  edit({ title: "Third" });
  t.mock.timers.tick(500);
  assert.deepEqual(sent, [{ action: "save", base: { title: "First" }, data: { title: "Third" }, side: "" }]);
});

test("what the server merged in replaces the draft", async (t) => {
  const { edit, save, answers, draft } = await openEditor(t);
  edit({ title: "Mine" });
  answers.push(() => Response.json({ data: { title: "Mine", intro: "Theirs" } }));
  await save();
  assert.deepEqual([draft.data, byId("saving").textContent], [{ title: "Mine", intro: "Theirs" }, "Saved"]);
});

test("what is typed during a save is kept, and merged by the next", async (t) => {
  const { edit, save, answers, sent } = await openEditor(t);
  edit({ title: "Mi" });
  answers.push(() => {
    edit({ title: "Mine" });
    return Response.json({ data: { title: "Mi", intro: "Theirs" } });
  });
  await save();
  assert.equal(byId("saving").textContent, "Saving…");
  await save();
  assert.deepEqual([sent[1].base, sent[1].data], [{ title: "Mi" }, { title: "Mine" }]);
});

test("a clash is not saved until a side is chosen", async (t) => {
  const { edit, save, answers, sent } = await openEditor(t);
  edit({ title: "Mine" });
  answers.push(() => refusal("edit_clash"));
  assert.equal(await save(), false);
  assert.equal(byId("saving").textContent, "Not saved");
  await buttonOf("Keep mine").onclick();
  assert.deepEqual([sent[1].side, sent[1].base, byId("trouble").hidden], ["mine", { title: "First" }, true]);
});

test("a new node gives way to someone else's of the same id", async (t) => {
  const { edit, save, answers, sent } = await openEditor(t, { nodes: [] });
  edit({ nodes: [{ id: "note" }] });
  answers.push(() => refusal("id_taken", { causes: ["note"] }));
  assert.equal(await save(), true);
  assert.deepEqual(sent[1].data.nodes, [{ id: "note-2" }]);
});

test("a burst of typing is undone as one step, and a new change ends redoing", async (t) => {
  const { edit, draft } = await openEditor(t);
  byId("box").focus();
  for (const title of ["S", "Se", "Second"]) edit({ title });
  t.mock.timers.tick(2000);
  edit({ title: "Third" });
  const titles = [];
  for (const words of ["Undo", "Undo", "Redo"]) {
    await buttonOf(words).onclick();
    titles.push(draft.data.title);
  }
  assert.deepEqual(titles, ["Second", "First", "Second"]);
  edit({ title: "Other" });
  assert.equal(buttonOf("Redo").disabled, true);
});

test("undoing after a merge sends only the reverse change, so that the other's outlives it", async (t) => {
  const { edit, save, answers, sent } = await openEditor(t);
  edit({ title: "Mine" });
  answers.push(() => Response.json({ data: { title: "Mine", intro: "Theirs" } }));
  await save();
  await buttonOf("Undo").onclick();
  await save();
  assert.deepEqual([sent.at(-1).base, sent.at(-1).data], [{ title: "Mine" }, { title: "First" }]);
});

test("a value that is still being read is saved as it was read", async (t) => {
  const { edit, save, holdSaving, sent } = await openEditor(t);
  const reading = Promise.withResolvers();
  edit({ pass_mark: "75" });
  holdSaving(reading.promise.then(() => edit({ pass_mark: "0.75" })));
  const saved = save();
  reading.resolve();
  await saved;
  assert.equal(sent[0].data.pass_mark, "0.75");
});

test("of slow calls that queue up, only the newest is made", async (t) => {
  const { newestOnly, sent, answers } = await openEditor(t);
  const [ask, slow] = [newestOnly("passages"), Promise.withResolvers()];
  answers.push(() => slow.promise);
  ask({ question: "H" });
  await Promise.resolve();
  ask({ question: "How" });
  const newest = ask({ question: "How long?" });
  slow.resolve(Response.json({}));
  await newest;
  assert.deepEqual(
    sent.map(({ question }) => question),
    ["H", "How long?"],
  );
});
