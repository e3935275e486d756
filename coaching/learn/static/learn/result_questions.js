// A result's questions. Each is one row, which unfolds to the answer, the reason and the passage.
import { appealForm, hasUnsentAppeal, openAppeal, rulingOn } from "./appeals.js";
import { passage } from "./citations.js";
import { say, sayCount } from "./lines.js";
import { disc, element, words } from "./page.js";
import { markedMoments } from "./role_play.js";
import { shownText } from "./transcript.js";
import { verdictFeedback } from "./verdict_feedback.js";

const VERDICTS = {
  correct: ["good", say("Right"), "check"],
  partial: ["wait", say("Partly right"), "contrast"],
  incorrect: ["bad", say("Not right"), "close"],
  skipped: ["bad", say("Not answered"), "remove"],
  pending: ["wait", say("With a reviewer"), "hourglass_top"],
  void: ["plain", say("Not counted"), "remove"],
};
const PRACTISED = {
  correct: ["good", say("Done"), "check"],
  partial: ["wait", say("Partly done"), "contrast"],
  incorrect: ["wait", say("Not yet"), "replay"],
  skipped: ["plain", say("Left out"), "remove"],
};
export const isMissed = (node) => ["partial", "incorrect", "skipped"].includes(node.verdict);
export const isBeingChecked = (node) => node.holds_result && node.verdict !== "pending";
export const outOf = (score, most) =>
  sayCount("{score} of {count} point", "{score} of {count} points", most, { score });

// The result is drawn again whenever it changes, and these stay unfolded.
const unfolded = new Set();
export const unfold = ({ node }) => unfolded.add(node);

function row(node, mark, question, notes, detail) {
  const appeal = node.appeal === "open" && say("Appealed");
  const noted = [...notes, appeal].filter(Boolean).flatMap((note, place) => (place ? [" · ", note] : [note]));
  const about = element("div.about", element("h3", words(question)), element("p.muted", noted));
  const details = element(
    "details.fold",
    { open: unfolded.has(node.node) || hasUnsentAppeal(node) || Boolean(node.ruling) },
    { ontoggle: () => (details.open ? unfolded.add(node.node) : unfolded.delete(node.node)) },
    element("summary", mark, about),
    element("div.stack.detail", detail),
  );
  return element("article.question", details);
}

const youSaid = (texts) =>
  texts.length &&
  element(
    "div.said",
    element("p.muted", say("You said")),
    texts.map((text) => element("p.text", text)),
  );

function appealOf(node, changed) {
  if (node.appeal === "open") return openAppeal();
  if (node.ruling) return rulingOn(node.ruling, !node.reason);
  return (!node.verdict || (isMissed(node) && !isBeingChecked(node))) && appealForm(node, changed);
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

function markedBy(node) {
  if (node.checked) return node.decided_by === "reviewer" ? say("decided by a reviewer") : say("checked by a reviewer");
  return isBeingChecked(node) && say("marked automatically, and being checked");
}

function detailOf(node, transcript) {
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
  const own = transcript.filter((line) => line.speaker === "learner" && line.node === node.node);
  const said = node.said.map((text) => shownText(own.find((line) => line.text === text) ?? { text }));
  return [
    node.moments ? markedMoments(node) : youSaid(said),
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
  ];
}

/** With no `changed`, it can't be appealed. */
export function questionRow(node, transcript, changed) {
  const isPractice = node.type !== "strict" && !node.max_points;
  const [tone, verdict, mark] =
    (node.unsafe && ["bad", say("Unsafe"), "warning"]) ||
    (isPractice && PRACTISED[node.verdict]) ||
    VERDICTS[node.verdict];
  const notes = [
    element("span.verdict", verdict),
    node.max_points && node.verdict !== "pending" && outOf(node.points, node.max_points),
    markedBy(node),
  ];
  const detail = [...detailOf(node, transcript), changed && appealOf(node, changed)];
  return row(node, disc(mark, tone), node.moments ? say("Role-play") : node.question, notes, detail);
}

/** Where verdicts are withheld, any answer can still be appealed. */
export function answerRows(result, transcript, changed) {
  const answered = new Set(transcript.filter(({ speaker }) => speaker === "learner").map(({ node }) => node));
  return [...answered].map((name, place) => {
    const [question, ...lines] = transcript.filter((line) => line.node === name);
    const said = lines.filter(({ speaker }) => speaker === "learner").map(shownText);
    const node = { node: name, appeal: result.appeals[name], ruling: result.appeal_rulings[name] };
    if (answered.size === 1) unfold(node);
    const mark = element("span.disc", String(place + 1));
    return row(node, mark, question.text.split("\n\n").at(-1), [], [youSaid(said), appealOf(node, changed)]);
  });
}
