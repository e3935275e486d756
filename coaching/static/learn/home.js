import { call, everything, explained } from "./api.js";
import { byId, counted, element, known, outcome, report } from "./page.js";

const pageOf = (attempt) => `${known.home}attempts/${attempt.id}/`;
const when = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

function badge(attempt) {
  const [tone, words] = outcome(attempt);
  return element(`span.badge.${tone}`, words);
}

async function start({ slug, time_limit_minutes: minutes }) {
  if (minutes && !confirm(`You have ${counted(minutes, "minute")}, and the clock starts now.`)) return;
  try {
    location = pageOf(await call("attempts/", { assessment: slug, context: { time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone } }));
  } catch (fault) {
    report(explained(fault));
  }
}

function card(assessment, attempts) {
  const { title, attempts_left: left, time_limit_minutes: minutes } = assessment;
  const own = attempts.filter((attempt) => attempt.assessment === assessment.slug);
  const active = own.find((attempt) => attempt.status === "active");
  const best = active ?? own.find((attempt) => attempt.passed) ?? own.find((attempt) => !["cancelled", "void"].includes(attempt.outcome));
  const limits = [minutes && counted(minutes, "minute"), left !== null && `${left ? counted(left, "attempt") : "No attempts"} left`];
  const verb = own.length ? "Try again" : "Start";
  const action = active
    ? element("a.button", { href: pageOf(active), ariaLabel: `Continue ${title}` }, "Continue")
    : left !== 0 && element(best?.passed ? "button.quiet" : "button", { onclick: () => start(assessment), ariaLabel: `${verb}: ${title}` }, verb);
  const about = element("div", element("h2", title), element("p.row.muted", best && badge(best), limits.filter(Boolean).join(" · ")));
  return element("section.card", element("div.row.spread", about, action));
}

function pastLine(attempt) {
  const link = element("div", element("a", { href: pageOf(attempt) }, attempt.title), element("p.muted", when(attempt.created_at)));
  return element("div.row.spread", link, badge(attempt));
}

async function show() {
  const own = `attempts/?learner=${encodeURIComponent(known.learner)}`;
  const [assessments, attempts] = await Promise.all([everything("assessments/"), everything(own)]);
  const cards = assessments.map((assessment) => card(assessment, attempts));
  byId("assessments").replaceChildren(...(cards.length ? cards : [element("p.card", "Nothing has been assigned to you yet.")]));
  const past = attempts.filter((attempt) => attempt.status !== "active");
  byId("past").replaceChildren(element("h2", "Past results"), element("div.card", past.map(pastLine)));
  byId("past").hidden = !past.length;
}

// Also on coming back with the browser's Back button.
addEventListener("pageshow", () => show().catch((fault) => report(explained(fault))));
