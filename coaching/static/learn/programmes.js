// The cards of programmes and updates on the home page.
import { counted, element, known } from "./page.js";
import { begin, limitsOf, pageOf, start } from "./starting.js";

const LABELS = {
  compliant: "Complete", renewal_due: "Time to renew", update_due: "Update due", not_started: "Not started", in_progress: "In progress",
  waiting: "Waiting for a reviewer", out_of_tries: "No tries left", revoked: "Certificate revoked", overdue: "Overdue", expired: "Certificate expired",
  exempt: "Exempt", left: "No longer assigned",
};
// A day has no time zone, so it is not shifted to the browser's.
const day = (date) => new Date(date).toLocaleDateString([], { dateStyle: "long", timeZone: date.length > 10 ? undefined : "UTC" });

function dueWords(date, today) {
  const left = Math.round((Date.parse(date) - Date.parse(today)) / 86400000);
  if (left < 0) return `Was due by ${day(date)}`;
  return `Due ${left > 30 ? "by" : ["today,", "tomorrow,"][left] ?? `in ${counted(left, "day")}, by`} ${day(date)}`;
}

function actionFor(step, programme, assessment, isNext) {
  const look = isNext ? "" : ".quiet";
  const link = (href, words) => element(`a.button${look}`, { href, ariaLabel: `${words}: ${step.title}` }, words);
  if (step.state === "locked" || programme.status === "left") return null;
  if (step.kind === "read") return link(`${known.home}programmes/${programme.slug}/read/${step.slug}/`, step.state === "done" ? "Read again" : "Read");
  if (step.state === "under_way") return link(pageOf(step.attempt), "Continue");
  if (step.state !== "to_do") return step.attempt && link(pageOf(step.attempt), "See the result");
  const verb = step.attempt ? "Try again" : "Start";
  return assessment && element(`button${look}`, { onclick: () => start(assessment), ariaLabel: `${verb}: ${step.title}` }, verb);
}

function stepLine(step, programme, assessments, isNext) {
  const assessment = step.kind === "pass" && assessments.find(({ slug }) => slug === step.slug);
  const notes = {
    done: step.done_at ? `Done on ${day(step.done_at)}` : "Done", waiting: "With a reviewer", under_way: "Under way",
    out_of_tries: "You have used all your tries. Ask your trainer for another.", locked: programme.requires.length ? "Not open yet" : "Opens after the steps before it",
    to_do: [isNext && "Next", assessment && limitsOf(assessment)].filter(Boolean).join(" · "),
  };
  const title = `${step.state === "done" ? "✓ " : ""}${step.kind === "read" ? "Read" : "Pass"} “${step.title}”`;
  return element("li.row.spread", element("div", element("p", title), element("p.muted", notes[step.state])), actionFor(step, programme, assessment, isNext));
}

function certificateLine({ certificate, status, renews_at: renews }) {
  if (!certificate) return null;
  const path = new URL(certificate.url).pathname;
  const until = certificate.expires_on && `${certificate.status === "valid" ? "is" : "was"} valid until ${day(certificate.expires_on)}`;
  const words = certificate.revoked_on ? `was revoked. ${certificate.revoked_because}` : `${until || "does not expire"}.`;
  const renewal = status === "compliant" && renews && ` You can renew it from ${day(renews)}.`;
  return element("p", "Your ", element("a", { href: path }, "certificate"), ` ${words}`, renewal);
}

export const isToDo = (programme) => programme.due_on !== null && programme.steps.some(({ state }) => state !== "done");

export function programmeCard(programme, assessments, today) {
  const { title, status, due_on: due, steps } = programme;
  const next = isToDo(programme) && steps.find(({ state }) => ["to_do", "under_way"].includes(state));
  const when = due ? dueWords(due, today) : programme.exempt_until && `Until ${day(programme.exempt_until)}`;
  const list = element("ol.steps", steps.map((step) => stepLine(step, programme, assessments, step === next)));
  return element(
    "section.card",
    element("div", element("h3", title), element("p.row.muted", element(`span.badge.${status}`, LABELS[status]), when)),
    isToDo(programme) && programme.description && element("p.text", programme.description),
    programme.requires.map((other) => element("p.notice.wait", `First complete “${other}”.`)),
    certificateLine(programme),
    isToDo(programme) ? list : status !== "left" && element("details", element("summary", "Its steps"), list),
  );
}

export function updateCard({ id, title, due_on: due, changes, state, attempt }, today) {
  const quoted = (passage, tense, look) => element(`blockquote${look}`, element("p.muted", `Edition ${passage.edition} ${tense}`), element("p", passage.text));
  const passages = new Map(changes.map((change) => [change.old.text + change.new.text, change]));
  const words = state === "under_way" ? "Continue the update" : `Answer ${counted(changes.length, "question")}`;
  const action = state === "waiting"
    ? element("a", { href: pageOf(attempt) }, "A reviewer is looking at your answer.")
    : element("button", { onclick: () => begin(`me/updates/${id}/attempts/`) }, words);
  return element(
    "section.card",
    element("div", element("h3", `Update: ${title}`), element("p.row.muted", due < today && element("span.badge.overdue", "Overdue"), dueWords(due, today))),
    element("p", "The material has changed since you passed. Read what is new, and then answer just on that."),
    [...passages.values()].map((change) => [quoted(change.old, "said", ".old"), quoted(change.new, "says", "")]),
    element("div", action),
  );
}
