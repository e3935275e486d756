// The page that a shared link opens. It says what is ahead, and starts nothing until it is asked to.
import { call, explained } from "./api.js";
import { factsList } from "./facts.js";
import { day, say } from "./lines.js";
import { wayOn } from "./next_step.js";
import { byId, element, outcome, report, setTitle, words } from "./page.js";
import { linkButton, pageOf, starter } from "./starting.js";
import { ownAttempts, stepFor, tellingAttempt, training } from "./training.js";

const { slug } = byId("take").dataset;

function actions(assessment, attempts, telling) {
  if (telling?.status === "active") return [linkButton(pageOf(telling.id), say("Continue"), assessment.title)];
  const isSettled = Boolean(telling?.passed) || telling?.outcome === "waiting";
  const leadsWithResult = isSettled || Boolean(assessment.refusal);
  const result = telling && linkButton(pageOf(telling.id), say("See the result"), assessment.title, !leadsWithResult);
  const start =
    !assessment.refusal && starter(assessment, attempts.length ? say("Try again") : say("Start"), isSettled);
  return leadsWithResult ? [result, start] : [start, result];
}

function standing(attempt) {
  const [tone, text] = outcome(attempt);
  return element(`p.notice.${tone}`, element("strong", text), " · ", day(attempt.created_at));
}

async function show() {
  const [assessment, attempts, { programmes }] = await Promise.all([
    call(`me/assessments/${slug}/`),
    ownAttempts({ assessment: slug }),
    training(),
  ]);
  // An old pass does not count where a programme asks for a new one.
  const isDue = programmes.some((programme) => programme.due_on && stepFor(programme, slug)?.state === "to_do");
  const telling = tellingAttempt(isDue ? attempts.filter(({ passed }) => !passed) : attempts);
  const isRefused = assessment.refusal && telling?.status !== "active" && !telling?.passed;
  const offered = [isRefused && wayOn(programmes, slug), ...actions(assessment, attempts, telling)].filter(Boolean);
  setTitle(assessment.title);
  byId("take").replaceChildren(
    element(
      "section.card.hero",
      element("div", element("p.eyebrow", say("Assessment")), element("h1", words(assessment.title))),
      telling && standing(telling),
      factsList(assessment),
      isRefused && element("p.notice.wait", assessment.refusal),
      offered.length && element("div.actions", offered),
    ),
    element(
      "p.muted.aside",
      say("You answer in your own words, and an automated coach replies. A person looks at whatever it can't judge."),
    ),
  );
}

// Also on coming back with the browser's Back button.
addEventListener("pageshow", () => show().catch((fault) => report(explained(fault))));
