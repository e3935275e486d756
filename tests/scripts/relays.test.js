// What a SCORM or cmi5 package tells its LMS.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { compileFunction } from "node:vm";

const PASS = { state: "final", passed: true, score: 2, max_score: 3, receipt: "a pass" };
const FAIL = { state: "final", passed: false, score: 1, max_score: 3, receipt: "a fail" };
const WAITING = { state: "pending", passed: null, score: 0, max_score: 0, receipt: "waiting" };

function connect(script, globals) {
  const source = readFileSync(new URL(`../../coaching/integrations/lms/packages/files/${script}`, import.meta.url));
  return compileFunction(`${source}; return connect();`, Object.keys(globals))(...Object.values(globals));
}

async function scorm(kind, values = {}) {
  const commits = [];
  const api = {
    Initialize: () => "true",
    GetValue: (key) => values[key] ?? "",
    SetValue: (key, value) => Reflect.set(values, key, value),
    Commit: () => commits.shift() ?? "true",
  };
  const API = Object.fromEntries(Object.entries(api).map(([name, call]) => [`LMS${name}`, call]));
  const globals = { window: { API, API_1484_11: api }, document: { body: { dataset: { kind } } } };
  return { lms: await connect("scorm.js", globals), values, commits };
}

test("SCORM 1.2 shows a result that waits as incomplete with no score, and then the pass", async () => {
  const { lms, values } = await scorm("scorm12", { "cmi.core.student_name": "Kim, Sam" });
  lms.report(WAITING);
  assert.deepEqual([values["cmi.core.lesson_status"], values["cmi.core.score.raw"]], ["incomplete", undefined]);
  assert.equal(lms.report(PASS), undefined);
  assert.deepEqual([values["cmi.core.lesson_status"], values["cmi.core.score.raw"]], ["passed", "66.67"]);
  assert.equal(lms.learner.name, "Sam Kim");
});

test("SCORM 2004 shows a fail as completed and failed", async () => {
  const { lms, values } = await scorm("scorm2004");
  lms.report(FAIL);
  const told = ["completion_status", "success_status", "score.scaled"].map((key) => values[`cmi.${key}`]);
  assert.deepEqual(told, ["completed", "failed", "0.3333"]);
});

test("a mark whose commit failed is not taken for saved when a later commit succeeds", async () => {
  const { lms, commits } = await scorm("scorm12");
  commits.push("false");
  assert.deepEqual([lms.report(PASS), lms.report(PASS)], ["not_saved", "not_saved"]);
});

test("in review, only a mark that the LMS already holds counts as recorded", async () => {
  const held = { "cmi.mode": "review", "cmi.success_status": "failed", "cmi.score.raw": "33" };
  const { lms, values } = await scorm("scorm2004", held);
  assert.deepEqual([lms.report(FAIL), lms.report(PASS), values["cmi.success_status"]], [undefined, "review", "failed"]);
});

async function cmi5(state = {}) {
  const [statements, outages] = [[], []];
  async function fetch(url, { method, body }) {
    const { pathname, searchParams } = new URL(url, "http://lms.test");
    const name = searchParams.get("stateId");
    if (pathname === "/token") return Response.json({ "auth-token": "secret" });
    if (method === "POST") statements.push(...JSON.parse(body));
    if (method === "PUT") state[name] = JSON.parse(body);
    return Response.json(state[name] ?? {}, { status: outages.shift() ?? 200 });
  }
  const given = { endpoint: "/", fetch: "/token", actor: "{}", registration: "1", activityId: "quiz" };
  const lms = await connect("cmi5.js", { fetch, location: { search: new URLSearchParams(given) } });
  return { lms, state, statements, outages, verbs: () => statements.map(({ verb }) => verb.display["en-US"]) };
}

test("cmi5 takes one result in a visit, completes once, and keeps a pass", async () => {
  const first = await cmi5();
  for (const mark of [WAITING, FAIL, FAIL]) assert.equal(await first.lms.report(mark), undefined);
  assert.equal(await first.lms.report(PASS), "next_visit");
  assert.deepEqual(first.verbs(), ["initialized", "completed", "failed"]);
  const second = await cmi5(first.state);
  assert.deepEqual([await second.lms.report(PASS), await second.lms.report(FAIL)], [undefined, "pass_kept"]);
  assert.deepEqual(second.verbs(), ["initialized", "passed"]);
});

test("a statement that is tried again keeps its id", async () => {
  const { lms, statements, outages } = await cmi5();
  outages.push(503);
  assert.deepEqual([await lms.report(PASS), await lms.report(PASS)], ["not_saved", undefined]);
  assert.equal(statements[1].id, statements[2].id);
});

test("a score is left out if it would contradict the LMS's own pass mark", async () => {
  const { lms, statements } = await cmi5({ "LMS.LaunchData": { masteryScore: 0.8 } });
  await lms.report(PASS);
  assert.deepEqual([statements.at(-1).result.success, statements.at(-1).result.score], [true, undefined]);
});

test("part of a point makes a percentage, which is never rounded up", async () => {
  const { lms, statements } = await cmi5();
  await lms.report({ ...FAIL, score: 7.99, max_score: 10 });
  assert.deepEqual(statements.at(-1).result.score, { scaled: 0.799, min: 0, raw: 79, max: 100 });
});
