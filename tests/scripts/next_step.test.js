import assert from "node:assert/strict";
import { test } from "node:test";
import { json, openPage } from "./page.js";

function open(script) {
  const load = openPage(json("lines", {}));
  document.body.dataset.home = "/learn/";
  Object.assign(globalThis, { location: window.location, sessionStorage: window.sessionStorage });
  globalThis.matchMedia = window.matchMedia.bind(window);
  return load(`coaching/learn/static/learn/${script}`);
}

const step = (kind, slug, state) => ({ kind, slug, title: slug, state });
const programme = (slug, steps, requires = []) => ({ slug, title: slug, due_on: "2027-01-31", steps, requires });

test("a refusal leads to what must be done first, or else home", async () => {
  const { wayOn } = await open("next_step.js");
  const [locked, other] = [step("pass", "care", "locked"), programme("other", [step("pass", "fire", "to_do")])];
  const leadsTo = (...programmes) => wayOn([other, ...programmes], "care").getAttribute("href");
  assert.equal(leadsTo(programme("a", [step("read", "policy", "to_do"), locked])), "/learn/programmes/a/read/policy/");
  const chain = [programme("a", [locked], ["b"]), programme("b", [step("pass", "x", "locked")], ["other"])];
  assert.equal(leadsTo(...chain), "/learn/take/fire/");
  assert.equal(leadsTo(programme("a", [step("pass", "x", "waiting"), locked])), "/learn/");
  assert.equal(leadsTo(programme("a", [step("pass", "care", "out_of_tries")])), "/learn/");
});

test("a result that waits above the pass mark says why, and that points may fall", async () => {
  const { resultView } = await open("result.js");
  const nodes = [{ verdict: "pending", must_pass: true, question: "When?" }, { verdict: "pending" }];
  const waiting = { outcome: "waiting", passed: null, waiting: "It waits.", max_score: 7, pass_mark: 0.75, nodes };
  const said = (score) => resultView({ ...waiting, score, appeal_rulings: {} }, { transcript: [] }, [])[0].textContent;
  for (const words of ["Provisional: 5.5 of 7", "to mark 2 answers", "right for a pass: “When?”", "raise or lower"])
    assert.ok(said(5.5).includes(words), words);
  assert.ok(!said(3).includes("Reaching the pass mark"));
});
