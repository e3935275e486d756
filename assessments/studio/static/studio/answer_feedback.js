// Feedback on single answers: a box for each option of a choice, or else for each answer that the trainer names.
import { element } from "../plumbline/elements.js";
import { link } from "./buttons.js";
import { isMapping, listOf } from "./draft.js";
import { labelled, set } from "./inputs.js";

export function answerFeedback({ key, hint }, field) {
  const given = new Map(Object.entries(isMapping(field[key]) ? field[key] : {}));
  const isChoice = field.type === "choice";
  const answers = new Set([...(isChoice ? listOf(field.options) : []), ...given.keys()]);
  const rows = [...answers].map((answer) => ({ answer, text: given.get(answer) ?? "" }));
  const save = () => {
    const written = rows.filter(({ answer, text }) => answer && text);
    set(field, key, Object.fromEntries(written.map(({ answer, text }) => [answer, text])));
  };
  const box = (tag, row, part) => {
    const oninput = ({ target }) => {
      row[part] = target.value.trim();
      save();
    };
    return element(tag, { value: row[part], oninput }, tag === "input" && { type: "text" });
  };
  const draw = (row) =>
    isChoice
      ? [labelled({ label: `If they choose “${row.answer}”`, kind: "text" }, box("textarea", row, "text"))]
      : [
          labelled({ label: "If they answer", kind: "line" }, box("input", row, "answer")),
          labelled({ label: "They are told", kind: "text" }, box("textarea", row, "text")),
        ];
  const add = () => {
    rows.push({ answer: "", text: "" });
    const drawn = draw(rows.at(-1));
    actions.before(...drawn);
    drawn[0].querySelector("input").focus();
  };
  const actions = element("div.pl-full", !isChoice && link("add", "Add feedback on an answer", add));
  return [element("p.pl-muted.pl-full", hint), ...rows.flatMap(draw), actions];
}
