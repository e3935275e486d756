import assert from "node:assert/strict";
import { test } from "node:test";
import { json, openPage } from "./page.js";

test("what is typed after a tick is set apart from it, if it is an option's words", async () => {
  const page = `${json("lines", {})}${json("known", {})}<form id="composer"><div id="options"></div></form>`;
  const { composed, showPicks } = await openPage(page)("coaching/learn/static/learn/picks.js");
  const reply = { options: ["7", "21"], yes_no: [], several: true, more_to_type: true, separator: "\n" };
  showPicks(reply, () => {});
  assert.equal(composed(reply, "21").text, "21");
  document.querySelector("input").checked = true;
  assert.deepEqual(
    ["21", "21 days", ""].map((typed) => composed(reply, typed).text),
    ["7\n\n21", "7\n21 days", "7"],
  );
});
