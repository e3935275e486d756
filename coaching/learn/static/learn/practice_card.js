// Practice on the home page.
import { say } from "./lines.js";
import { disc, element } from "./page.js";
import { practicePage, practiceToday, setRow } from "./practice_sets.js";
import { onward } from "./programmes.js";

// Null if no practice is open to this learner.
export async function practiceCard() {
  const { results, today } = await practiceToday();
  if (!results.length) return null;
  const more = element(
    "a.item",
    { href: practicePage },
    disc("search"),
    element("p.about", say("Ask the documents a question")),
    onward(),
  );
  return element(
    "div.card.rows",
    results.map((set) => setRow(set, today, true)),
    more,
  );
}
