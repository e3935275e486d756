import assert from "node:assert/strict";
import { test } from "node:test";
import { json, openPage } from "./page.js";

test("a branch's value is read in the unit that its part has now", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const parts = ["editor", "saving", "trouble"].map((id) => `<div id="${id}"></div>`).join("");
  const { valueOfKind } = await openPage(json("given", { data: {} }) + parts)(
    "assessments/studio/static/studio/values.js",
  );
  const fetched = t.mock.method(globalThis, "fetch", () => new Promise(() => {}));
  const field = { type: "number", unit: "minute" };
  const input = valueOfKind(field, { key: "min", label: "At least" }, {}, {}).querySelector("input");
  field.unit = "hour";
  input.value = "2 hours";
  input.oninput();
  assert.equal(JSON.parse(fetched.mock.calls[0].arguments[1].body).unit, "hour");
});
