// Where the learner stands: their programmes, and their attempts at an assessment.
import { call, everything } from "./api.js";
import { known } from "./page.js";
import { timeZone } from "./starting.js";

export async function training() {
  const found = await call("me/training/");
  if (found.time_zone) return found;
  // A zone that the service doesn't know is no reason to show nothing.
  return call("me/time-zone/", { time_zone: timeZone }).then(
    () => call("me/training/"),
    () => found,
  );
}

/** The newest comes first. A trainer who is also a learner could list everyone's. */
export const ownAttempts = (filter = {}) =>
  everything(`attempts/?${new URLSearchParams(known.launched ? filter : { ...filter, learner: known.learner })}`);

export const isToDo = (programme) =>
  programme.due_on !== null && programme.steps.some(({ state }) => !["done", "not_needed"].includes(state));

export const nextStepOf = (programme) =>
  isToDo(programme) ? programme.steps.find(({ state }) => ["to_do", "under_way"].includes(state)) : undefined;

export const stepFor = (programme, slug) =>
  programme.status === "left" ? undefined : programme.steps.find((step) => step.kind === "pass" && step.slug === slug);

export const readingPage = (programme, step) => `${known.home}programmes/${programme.slug}/read/${step.slug}/`;
export const certificatePage = ({ url }) => new URL(url).pathname;

/** Of someone's attempts at one assessment, the one that says where they stand. */
export const tellingAttempt = (attempts) =>
  attempts.find(({ status }) => status === "active") ??
  attempts.find(({ passed }) => passed) ??
  attempts.find(({ outcome }) => !["cancelled", "void"].includes(outcome));
