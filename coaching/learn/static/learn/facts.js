// What is said wherever an attempt can be started: how much is asked, how long it takes and what passes.
import { percent, say, sayCount } from "./lines.js";
import { disc, element, icon } from "./page.js";

function length({ fewest_questions: fewest, most_questions: most, conversations }) {
  if (fewest < most) return sayCount("{fewest} to {count} question", "{fewest} to {count} questions", most, { fewest });
  return conversations === most
    ? sayCount("{count} conversation", "{count} conversations", most)
    : sayCount("{count} question", "{count} questions", most);
}

const mustPass = ({ fewest_must_pass: fewest, most_must_pass: most }) =>
  fewest < most
    ? say("Some questions must be right")
    : sayCount("{count} question must be right", "{count} questions must be right", most);

export const passMark = (share) => say("Pass mark {share}", { share: percent(share) });

function factsOf(assessment) {
  const { usual_minutes: usual, time_limit_minutes: limit, pass_mark: mark, attempts_left: left } = assessment;
  const tries = left ? sayCount("{count} attempt left", "{count} attempts left", left) : say("No attempts left");
  return [
    ["forum", assessment.most_questions && length(assessment)],
    ["schedule", sayCount("About {count} minute", "About {count} minutes", usual)],
    ["timer", limit && sayCount("Time limit {count} minute", "Time limit {count} minutes", limit)],
    ["flag", mark !== null && passMark(mark)],
    ["priority_high", assessment.most_must_pass && mustPass(assessment)],
    ["health_and_safety", assessment.unsafe_fails && say("An unsafe answer fails the attempt")],
    ["replay", left === null ? say("Unlimited attempts") : tries],
  ].filter(([, text]) => text);
}

export const factsList = (assessment) =>
  element(
    "ul.facts",
    factsOf(assessment).map(([name, text]) => element("li", disc(name), text)),
  );

export const factsLine = (assessment) =>
  element(
    "ul.facts-line",
    factsOf(assessment).map(([name, text]) => element("li", icon(name), text)),
  );
