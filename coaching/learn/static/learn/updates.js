// The card of an update on the home page: what has changed, and the way to its questions.
import { placeOf } from "../plumbline/citations.js";
import { dueWords } from "./due.js";
import { say, sayCount } from "./lines.js";
import { element } from "./page.js";
import { begin, pageOf } from "./starting.js";

export function updateCard({ id, title, due_on: due, changes, state, attempt }, today) {
  const quoted = (passage, source, tag) =>
    element(
      tag,
      element("p.muted", source),
      element("p", passage.text),
      element("p.muted.text", placeOf(passage, { say })),
    );
  const passages = new Map(changes.map((change) => [change.old.text + change.new.text, change]));
  const words =
    state === "under_way"
      ? say("Continue the update")
      : sayCount("Answer {count} question", "Answer {count} questions", changes.length);
  const action =
    state === "waiting"
      ? element("a", { href: pageOf(attempt) }, say("A reviewer is looking at your answer."))
      : element("button", { onclick: () => begin(`me/updates/${id}/attempts/`) }, words);
  return element(
    "section.card",
    element(
      "div",
      element("h3", say("Update: {title}", { title })),
      element("p.row.muted", due < today && element("span.badge.overdue", say("Overdue")), dueWords(due, today)),
    ),
    element("p", say("The material has changed since you passed. Read what is new, and then answer just on that.")),
    [...passages.values()].map((change) => [
      quoted(change.old, say("Edition {edition} said", change.old), "blockquote.old"),
      quoted(change.new, say("Edition {edition} says", change.new), "blockquote"),
    ]),
    state !== "waiting" && element("p.muted", say("Every answer must be right.")),
    element("div", action),
  );
}
