// What the learner's pages share.
import { byId } from "../plumbline/elements.js";

export * from "../plumbline/elements.js";
export const known = document.body.dataset;

export function report(text = "") {
  Object.assign(byId("problem"), { textContent: text, hidden: !text });
}

export const counted = (count, noun) => `${Math.round(count * 100) / 100} ${noun}${count === 1 ? "" : "s"}`;

export function outcome({ status, passed }) {
  if (status === "active") return ["wait", "In progress"];
  if (status === "cancelled") return ["plain", "Cancelled"];
  if (passed === null) return ["wait", "Waiting for a reviewer"];
  return passed ? ["good", "Passed"] : ["bad", "Not passed"];
}
