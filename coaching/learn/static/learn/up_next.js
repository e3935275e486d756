// What the home page leads with: the one thing to do next.
import { dueWords } from "./due.js";
import { factsList } from "./facts.js";
import { say } from "./lines.js";
import { disc, element, outcomeBadge, words } from "./page.js";
import { assessmentOf, stepAction, stepTitle } from "./programmes.js";
import { linkButton, pageOf, starter } from "./starting.js";
import { nextStepOf, tellingAttempt } from "./training.js";

const card = (title, detail, assessment, action) =>
  element(
    "section.card.hero.next",
    element("div.about", element("p.eyebrow", say("Up next")), element("h2.headline", words(title)), detail),
    assessment && factsList(assessment),
    element("div.actions", action),
  );

export function assessmentAction(assessment, attempts, isQuiet) {
  const telling = tellingAttempt(attempts);
  if (telling?.status === "active") return linkButton(pageOf(telling.id), say("Continue"), assessment.title, isQuiet);
  const verb = attempts.length ? say("Try again") : say("Start");
  return assessment.attempts_left !== 0 && starter(assessment, verb, isQuiet);
}

function fromProgramme(programme, assessments, today) {
  const step = nextStepOf(programme);
  const assessment = step && assessmentOf(step, assessments);
  const action = step && stepAction(step, programme, assessment, false);
  if (!action) return null;
  const detail = element("p.lead", words(programme.title), " · ", dueWords(programme.due_on, today));
  const shown = card(assessment?.title ?? stepTitle(step), detail, assessment, action);
  return { step, shown, isUnderWay: step.state === "under_way" };
}

function fromAssessment(assessment, attempts) {
  const telling = tellingAttempt(attempts);
  const action = assessmentAction(assessment, attempts, false);
  if (!action || telling?.passed || telling?.outcome === "waiting") return null;
  const shown = card(assessment.title, telling && element("p", outcomeBadge(telling)), assessment, action);
  return { assessment, shown, isUnderWay: telling?.status === "active" };
}

/**
 * An attempt under way comes first, since its clock may be running. Then what is due soonest, and then the rest.
 * @returns {{shown: HTMLElement, step?: object, assessment?: object} | undefined}
 */
export function upNext({ programmes, updates, today }, assessments, others, attemptsAt) {
  const offers = [
    ...programmes.map((programme) => fromProgramme(programme, assessments, today)),
    ...others.map((assessment) => fromAssessment(assessment, attemptsAt(assessment))),
  ].filter(Boolean);
  // An update has a card of its own, which then leads the page.
  const hasUpdate = updates.some(({ state }) => state !== "waiting");
  return offers.find(({ isUnderWay }) => isUnderWay) ?? (hasUpdate ? undefined : offers[0]);
}

export const nothingNext = (text) => element("section.card.hero.centred", disc("coffee", "large"), element("h2", text));
