// What the learner's pages share.
import { byId } from "../plumbline/elements.js";

export * from "../plumbline/elements.js";
export const known = document.body.dataset;

export function report(text = "") {
  Object.assign(byId("problem"), { textContent: text, hidden: !text });
}

export const counted = (count, noun) => `${Math.round(count * 100) / 100} ${noun}${count === 1 ? "" : "s"}`;

const OUTCOMES = {
  active: ["wait", "In progress"], cancelled: ["plain", "Cancelled"], waiting: ["wait", "Waiting for a reviewer"], void: ["plain", "Not counted"],
  completed: ["good", "Completed"], not_completed: ["plain", "Not completed"], passed: ["good", "Passed"], not_passed: ["bad", "Not passed"],
};
export const outcome = (attempt) => OUTCOMES[attempt.outcome];
