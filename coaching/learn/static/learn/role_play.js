// What a role-play adds to the page: the briefing, coaching set apart from the character, and the marked moments.
import { say } from "./lines.js";
import { element, known } from "./page.js";
import { begin } from "./starting.js";
import { coachLine, learnerLine, spoken } from "./transcript.js";

const MOODS = {
  upset: ["bad", say("Upset")],
  impatient: ["wait", say("Losing patience")],
  listening: ["plain", say("Listening")],
  warming: ["good", say("Warming to you")],
  at_ease: ["good", say("At ease")],
};
const MARKS = {
  shown: ["good", say("Shown:")],
  also: ["good", say("Also good:")],
  unsure: ["wait", say("Not sure of:")],
  missed: ["wait", say("A chance missed:")],
  risky: ["wait", say("Careful:")],
  conduct: ["bad", say("Leave out:")],
  forbidden: ["bad", say("Must not be done:")],
};

const moodBadge = (mood) => mood && element(`span.badge.${MOODS[mood][0]}`, MOODS[mood][1]);
const character = (text, mood) => spoken("coach", say("Character:"), [text], moodBadge(mood));

function briefingCard({ role, situation, practises }) {
  const facts = [
    [say("Who you are talking to"), role && element("p.text", role)],
    [say("The situation"), situation && element("p.text", situation)],
    [
      say("What you are practising"),
      practises.length &&
        element(
          "ul",
          practises.map((each) => element("li", each)),
        ),
    ],
  ].filter(([, shown]) => shown);
  return element(
    "section.card.briefing",
    element("h2", say("Role-play")),
    facts.map(([heading, shown]) => element("div", element("p.muted", heading), shown)),
    element("p.muted", say("Write what you would say to them.")),
  );
}

export function stagedLine({ parts, briefing, mood }) {
  const lastSpoken = parts.findLast(({ voice }) => voice === "character");
  return parts.flatMap((part) => {
    if (part.voice === "coach") return [coachLine(part)];
    if (part.voice === "coaching")
      return [element("div.coaching", element("p.muted", say("Coaching")), element("p.text", part.text))];
    return part === lastSpoken
      ? [briefing && briefingCard(briefing), character(part.text, mood)].filter(Boolean)
      : [character(part.text)];
  });
}

export const spokenBriefing = (briefing) =>
  briefing
    ? [say("Role-play"), briefing.role, briefing.situation, ...briefing.practises].filter(Boolean).join(". ")
    : "";

export function markedMoments({ moments, can_retry: canRetry }) {
  return element(
    "div.stack",
    moments.map(({ turn, heard, said, marks, mood }) => [
      character(heard),
      learnerLine({ text: said }),
      element(
        "div.marks",
        marks.map(({ kind, text }) =>
          element(`p.notice.${MARKS[kind][0]}`, element("strong", MARKS[kind][1], " "), text),
        ),
        element(
          "p.row",
          moodBadge(mood),
          canRetry &&
            element(
              "button.link",
              {
                onclick: () => begin(`attempts/${known.attempt}/retries/`, { turn }),
                ariaLabel: `${say("Try again from here")}: ${said}`,
              },
              say("Try again from here"),
            ),
        ),
      ),
    ]),
  );
}
