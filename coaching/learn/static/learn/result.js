// A result: whether it is a pass, why not, and what to work on.
import { kept } from "../plumbline/kept.js";
import { call, explained } from "./api.js";
import { passage } from "./citations.js";
import { say, sayCount } from "./lines.js";
import { element, known, outcome } from "./page.js";
import { markedMoments } from "./role_play.js";
import { verdictFeedback } from "./verdict_feedback.js";

const VERDICTS = {
  correct: ["good", say("Right")],
  partial: ["wait", say("Partly right")],
  incorrect: ["bad", say("Not right")],
  skipped: ["bad", say("Not answered")],
  pending: ["wait", say("With a reviewer")],
  void: ["plain", say("Not counted")],
};
const PRACTISED = {
  correct: ["good", say("Done")],
  partial: ["wait", say("Partly done")],
  incorrect: ["wait", say("Not yet")],
  skipped: ["plain", say("Left out")],
};
const isMissed = (node) => ["partial", "incorrect", "skipped"].includes(node.verdict);
const isBeingChecked = (node) => node.holds_result && node.verdict !== "pending";
const unsent = kept(`appeals:${known.attempt}`);
const outOf = (score, most) => sayCount("{score} of {count} point", "{score} of {count} points", most, { score });

function headline(result) {
  const [tone, words] = outcome(result);
  const isDecided = result.passed !== null;
  const unmarked = result.nodes.filter((node) => node.verdict === "pending").length;
  const lines = [];
  if (result.max_score) {
    const needed = sayCount(
      "The pass mark is {share}%, or {count} point.",
      "The pass mark is {share}%, or {count} points.",
      result.pass_mark * result.max_score,
      { share: result.pass_mark * 100 },
    );
    const points = outOf(result.score, result.max_score);
    lines.push(
      `${isDecided && !unmarked ? say("You have {points}.", { points }) : say("You have {points} so far.", { points })} ${needed}`,
    );
  }
  const vital = result.nodes.filter((node) => node.must_pass && isMissed(node));
  if (result.outcome === "not_passed")
    lines.push(
      ...vital.map((node) =>
        node.unsafe
          ? say("An unsafe answer fails the attempt: “{question}”", node)
          : say("This had to be right for a pass: “{question}”", node),
      ),
    );
  if (result.status === "expired")
    lines.push(
      result.unreached
        ? sayCount(
            "The time ran out, with {count} question still to come.",
            "The time ran out, with {count} questions still to come.",
            result.unreached,
          )
        : say("The time ran out."),
    );
  if (result.outcome === "void")
    lines.push(
      say("A reviewer took its questions out, so this attempt is not one of your tries. You can take it again."),
    );
  if (result.waiting) lines.push(`${result.waiting} ${say("This page will show it then.")}`);
  if (isDecided && unmarked)
    lines.push(
      `${sayCount("A reviewer is still to mark {count} answer.", "A reviewer is still to mark {count} answers.", unmarked)} ${say("That may add to your points, but your result does not depend on it.")}`,
    );
  if (result.withheld) lines.push(result.withheld);
  return element(
    `div.notice.${tone}`,
    element("h2", words),
    lines.map((line) => element("p", line)),
  );
}

function missedGoal({ description, example, citation, unsure }) {
  const said = unsure && element("p", say("You said: “{said}”", { said: unsure }));
  const model =
    example &&
    element(
      "p.muted",
      unsure ? say("Compare: “{example}”", { example }) : say("You could say: “{example}”", { example }),
    );
  return element(
    "div",
    element("p", element("strong", unsure ? say("Not sure of:") : say("Missing:"), " "), description),
    said,
    model,
    citation && passage(citation),
  );
}

function appealOf(node, changed) {
  if (node.appeal === "open")
    return element(
      "p.notice.wait",
      { role: "status" },
      say("You have appealed. The verdict stands until a reviewer has looked at it."),
    );
  if (node.ruling)
    return element(
      "div",
      element("p", element("strong", node.ruling.text)),
      !node.reason && node.ruling.comment && element("p.text", `“${node.ruling.comment}”`),
    );
  if (node.verdict && (!isMissed(node) || isBeingChecked(node))) return null;
  const comment = element("textarea", {
    rows: 3,
    dir: "auto",
    maxLength: 5000,
    required: true,
    value: unsent.read()[node.node] ?? "",
  });
  comment.oninput = () => unsent.write({ [node.node]: comment.value });
  const [button, problem] = [element("button", say("Send the appeal")), element("p", { role: "alert" })];
  async function onsubmit(event) {
    event.preventDefault();
    button.disabled = true;
    try {
      await call(`attempts/${known.attempt}/appeals/`, { node: node.node, comment: comment.value });
      unsent.write({ [node.node]: "" });
      await changed();
    } catch (fault) {
      [problem.textContent, button.disabled] = [explained(fault), false];
    }
  }
  const form = element(
    "form.stack",
    { onsubmit },
    element("label", say("Why should a reviewer look again?"), comment),
    element("div.row", button, problem),
  );
  return element(
    "details",
    { open: Boolean(comment.value) },
    element("summary", node.verdict ? say("Appeal this verdict") : say("Ask a reviewer to look at this answer")),
    form,
  );
}

function markedBy(node) {
  if (node.checked)
    return element(
      "span",
      node.decided_by === "reviewer" ? say("decided by a reviewer") : say("checked by a reviewer"),
    );
  return isBeingChecked(node) && element("span", say("marked automatically, and being checked"));
}

function nodeCard(node, changed, canAppeal = true) {
  const isPractice = node.type !== "strict" && !node.max_points;
  const [tone, words] = (node.unsafe && ["bad", say("Unsafe")]) ||
    (isPractice && PRACTISED[node.verdict]) ||
    VERDICTS[node.verdict] || ["plain", node.verdict];
  const points = node.max_points && node.verdict !== "pending" && outOf(node.points, node.max_points);
  // The reason of a conversation is its feedback, which is laid out here from its parts.
  const isLaidOut =
    node.shown && node.decided_by === "engine" && node.verdict !== "pending" && node.reason_code !== "forbidden";
  const shown = isLaidOut &&
    !node.moments && [
      ...node.shown.map(({ description, quote }) =>
        element("p", element("strong", say("Shown:"), " "), `${description}. “${quote}”`),
      ),
      ...node.conduct.map(({ quote, advice }) =>
        element("p", element("strong", say("Leave out:"), " "), `“${quote}” ${advice}`),
      ),
    ];
  const citations =
    node.verdict === "pending" ? [] : (node.grounding?.citations ?? []).filter(({ text }) => text || isMissed(node));
  return element(
    "article.card",
    element("h3", node.moments ? say("Role-play") : node.question),
    element("p.row.muted", element(`span.badge.${tone}`, words), points, markedBy(node)),
    node.moments && markedMoments(node),
    !node.moments &&
      node.said.length &&
      element(
        "div",
        element("p.muted", say("You said")),
        node.said.map((text) => element("p.text", `“${text}”`)),
      ),
    (!isLaidOut || (isMissed(node) && !node.missed.length)) && element("p.text", node.reason),
    verdictFeedback(node),
    shown,
    node.missed.map(missedGoal),
    citations.length &&
      element(
        "div.stack",
        element("p.muted", isMissed(node) ? say("Reread this") : say("The material says")),
        citations.map((cited) => passage(cited)),
      ),
    canAppeal && appealOf(node, changed),
  );
}

// Where verdicts are withheld, any answer can still be appealed.
function answersToAppeal(result, transcript, changed) {
  const answered = new Set(transcript.filter(({ speaker }) => speaker === "learner").map(({ node }) => node));
  const card = (node) => {
    const [question, ...lines] = transcript.filter((line) => line.node === node);
    const said = lines.filter(({ speaker }) => speaker === "learner").map(({ text }) => element("p.text", `“${text}”`));
    return element(
      "article.card",
      element("h3", question.text.split("\n\n").at(-1)),
      said,
      appealOf({ node, appeal: result.appeals[node], ruling: result.appeal_rulings[node] }, changed),
    );
  };
  return [
    element("h2", say("Your answers")),
    element("p.muted", say("This assessment does not show a result for each question.")),
    ...[...answered].map(card),
  ];
}

export function resultView(result, { transcript, retry }, changed) {
  if (retry)
    return [
      element("p.notice.wait", say("This is another try, and is not on your record.")),
      ...result.nodes.filter((node) => node.said.length).map((node) => nodeCard(node, changed, false)),
      element("h2", say("The conversation")),
    ];
  // It is closed during a resit.
  if (!transcript.length)
    return [headline(result), ...Object.values(result.appeal_rulings).map((ruling) => appealOf({ ruling }))];
  const asked = result.nodes
    .filter((node) => node.type !== "info" && node.verdict !== "open")
    .map((node) => ({ ...node, ruling: result.appeal_rulings[node.node] }));
  const waiting = asked.filter((node) => node.verdict === "pending" || isBeingChecked(node));
  const marked = asked.filter((node) => !waiting.includes(node));
  const parts = {
    [say("What to focus on")]: marked.filter(isMissed),
    [say("With a reviewer")]: waiting,
    [say("What went well")]: marked.filter((node) => node.verdict === "correct"),
    [say("Not counted")]: marked.filter((node) => node.verdict === "void"),
  };
  const sections = Object.entries(parts).filter(([, nodes]) => nodes.length);
  const isWithheld = !asked.length && result.status !== "cancelled";
  return [
    headline(result),
    ...(isWithheld ? answersToAppeal(result, transcript, changed) : []),
    ...sections.flatMap(([heading, nodes]) => [
      element("h2", heading),
      ...nodes.map((node) => nodeCard(node, changed)),
    ]),
    element("h2", say("The conversation")),
  ];
}
