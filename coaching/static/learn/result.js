// A result: whether it is a pass, why not, and what to work on.
import { kept } from "../plumbline/kept.js";
import { call, explained } from "./api.js";
import { counted, element, known, outcome } from "./page.js";

const VERDICTS = {
  correct: ["good", "Right"], partial: ["wait", "Partly right"], incorrect: ["bad", "Not right"],
  skipped: ["bad", "Not answered"], pending: ["wait", "With a reviewer"], void: ["plain", "Not counted"],
};
const PRACTISED = { correct: ["good", "Done"], partial: ["wait", "Partly done"], incorrect: ["wait", "Not yet"], skipped: ["plain", "Left"] };
const isMissed = (node) => ["partial", "incorrect", "skipped"].includes(node.verdict);
const isBeingChecked = (node) => node.holds_result && node.verdict !== "pending";
const unsent = kept(`appeals:${known.attempt}`);
const rounded = (number) => Math.round(number * 100) / 100;

function headline(result) {
  const [tone, words] = outcome(result);
  const isDecided = result.passed !== null;
  const unmarked = result.nodes.filter((node) => node.verdict === "pending").length;
  const lines = [];
  if (result.max_score) {
    const needed = `The pass mark is ${rounded(result.pass_mark * 100)}%, or ${counted(result.pass_mark * result.max_score, "point")}.`;
    lines.push(`You have ${rounded(result.score)} of ${counted(result.max_score, "point")}${isDecided && !unmarked ? "" : " so far"}. ${needed}`);
  }
  const vital = result.nodes.filter((node) => node.must_pass && isMissed(node));
  if (result.outcome === "not_passed") lines.push(...vital.map((node) => `This had to be right for a pass: “${node.question}”`));
  if (result.status === "expired") lines.push(`The time ran out${result.unreached ? `, with ${counted(result.unreached, "question")} still to come` : ""}.`);
  if (result.outcome === "void") lines.push("A reviewer took its questions out, so this attempt is not one of your tries. You can take it again.");
  if (result.waiting) lines.push(`${result.waiting} This page will show it then.`);
  if (isDecided && unmarked) lines.push(`A reviewer is still to mark ${counted(unmarked, "answer")}. That may add to your points, but your result does not depend on it.`);
  return element(`div.notice.${tone}`, element("h2", words), lines.map((line) => element("p", line)));
}

function passage({ text, document, page }) {
  return element("blockquote", element("p", text), element("p.muted", `${document}, page ${page}`));
}

function missedGoal({ description, example, citation, unsure }) {
  const said = unsure && element("p", `You said: “${unsure}”`);
  const model = example && element("p.muted", `${unsure ? "Compare" : "You could say"}: “${example}”`);
  return element("div", element("p", element("strong", unsure ? "Not sure of: " : "Missing: "), description), said, model, citation && passage(citation));
}

function appealOf(node, changed) {
  if (node.appeal === "open") return element("p.notice.wait", { role: "status" }, "You have appealed. The verdict stands until a reviewer has looked at it.");
  if (node.appeal === "resolved") return element("p.muted", "Your appeal has been decided.");
  if (node.verdict && (!isMissed(node) || isBeingChecked(node))) return null;
  const comment = element("textarea", { rows: 3, maxLength: 5000, required: true, value: unsent.read()[node.node] ?? "" });
  comment.oninput = () => unsent.write({ [node.node]: comment.value });
  const [button, problem] = [element("button", "Send the appeal"), element("p", { role: "alert" })];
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
  const form = element("form.stack", { onsubmit }, element("label", "Why should a reviewer look again?", comment), element("div.row", button, problem));
  return element("details", { open: Boolean(comment.value) }, element("summary", node.verdict ? "Appeal this verdict" : "Ask a reviewer to look at this answer"), form);
}

function markedBy(node) {
  if (node.checked) return element("span", node.decided_by === "reviewer" ? "decided by a reviewer" : "checked by a reviewer");
  return isBeingChecked(node) && element("span", "marked automatically, and being checked");
}

function nodeCard(node, changed) {
  const isPractice = node.type !== "strict" && !node.max_points;
  const [tone, words] = (isPractice && PRACTISED[node.verdict]) || VERDICTS[node.verdict] || ["plain", node.verdict];
  const points = node.max_points && node.verdict !== "pending" && `${rounded(node.points)} of ${counted(node.max_points, "point")}`;
  // The reason of a conversation is its feedback, which is laid out here from its parts.
  const isLaidOut = node.shown && node.decided_by === "engine" && node.verdict !== "pending" && node.reason_code !== "forbidden";
  const shown = isLaidOut && [
    ...node.shown.map(({ description, quote }) => element("p", element("strong", "Shown: "), `${description}. “${quote}”`)),
    ...node.conduct.map(({ quote, advice }) => element("p", element("strong", "Leave out: "), `“${quote}” ${advice}`)),
  ];
  const citations = node.verdict === "pending" ? [] : (node.grounding?.citations ?? []);
  return element(
    "article.card",
    element("h3", node.question),
    element("p.row.muted", element(`span.badge.${tone}`, words), points, markedBy(node)),
    node.said.length && element("div", element("p.muted", "You said"), node.said.map((text) => element("p.text", `“${text}”`))),
    !isLaidOut && element("p.text", node.reason),
    shown,
    node.missed.map(missedGoal),
    citations.length && element("div.stack", element("p.muted", isMissed(node) ? "Reread this" : "The material says"), citations.map(passage)),
    appealOf(node, changed),
  );
}

// Where verdicts are withheld, any answer can still be appealed.
function answersToAppeal(result, transcript, changed) {
  const answered = new Set(transcript.filter(({ speaker }) => speaker === "learner").map(({ node }) => node));
  const card = (node) => {
    const [question, ...lines] = transcript.filter((line) => line.node === node);
    const said = lines.filter(({ speaker }) => speaker === "learner").map(({ text }) => element("p.text", `“${text}”`));
    return element("article.card", element("h3", question.text.split("\n\n").at(-1)), said, appealOf({ node, appeal: result.appeals[node] }, changed));
  };
  return [element("h2", "Your answers"), element("p.muted", "This assessment does not show a result for each question."), ...[...answered].map(card)];
}

export function resultView(result, transcript, changed) {
  const asked = result.nodes.filter((node) => node.type !== "info" && node.verdict !== "open");
  const waiting = asked.filter((node) => node.verdict === "pending" || isBeingChecked(node));
  const marked = asked.filter((node) => !waiting.includes(node));
  const parts = {
    "What to focus on": marked.filter(isMissed),
    "With a reviewer": waiting,
    "What went well": marked.filter((node) => node.verdict === "correct"),
    "Not counted": marked.filter((node) => node.verdict === "void"),
  };
  const sections = Object.entries(parts).filter(([, nodes]) => nodes.length);
  const isWithheld = !asked.length && result.status !== "cancelled";
  return [
    headline(result),
    ...(isWithheld ? answersToAppeal(result, transcript, changed) : []),
    ...sections.flatMap(([heading, nodes]) => [element("h2", heading), ...nodes.map((node) => nodeCard(node, changed))]),
    element("h2", "The conversation"),
  ];
}
