// On a question whose right answer a new edition has changed: both passages, and what to do about it.
import { byId, element } from "../plumbline/elements.js";
import { button } from "./buttons.js";
import { linkToPlace } from "./citations.js";
import { set } from "./inputs.js";
import { call } from "./store.js";

const quoted = (passage) =>
  element("blockquote", element("p", passage.text), element("p.pl-muted", linkToPlace(passage, true)));

export function drawStale(node, changes, view) {
  const isNote = node?.type === "info";
  const card = ({ id, old, new: now, proposed, is_in_question: isInQuestion }) => {
    const owner = proposed && (proposed.field ? node.fields?.[proposed.field] : node);
    const correct = () => {
      set(owner, proposed.field ? "expect" : isNote ? "say" : "ask", proposed.value);
      if (!isNote && owner.type !== "list") set(node, "source", now.text);
      view.redraw();
    };
    const dismiss = () => call("dismiss", { change: id }).then(view.check, (fault) => alert(fault.message));
    return element(
      "section.pl-card.pl-stale",
      element(
        "strong",
        `A new edition has changed what this ${isNote ? "note says" : isInQuestion ? "question says" : "answer rests on"}`,
      ),
      element(
        "div.pl-columns.pl-three",
        quoted(old),
        now ? quoted(now) : element("p", "The new edition has nothing like it."),
      ),
      owner && element("p", "It now seems to be: ", element("strong", proposed.words)),
      element("div.pl-row", owner && button("Use this", correct), button("It is still right", dismiss)),
    );
  };
  byId("stale").replaceChildren(...changes.map(card));
}
