// The one thing to do after a result.
import { call, Refusal } from "./api.js";
import { factsLine } from "./facts.js";
import { say } from "./lines.js";
import { element, icon, known } from "./page.js";
import { stepTitle } from "./programmes.js";
import { begin, linkButton, pageOf, starter } from "./starting.js";
import { certificatePage, nextStepOf, ownAttempts, readingPage, stepFor, training } from "./training.js";

const goHome = () => element("a.button.quiet", { href: known.home }, say("See all your training"));

function toNextStep(programmes) {
  const programme = programmes.find(nextStepOf);
  if (!programme) return undefined;
  const step = nextStepOf(programme);
  // In an LMS, the activity's first page says what an assessment holds.
  const assessmentPage = known.launched ? known.home : `${known.home}take/${step.slug}/`;
  const href = step.kind === "read" ? readingPage(programme, step) : assessmentPage;
  return element("a.button", { href }, say("Next: {step}", { step: stepTitle(step) }));
}

/** Where to go from an assessment that can't be started: to what must be done before it, or else home. */
export function wayOn(programmes, slug) {
  const before = new Set(programmes.filter((programme) => stepFor(programme, slug)?.state === "locked"));
  for (const { requires } of before)
    for (const other of programmes.filter(({ title }) => requires.includes(title))) before.add(other);
  return toNextStep([...before]) ?? goHome();
}

function onInProgramme(programmes) {
  const next = toNextStep(programmes);
  if (next) return [next];
  const { certificate } = programmes.find((programme) => programme.certificate?.status === "valid") ?? {};
  if (!certificate) return [goHome()];
  const href = certificatePage(certificate);
  return [element("a.button", { href }, icon("workspace_premium"), say("Get your certificate"))];
}

async function anotherTry(attempt, attempts, programmes) {
  const running = attempts.find(({ status }) => status === "active");
  if (running) return [linkButton(pageOf(running.id), say("Continue"), attempt.title)];
  const since = attempts.slice(
    0,
    attempts.findIndex(({ id }) => id === attempt.id),
  );
  if (since.some(({ passed, outcome }) => passed || outcome === "waiting")) return [goHome()];
  const assessment = await call(`me/assessments/${attempt.assessment}/`);
  if (assessment.refusal) return [element("p.notice.wait", assessment.refusal), wayOn(programmes, attempt.assessment)];
  // An earlier pass may have done what the programme asks.
  const isDone = programmes.some((programme) => stepFor(programme, attempt.assessment).state === "done");
  return [starter(assessment, say("Try again"), isDone), factsLine(assessment)];
}

async function offered(result, attempt) {
  if (result.outcome === "waiting") return [goHome()];
  const [{ programmes, updates }, attempts] = await Promise.all([
    training(),
    ownAttempts({ assessment: attempt.assessment }),
  ]);
  const update = updates.find((each) => each.attempt === attempt.id && each.state === "to_do");
  if (update)
    return [element("button", { onclick: () => begin(`me/updates/${update.id}/attempts/`) }, say("Try again"))];
  // It is an update that is over, or someone else's attempt.
  if (!attempts.some(({ id }) => id === attempt.id)) return [goHome()];
  const within = programmes.filter(
    (programme) => stepFor(programme, attempt.assessment) && (!known.launched || programme.slug === known.programme),
  );
  return result.passed ? onInProgramme(within) : anotherTry(attempt, attempts, within);
}

/** A result can still be read by someone who may no longer take the assessment. */
export const nextStep = (result, attempt) =>
  offered(result, attempt).catch((fault) => {
    if (fault instanceof Refusal) return [goHome()];
    throw fault;
  });
