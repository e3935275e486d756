// Programmes with their steps, and certificates, on the home page.
import { dueWords } from "./due.js";
import { factsLine } from "./facts.js";
import { day, say, sayCount } from "./lines.js";
import { disc, element, icon, words } from "./page.js";
import { linkButton, pageOf, starter } from "./starting.js";
import { certificatePage, isToDo, readingPage } from "./training.js";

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
const MARKS = {
  done: ["check", "good"],
  waiting: ["hourglass_top", "wait"],
  out_of_tries: ["close", "bad"],
  locked: ["lock", "plain"],
  not_needed: ["remove", "plain"],
};

export const assessmentOf = (step, assessments) =>
  step.kind === "pass" ? assessments.find(({ slug }) => slug === step.slug) : undefined;

export const stepTitle = (step, assessment) =>
  step.kind === "read" ? say("Read “{title}”", step) : say("Pass “{title}”", assessment ?? step);

export function stepAction(step, programme, assessment, isQuiet) {
  const link = (href, text) => linkButton(href, text, (assessment ?? step).title, isQuiet);
  if (step.state === "locked" || programme.status === "left") return null;
  if (step.kind === "read")
    return link(readingPage(programme, step), step.state === "done" ? say("Read again") : say("Read"));
  if (step.state === "under_way") return link(pageOf(step.attempt), say("Continue"));
  if (step.state !== "to_do") return step.attempt && link(pageOf(step.attempt), say("See the result"));
  return assessment && starter(assessment, step.attempt ? say("Try again") : say("Start"), isQuiet);
}

// The step that leads the page has its button up there.
function stepRow(step, place, programme, assessment, leads) {
  const notes = {
    done: step.done_at ? say("Done on {day}", { day: day(step.done_at) }) : say("Done"),
    waiting: say("With a reviewer"),
    under_way: say("Under way"),
    not_needed: say("Added after your certificate. You need not do it now."),
    out_of_tries: say("You have used all your tries. Ask your trainer for another."),
    locked: programme.requires.length ? say("Not open yet") : say("Opens after the steps before it"),
    to_do: leads && say("Up next"),
  };
  const [name, tone] = MARKS[step.state] ?? [];
  const mark = name ? disc(name, tone) : element(leads ? "span.disc.current" : "span.disc", String(place + 1));
  const about = element(
    "div.about",
    element("p", stepTitle(step, assessment)),
    notes[step.state] && element("p.muted", notes[step.state]),
  );
  const action = !leads && stepAction(step, programme, assessment, true);
  // What is behind them needs no button: the whole row opens it.
  if (action && "href" in action && !["to_do", "under_way"].includes(step.state))
    return element("li", element("a.item", { href: action.href }, mark, about, onward()));
  const facts = action && assessment && step.state === "to_do" && factsLine(assessment);
  return element("li", element("div.item", mark, about, action, facts));
}

export const onward = () => icon("chevron_right", { directed: true });

export function programmeCard(programme, assessments, today, leadingStep) {
  const { title, status, due_on: due, steps } = programme;
  const when = due
    ? dueWords(due, today)
    : programme.exempt_until && say("Until {day}", { day: day(programme.exempt_until) });
  const list = element(
    "ol.steps",
    steps.map((step, place) => stepRow(step, place, programme, assessmentOf(step, assessments), step === leadingStep)),
  );
  const done = steps.filter(({ state }) => ["done", "not_needed"].includes(state)).length;
  const progress = sayCount("{done} of {count} step done", "{done} of {count} steps done", steps.length, { done });
  const open = [
    programme.description && element("p.text.lead", programme.description),
    element("progress", { max: steps.length, value: done, ariaLabel: progress }),
    programme.requires.map((other) => element("p.notice.wait", say("First complete “{title}”.", { title: other }))),
    list,
  ];
  return element(
    "section.card.programme",
    element(
      "div.about",
      element("h3", words(title)),
      element("p.row.muted", element(`span.badge.${status}`, LABELS[status]), when),
    ),
    isToDo(programme) ? open : status !== "left" && element("details.fold", element("summary", say("Its steps")), list),
  );
}

function validity({ expires_on: expires, status, revoked_on: revoked, revoked_because: why, trainers_reason: reason }) {
  if (revoked) return `${say("Your certificate was revoked.")} ${why} ${reason}`;
  if (!expires) return say("Your certificate does not expire.");
  return status === "valid"
    ? say("Your certificate is valid until {day}.", { day: day(expires) })
    : say("Your certificate was valid until {day}.", { day: day(expires) });
}

export function certificateRow({ title, certificate, status, renews_at: renews }) {
  const renewal = status === "compliant" && renews && ` ${say("You can renew it from {day}.", { day: day(renews) })}`;
  return element(
    "a.item",
    { href: certificatePage(certificate) },
    disc("workspace_premium", certificate.status === "valid" ? "good" : "plain"),
    element("div.about", element("h3", words(title)), element("p.muted", validity(certificate), renewal)),
    onward(),
  );
}
