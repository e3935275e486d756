// The home page: what to do next, and then everything else.
import { everything, explained } from "./api.js";
import { factsLine } from "./facts.js";
import { tellOfChange } from "./launch.js";
import { day, say, sayCount } from "./lines.js";
import { byId, disc, element, known, outcome, outcomeBadge, report, words } from "./page.js";
import { practiceCard } from "./practice_card.js";
import { certificateRow, onward, programmeCard } from "./programmes.js";
import { pageOf } from "./starting.js";
import { isToDo, ownAttempts, stepFor, tellingAttempt, training } from "./training.js";
import { assessmentAction, nothingNext, upNext } from "./up_next.js";
import { updateCard } from "./updates.js";

const RECENT_RESULTS = 3;
const rows = (held) => (held.length ? [element("div.card.rows", held)] : []);

function assessmentRow(assessment, attempts) {
  const telling = tellingAttempt(attempts);
  const title = words(assessment.title);
  const heading = known.launched ? title : element("a", { href: `${known.home}take/${assessment.slug}/` }, title);
  return element(
    "div.item",
    element("div.about", element("h3", heading), telling && outcomeBadge(telling)),
    assessmentAction(assessment, attempts, true),
    factsLine(assessment),
  );
}

function resultRow(attempt, assessments) {
  const { title } = assessments.find(({ slug }) => slug === attempt.assessment) ?? attempt;
  const [tone, text, mark] = outcome(attempt);
  return element(
    "a.item",
    { href: pageOf(attempt.id) },
    disc(mark, tone),
    element("div.about", element("h3", words(title)), element("p.muted", text, " · ", day(attempt.created_at))),
    onward(),
  );
}

function pastResults(attempts, assessments) {
  const all = attempts.filter(({ status }) => status !== "active").map((attempt) => resultRow(attempt, assessments));
  const earlier = all.slice(RECENT_RESULTS);
  const summary = element("summary", sayCount("{count} earlier result", "{count} earlier results", earlier.length));
  return rows(earlier.length ? [...all.slice(0, RECENT_RESULTS), element("details.fold", summary, earlier)] : all);
}

// In an LMS, the page shows only what the activity is for.
function narrowed(found) {
  const [{ programmes, updates, today }, assessments, attempts] = found;
  const chosen = programmes.filter(({ slug }) => slug === known.programme);
  const slugs = [
    known.assessment,
    ...chosen.flatMap(({ steps }) => steps.filter(({ kind }) => kind === "pass").map(({ slug }) => slug)),
  ];
  const within = (listed, key) => listed.filter((row) => slugs.includes(row[key]));
  tellOfChange();
  return [
    { programmes: chosen, updates: within(updates, "assessment"), today },
    within(assessments, "slug"),
    within(attempts, "assessment"),
  ];
}

async function show() {
  const found = await Promise.all([
    training(),
    everything("assessments/"),
    ownAttempts(),
    !known.launched && practiceCard(),
  ]);
  const [standing, assessments, attempts, practice] = known.launched ? narrowed(found) : found;
  const { programmes, updates, today } = standing;
  const others = assessments.filter(({ slug }) => !programmes.some((programme) => stepFor(programme, slug)));
  const attemptsAt = ({ slug }) => attempts.filter(({ assessment }) => assessment === slug);
  const next = upNext(standing, assessments, others, attemptsAt);
  const cards = (chosen) => chosen.map((programme) => programmeCard(programme, assessments, today, next?.step));
  const parts = {
    [say("Updates")]: updates.map((update) => updateCard(update, today)),
    [say("Programmes")]: cards(programmes.filter(isToDo)),
    [say("Assessments")]: rows(
      others.filter((each) => each !== next?.assessment).map((each) => assessmentRow(each, attemptsAt(each))),
    ),
    [say("Certificates")]: rows(programmes.filter(({ certificate }) => certificate).map(certificateRow)),
    [say("Practice")]: practice ? [practice] : [],
    [say("Past results")]: pastResults(attempts, assessments),
    [say("Done")]: cards(programmes.filter((programme) => !isToDo(programme))),
  };
  const sections = Object.entries(parts)
    .filter(([, held]) => held.length)
    .map(([heading, held]) => element("section.stack", element("h2", heading), held));
  const isIdle = !updates.length && !programmes.some(isToDo);
  const idle = sections.length ? say("Nothing is due from you now.") : say("Nothing has been assigned to you yet.");
  byId("parts").replaceChildren(...[next?.shown ?? (isIdle && nothingNext(idle)), ...sections].filter(Boolean));
}

// Also on coming back with the browser's Back button.
addEventListener("pageshow", () => show().catch((fault) => report(explained(fault))));
