// Practice on the home page.
import { say } from "./lines.js";
import { element } from "./page.js";
import { practicePage, practiceToday, setRow } from "./practice_sets.js";

// Null if no practice is open to this learner.
export async function practiceCard() {
  const { results, today } = await practiceToday();
  if (!results.length) return null;
  const more = element("p", element("a", { href: practicePage }, say("Ask the documents a question")));
  return element(
    "section.card",
    results.map((set) => setRow(set, today, "h3")),
    more,
  );
}
