// What the learner's pages share.
import { byId, element } from "../plumbline/elements.js";
import { say } from "./lines.js";

export * from "../plumbline/elements.js";
export const known = document.body.dataset;

export function report(text = "") {
  Object.assign(byId("problem"), { textContent: text, hidden: !text });
}

export function setTitle(title) {
  document.title = [title, known.organisation].filter(Boolean).join(" · ");
}

/** `directed` is for one that points along the line, and is turned round in Arabic. */
export function icon(name, { directed = false } = {}) {
  const made = element(directed ? "span.icon.directed" : "span.icon");
  made.dataset.icon = name;
  return made;
}

/** @param {string} name @param {string[]} looks */
export const disc = (name, ...looks) => element(`span.${["disc", ...looks].join(".")}`, icon(name));

/** A trainer's words, which may run the other way from the page without moving to its other side. */
export const words = (text) => element("bdi", text);

const OUTCOMES = {
  active: ["wait", say("In progress"), "more_horiz"],
  cancelled: ["plain", say("Cancelled"), "block"],
  waiting: ["wait", say("Waiting for a reviewer"), "hourglass_top"],
  void: ["plain", say("Not counted"), "remove"],
  completed: ["good", say("Completed"), "check"],
  not_completed: ["plain", say("Not completed"), "remove"],
  passed: ["good", say("Passed"), "check"],
  not_passed: ["bad", say("Not passed"), "close"],
};
/** Its tone, its words and its icon. */
export const outcome = (attempt) => OUTCOMES[attempt.outcome];

export function outcomeBadge(attempt) {
  const [tone, text] = outcome(attempt);
  return element(`span.badge.${tone}`, text);
}
