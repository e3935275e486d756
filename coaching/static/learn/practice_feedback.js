// What a practice set adds to the conversation: each verdict with its passage, and a last word.
import { element } from "./page.js";
import { isReady, nextSet, practicePage, practiceToday } from "./practice_sets.js";

const VERDICTS = { correct: ["good", "Right"], partial: ["wait", "Partly right"], incorrect: ["bad", "Not right"], skipped: ["wait", "To go over"] };

export function passage({ text, document, edition, page }) {
  const place = `${document}, edition ${edition}, page ${page}`;
  return text ? element("blockquote", element("p.text", text), element("p.muted", place)) : element("p.muted", `Read more in ${place}.`);
}

export function verdictLine({ node, verdict }, result) {
  const [tone, words] = VERDICTS[verdict];
  const { reason, grounding } = result.nodes.find((each) => each.node === node);
  const said = [element("span.unseen", "Coach: "), element(`span.badge.${tone}`, words), element("p.text", reason)];
  return element(`div.line.coach.told.${verdict}`, said, grounding.citations.map(passage));
}

export async function lastWord(attempt, { nodes }) {
  const { results, today } = await practiceToday();
  const set = results.find(({ assessment }) => assessment === attempt.assessment);
  const right = nodes.filter(({ verdict }) => verdict === "correct").length;
  const lines = [
    nodes.length && `You got ${right} of ${nodes.length} right.${right < nodes.length ? " What you missed will come back." : ""}`,
    set?.next_on && (isReady(set) ? "There is more to practise today." : nextSet(set.next_on, today)),
  ];
  return [
    element("h2", attempt.status === "completed" ? "Set finished" : "Set stopped"),
    lines.map((line) => line && element("p", line)),
    element("p", element("a", { href: practicePage }, "See your practice, or ask the documents")),
  ];
}
