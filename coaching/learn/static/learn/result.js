// A result: its outcome and the next step, and then its questions.
import { rulingOn } from "./appeals.js";
import { passMark } from "./facts.js";
import { percent, say, sayCount } from "./lines.js";
import { disc, element, known, outcome } from "./page.js";
import { answerRows, isBeingChecked, isMissed, outOf, questionRow, unfold } from "./result_questions.js";

const list = (rows) => element("div.card.rows.questions", rows);

function ring({ score, max_score: most }, tone) {
  // Rounded down, or 79.6% would read as a pass mark of 80%.
  const share = Math.floor((100 * score) / most + 1e-9) / 100;
  const made = element("div.ring", element("span", percent(share)));
  made.dataset.tone = tone;
  made.style.setProperty("--share", String(share));
  return made;
}

function whyFailed(nodes) {
  const vital = nodes.filter((node) => node.must_pass && isMissed(node));
  const [unsafe, missed] = [vital.filter((node) => node.unsafe), vital.filter((node) => !node.unsafe)];
  return [
    ...unsafe.map((node) => say("An unsafe answer fails the attempt: “{question}”", node)),
    missed.length === 1 && say("This had to be right for a pass: “{question}”", missed[0]),
    missed.length > 1 &&
      sayCount(
        "You missed {count} question that had to be right.",
        "You missed {count} questions that had to be right.",
        missed.length,
      ),
  ];
}

const timeRanOut = ({ unreached }) =>
  unreached
    ? sayCount(
        "The time ran out, with {count} question still to come.",
        "The time ran out, with {count} questions still to come.",
        unreached,
      )
    : say("The time ran out.");

function whyWaiting(result, toMark) {
  const vital = result.nodes.filter((node) => node.must_pass && node.verdict === "pending");
  const looksPassed = result.max_score && result.score / result.max_score >= result.pass_mark;
  return [
    [toMark, result.waiting, say("This page will show it then.")].filter(Boolean).join(" "),
    ...vital.map((node) => say("This has to be right for a pass: “{question}”", node)),
    looksPassed && say("Reaching the pass mark does not settle it yet, since a reviewer can raise or lower a mark."),
  ];
}

function remarks(result, unmarked) {
  const toMark = sayCount(
    "A reviewer is still to mark {count} answer.",
    "A reviewer is still to mark {count} answers.",
    unmarked,
  );
  return [
    ...(result.outcome === "not_passed" ? whyFailed(result.nodes) : []),
    result.status === "expired" && timeRanOut(result),
    result.outcome === "void" &&
      say("A reviewer took its questions out, so this attempt is not one of your tries. You can take it again."),
    ...(result.waiting ? whyWaiting(result, unmarked && toMark) : []),
    result.passed !== null &&
      unmarked &&
      `${toMark} ${say("That may change your points, but your result does not depend on it.")}`,
  ].filter(Boolean);
}

function headline(result, nextStep) {
  const [tone, text, mark] = outcome(result);
  const unmarked = result.nodes.filter((node) => node.verdict === "pending").length;
  const isFinal = result.passed !== null && !unmarked;
  const points = result.max_score && outOf(result.score, result.max_score);
  return element(
    "div.card.hero.centred.outcome",
    points && isFinal ? ring(result, tone) : disc(mark, "large", tone),
    element("h2.headline", text),
    points &&
      element("p.lead", isFinal ? points : say("Provisional: {points}", { points }), " · ", passMark(result.pass_mark)),
    remarks(result, unmarked).map((remark) => element("p", remark)),
    element("div.actions", nextStep),
  );
}

function questions(result, transcript, changed) {
  const asked = result.nodes
    .filter((node) => node.type !== "info" && node.verdict !== "open")
    .map((node) => ({ ...node, ruling: result.appeal_rulings[node.node] }));
  if (!asked.length && result.status !== "cancelled") {
    const rows = answerRows(result, transcript, changed);
    const note = element("p.muted", say("This assessment does not show a result for each question."));
    return rows.length ? [element("h2", say("Your answers")), note, list(rows)] : [];
  }
  if (asked.length === 1) unfold(asked[0]);
  const waiting = asked.filter((node) => node.verdict === "pending" || isBeingChecked(node));
  const marked = asked.filter((node) => !waiting.includes(node));
  const parts = {
    [say("What to focus on")]: marked.filter(isMissed),
    [say("With a reviewer")]: waiting,
    [say("What went well")]: marked.filter((node) => node.verdict === "correct"),
    [say("Not counted")]: marked.filter((node) => node.verdict === "void"),
  };
  return Object.entries(parts)
    .filter(([, nodes]) => nodes.length)
    .flatMap(([heading, nodes]) => [
      element("h2", heading),
      list(nodes.map((node) => questionRow(node, transcript, changed))),
    ]);
}

export function retryView({ nodes }, { transcript }) {
  const played = nodes.filter((node) => node.said.length);
  played.forEach(unfold);
  return [
    element("h2", say("How it went")),
    element("p.muted", say("This is another try, and is not on your record.")),
    played.length && list(played.map((node) => questionRow(node, transcript))),
    element("div.actions", element("a.button.quiet", { href: known.home }, say("See all your training"))),
  ].filter(Boolean);
}

export function resultView(result, { transcript }, nextStep, changed) {
  const rulings = Object.values(result.appeal_rulings).map((ruling) => element("div.card", rulingOn(ruling)));
  return [
    headline(result, nextStep),
    // The conversation is closed during a resit.
    ...(transcript.length ? questions(result, transcript, changed) : rulings),
    result.withheld && element("p.muted.aside", result.withheld),
  ].filter(Boolean);
}
