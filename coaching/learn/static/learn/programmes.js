// The cards of programmes and updates on the home page.
import { placeOf } from "../plumbline/citations.js";
import { locale, say, sayCount } from "./lines.js";
import { element, known } from "./page.js";
import { begin, limitsOf, pageOf, starter } from "./starting.js";

const LABELS = {
  compliant: say("Complete"),
  renewal_due: say("Time to renew"),
  update_due: say("Update due"),
  not_started: say("Not started"),
  in_progress: say("In progress"),
  waiting: say("Waiting for a reviewer"),
  out_of_tries: say("No tries left"),
  revoked: say("Certificate revoked"),
  overdue: say("Overdue"),
  expired: say("Certificate expired"),
  exempt: say("Exempt"),
  left: say("No longer assigned"),
};
// A day has no time zone, so it is not shifted to the browser's.
const day = (date) =>
  new Date(date).toLocaleDateString(locale, { dateStyle: "long", timeZone: date.length > 10 ? undefined : "UTC" });

function dueWords(date, today) {
  const left = Math.round((Date.parse(date) - Date.parse(today)) / 86400000);
  const when = { day: day(date) };
  if (left < 0) return say("Was due by {day}", when);
  if (left > 30) return say("Due by {day}", when);
  return (
    [say("Due today, {day}", when), say("Due tomorrow, {day}", when)][left] ??
    sayCount("Due in {count} day, by {day}", "Due in {count} days, by {day}", left, when)
  );
}

function actionFor(step, programme, assessment, isNext) {
  const look = isNext ? "" : ".quiet";
  const link = (href, words) => element(`a.button${look}`, { href, ariaLabel: `${words}: ${step.title}` }, words);
  if (step.state === "locked" || programme.status === "left") return null;
  if (step.kind === "read")
    return link(
      `${known.home}programmes/${programme.slug}/read/${step.slug}/`,
      step.state === "done" ? say("Read again") : say("Read"),
    );
  if (step.state === "under_way") return link(pageOf(step.attempt), say("Continue"));
  if (step.state !== "to_do") return step.attempt && link(pageOf(step.attempt), say("See the result"));
  const verb = step.attempt ? say("Try again") : say("Start");
  return assessment && starter(assessment, `button${look}`, verb);
}

function stepLine(step, programme, assessments, isNext) {
  const assessment = step.kind === "pass" && assessments.find(({ slug }) => slug === step.slug);
  const notes = {
    done: step.done_at ? say("Done on {day}", { day: day(step.done_at) }) : say("Done"),
    waiting: say("With a reviewer"),
    under_way: say("Under way"),
    not_needed: say("Added after your certificate. You need not do it now."),
    out_of_tries: say("You have used all your tries. Ask your trainer for another."),
    locked: programme.requires.length ? say("Not open yet") : say("Opens after the steps before it"),
    to_do: [isNext && say("Next"), assessment && limitsOf(assessment)].filter(Boolean).join(" · "),
  };
  const title = `${step.state === "done" ? "✓ " : ""}${step.kind === "read" ? say("Read “{title}”", step) : say("Pass “{title}”", assessment ?? step)}`;
  return element(
    "li.row.spread",
    element("div", element("p", title), element("p.muted", notes[step.state])),
    actionFor(step, programme, assessment, isNext),
  );
}

function certificateLine({ certificate, status, renews_at: renews }) {
  if (!certificate) return null;
  const path = new URL(certificate.url).pathname;
  const until = certificate.expires_on && { day: day(certificate.expires_on) };
  const lasts =
    until &&
    (certificate.status === "valid"
      ? say("Your certificate is valid until {day}.", until)
      : say("Your certificate was valid until {day}.", until));
  const words = certificate.revoked_on
    ? `${say("Your certificate was revoked.")} ${certificate.revoked_because} ${certificate.trainers_reason}`
    : lasts || say("Your certificate does not expire.");
  const renewal = status === "compliant" && renews && ` ${say("You can renew it from {day}.", { day: day(renews) })}`;
  return element("p", words, renewal, " ", element("a", { href: path }, say("Open the certificate")));
}

export const isToDo = (programme) =>
  programme.due_on !== null && programme.steps.some(({ state }) => !["done", "not_needed"].includes(state));

export function programmeCard(programme, assessments, today) {
  const { title, status, due_on: due, steps } = programme;
  const next = isToDo(programme) && steps.find(({ state }) => ["to_do", "under_way"].includes(state));
  const when = due
    ? dueWords(due, today)
    : programme.exempt_until && say("Until {day}", { day: day(programme.exempt_until) });
  const list = element(
    "ol.steps",
    steps.map((step) => stepLine(step, programme, assessments, step === next)),
  );
  return element(
    "section.card",
    element("div", element("h3", title), element("p.row.muted", element(`span.badge.${status}`, LABELS[status]), when)),
    isToDo(programme) && programme.description && element("p.text", programme.description),
    programme.requires.map((other) => element("p.notice.wait", say("First complete “{title}”.", { title: other }))),
    certificateLine(programme),
    isToDo(programme) ? list : status !== "left" && element("details", element("summary", say("Its steps")), list),
  );
}

export function updateCard({ id, title, due_on: due, changes, state, attempt }, today) {
  const quoted = (passage, source, tag) =>
    element(
      tag,
      element("p.muted", source),
      element("p", passage.text),
      element("p.muted.text", placeOf(passage, { say })),
    );
  const passages = new Map(changes.map((change) => [change.old.text + change.new.text, change]));
  const words =
    state === "under_way"
      ? say("Continue the update")
      : sayCount("Answer {count} question", "Answer {count} questions", changes.length);
  const action =
    state === "waiting"
      ? element("a", { href: pageOf(attempt) }, say("A reviewer is looking at your answer."))
      : element("button", { onclick: () => begin(`me/updates/${id}/attempts/`) }, words);
  return element(
    "section.card",
    element(
      "div",
      element("h3", say("Update: {title}", { title })),
      element("p.row.muted", due < today && element("span.badge.overdue", say("Overdue")), dueWords(due, today)),
    ),
    element("p", say("The material has changed since you passed. Read what is new, and then answer just on that.")),
    [...passages.values()].map((change) => [
      quoted(change.old, say("Edition {edition} said", change.old), "blockquote.old"),
      quoted(change.new, say("Edition {edition} says", change.new), "blockquote"),
    ]),
    element("div", action),
  );
}
