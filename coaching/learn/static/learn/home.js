import { call, everything, explained } from "./api.js";
import { tellOfChange } from "./launch.js";
import { locale, say } from "./lines.js";
import { byId, element, known, outcome, report } from "./page.js";
import { practiceCard } from "./practice_card.js";
import { isToDo, programmeCard, updateCard } from "./programmes.js";
import { limitsOf, pageOf, starter, timeZone } from "./starting.js";

const when = (time) => new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

function badge(attempt) {
  const [tone, words] = outcome(attempt);
  return element(`span.badge.${tone}`, words);
}

function card(assessment, attempts) {
  const { title, attempts_left: left } = assessment;
  const own = attempts.filter((attempt) => attempt.assessment === assessment.slug);
  const active = own.find((attempt) => attempt.status === "active");
  const best =
    active ??
    own.find((attempt) => attempt.passed) ??
    own.find((attempt) => !["cancelled", "void"].includes(attempt.outcome));
  const verb = own.length ? say("Try again") : say("Start");
  const action = active
    ? element("a.button", { href: pageOf(active.id), ariaLabel: say("Continue {title}", { title }) }, say("Continue"))
    : left !== 0 && starter(assessment, best?.passed ? "button.quiet" : "button", verb);
  const about = element("div", element("h3", title), element("p.row.muted", best && badge(best), limitsOf(assessment)));
  return element("section.card", element("div.row.spread", about, action));
}

function pastLine(attempt, assessments) {
  const { title } = assessments.find(({ slug }) => slug === attempt.assessment) ?? attempt;
  const link = element(
    "div",
    element("a", { href: pageOf(attempt.id) }, title),
    element("p.muted", when(attempt.created_at)),
  );
  return element("div.row.spread", link, badge(attempt));
}

async function training() {
  const found = await call("me/training/");
  if (found.time_zone) return found;
  // A zone that the service doesn't know is no reason to show nothing.
  return call("me/time-zone/", { time_zone: timeZone }).then(
    () => call("me/training/"),
    () => found,
  );
}

// In an LMS, the page shows only what the activity is for.
function narrowed(found) {
  const [{ programmes, updates, today }, assessments, attempts] = found;
  const chosen = programmes.filter(({ slug }) => slug === known.programme);
  const slugs = [
    known.assessment,
    ...chosen.flatMap(({ steps }) => steps.filter(({ kind }) => kind === "pass").map(({ slug }) => slug)),
  ];
  const within = (rows, key) => rows.filter((row) => slugs.includes(row[key]));
  tellOfChange();
  return [
    { programmes: chosen, updates: within(updates, "assessment"), today },
    within(assessments, "slug"),
    within(attempts, "assessment"),
  ];
}

async function show() {
  const own = known.launched ? "attempts/" : `attempts/?learner=${encodeURIComponent(known.learner)}`;
  const found = await Promise.all([
    training(),
    everything("assessments/"),
    everything(own),
    !known.launched && practiceCard(),
  ]);
  const [{ programmes, updates, today }, assessments, attempts, practice] = known.launched ? narrowed(found) : found;
  const steps = programmes.filter(({ status }) => status !== "left").flatMap((programme) => programme.steps);
  const others = assessments.filter(({ slug }) => !steps.some((step) => step.kind === "pass" && step.slug === slug));
  const past = attempts.filter((attempt) => attempt.status !== "active");
  const cards = (chosen) => chosen.map((programme) => programmeCard(programme, assessments, today));
  const parts = {
    [say("To do")]: [...updates.map((update) => updateCard(update, today)), ...cards(programmes.filter(isToDo))],
    [programmes.length ? say("Other assessments") : say("Assessments")]: others.map((assessment) =>
      card(assessment, attempts),
    ),
    [say("Practice")]: practice ? [practice] : [],
    [say("Done")]: cards(programmes.filter((programme) => !isToDo(programme))),
    [say("Past results")]: past.length
      ? [
          element(
            "div.card",
            past.map((attempt) => pastLine(attempt, assessments)),
          ),
        ]
      : [],
  };
  const sections = Object.entries(parts)
    .filter(([, held]) => held.length)
    .map(([heading, held]) => element("section.stack", element("h2", heading), held));
  byId("parts").replaceChildren(
    ...(sections.length ? sections : [element("p.card", say("Nothing has been assigned to you yet."))]),
  );
}

// Also on coming back with the browser's Back button.
addEventListener("pageshow", () => show().catch((fault) => report(explained(fault))));
