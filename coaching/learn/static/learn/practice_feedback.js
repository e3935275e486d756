// What a practice set adds to the conversation: each verdict with its passage, and a last word.
import { placeOf } from "../plumbline/citations.js";
import { passage } from "./citations.js";
import { say } from "./lines.js";
import { disc, element } from "./page.js";
import { isReady, nextSet, practicePage, practiceToday } from "./practice_sets.js";
import { verdictFeedback } from "./verdict_feedback.js";

const VERDICTS = {
  correct: ["good", say("Right")],
  partial: ["wait", say("Partly right")],
  incorrect: ["bad", say("Not right")],
  skipped: ["wait", say("To go over")],
};

export const practisedPassage = (cited) =>
  cited.text
    ? passage(cited, true)
    : element("p.muted", say("Read more in {place}.", { place: placeOf(cited, { withEdition: true, say }) }));

export function verdictLine({ node, verdict }, result) {
  const [tone, words] = VERDICTS[verdict];
  const { reason, feedback, grounding } = result.nodes.find((each) => each.node === node);
  const said = [element(`span.badge.${tone}`, words), element("p.text", reason), ...verdictFeedback({ feedback })];
  return element(
    "div.line.coach.told",
    element("span.unseen", `${say("Coach:")} `),
    element("div.bubble", said, grounding.citations.map(practisedPassage)),
  );
}

export async function lastWord(attempt, { nodes }) {
  const { results, today } = await practiceToday();
  const set = results.find(({ assessment }) => assessment === attempt.assessment);
  const right = nodes.filter(({ verdict }) => verdict === "correct").length;
  const lines = [
    nodes.length &&
      say("You got {right} of {total} right.", { right, total: nodes.length }) +
        (right < nodes.length ? ` ${say("What you missed will come back.")}` : ""),
    set?.next_on && (isReady(set) ? say("There is more to practise today.") : nextSet(set.next_on, today)),
  ];
  return [
    disc(attempt.status === "completed" ? "celebration" : "pause", "large"),
    element("h2", attempt.status === "completed" ? say("Set finished") : say("Set stopped")),
    lines.map((line) => line && element("p", line)),
    element("a.button", { href: practicePage }, say("See your practice, or ask the documents")),
  ];
}
