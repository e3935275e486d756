// What the learner's pages share.
import { byId } from "../plumbline/elements.js";
import { say } from "./lines.js";

export * from "../plumbline/elements.js";
export const known = document.body.dataset;

export function report(text = "") {
  Object.assign(byId("problem"), { textContent: text, hidden: !text });
}

const OUTCOMES = {
  active: ["wait", say("In progress")],
  cancelled: ["plain", say("Cancelled")],
  waiting: ["wait", say("Waiting for a reviewer")],
  void: ["plain", say("Not counted")],
  completed: ["good", say("Completed")],
  not_completed: ["plain", say("Not completed")],
  passed: ["good", say("Passed")],
  not_passed: ["bad", say("Not passed")],
};
export const outcome = (attempt) => OUTCOMES[attempt.outcome];
