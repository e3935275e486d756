// The messages of a conversation, as bubbles.
import { say } from "./lines.js";
import { element } from "./page.js";

/** A learner who typed a letter is shown the option that it stood for. */
export const shownText = ({ text, picked = [] }) => picked.join("\n") || text;

/** `speaker` is for screen readers, and `side` is `coach` or `learner`. */
export const spoken = (side, speaker, bubbles, ...more) =>
  element(
    `div.line.${side}`,
    element("span.unseen", `${speaker} `),
    bubbles.map((text) => element("p.bubble.text", text)),
    more,
  );

export const learnerLine = (line) => spoken("learner", say("You:"), [shownText(line)]);
export const coachLine = ({ text }) => spoken("coach", say("Coach:"), text.split(/\n{2,}/).filter(Boolean));

/** The coach's reply while it is awaited: three dots, and then its words as they come. */
export function arrivingLine() {
  const dots = element("p.bubble.typing", { role: "img", ariaLabel: say("The coach is typing") });
  dots.append(element("span"), element("span"), element("span"));
  const bubble = element("p.bubble.text");
  const line = element("div.line.coach.arriving", dots);
  return {
    line,
    restart() {
      bubble.textContent = "";
      line.replaceChildren(dots);
    },
    add(text) {
      bubble.append(text);
      if (!bubble.isConnected) line.replaceChildren(bubble);
    },
  };
}
