import assert from "node:assert/strict";
import { test } from "node:test";
import { json, openPage } from "./page.js";

const linesIn = (language, given) => openPage(json("lines", given), language)("coaching/learn/static/learn/lines.js");

test("English has one form for 1, and one for every other count", async () => {
  const { sayCount } = await linesIn("en", {});
  const said = [0, 1, 2].map((count) => sayCount("{count} point", "{count} points", count));
  assert.deepEqual(said, ["0 points", "1 point", "2 points"]);
});

test("a count takes the form of its last two figures, and a fraction that of 2", async () => {
  const [rules, names] = [new Intl.PluralRules("pl"), ["one", "few", "many"]];
  const forms = Array.from({ length: 200 }, (_, count) => names.indexOf(rules.select(count)));
  const { sayCount } = await linesIn("pl", { forms, lines: { point: ["punkt", "punkty", "punktów"] } });
  const said = [1, 2, 5, 12, 201, 1022, 1.5].map((count) => sayCount("point", "points", count));
  assert.deepEqual(said, ["punkt", "punkty", "punktów", "punktów", "punktów", "punkty", "punkty"]);
});

test("a line that the catalogue lacks stays English, with the page's way of writing numbers", async () => {
  const { say } = await linesIn("de", { lines: { Send: "Senden", "{name} has {score}": "" } });
  assert.equal(say("Send"), "Senden");
  assert.equal(say("{name} has {score}", { name: "{score}", score: 2 / 3 }), "{score} has 0,67");
});

for (const [language, written] of Object.entries({ en: "2 January 2027", de: "2. Januar 2027", ar: "2 يناير 2027" }))
  test(`a day is written in full in ${language}`, async () => {
    assert.equal((await linesIn(language, {})).day("2027-01-02"), written);
  });
