// Multiple choice: a row for each option, with the right ones ticked.
import { element } from "../plumbline/elements.js";
import { link, tool } from "./buttons.js";
import { isMapping, listOf } from "./draft.js";
import { set, tickBox } from "./inputs.js";
import { changed } from "./store.js";

const FEWEST = 2;
let lists = 0;

// A tick or feedback belongs to its row, so it stays while the option is retyped.
function options(control, field, view) {
  const name = `options-${++lists}`;
  const isMarked = view.selected.type === "strict";
  const isSeveral = Array.isArray(field.expect);
  const rows = listOf(field.options).map((text) => ({
    text: String(text),
    isRight: listOf(field.expect).includes(text),
  }));
  const blank = (text = "") => ({ text, isRight: false });
  while (rows.length < FEWEST) rows.push(blank());
  const feedback = new Map();

  function noteFeedback() {
    const given = new Map(Object.entries(isMapping(field.feedback) ? field.feedback : {}));
    for (const row of rows.filter(({ text }) => text)) feedback.set(row, given.get(row.text));
  }

  function save() {
    const filled = rows.filter(({ text }) => text);
    const right = filled.filter(({ isRight }) => isRight).map(({ text }) => text);
    const told = filled.filter((row) => feedback.get(row)).map((row) => [row.text, feedback.get(row)]);
    set(
      field,
      "options",
      filled.map(({ text }) => text),
    );
    set(field, "feedback", Object.fromEntries(told));
    if (isSeveral) field.expect = right;
    else set(field, "expect", right[0]);
    view.redrawAfter(drawn);
  }

  function change(place, count, added, focused) {
    noteFeedback();
    rows.splice(place, count, ...added);
    if (!rows.length) rows.push(blank());
    list.replaceChildren(...rows.map(draw));
    save();
    /** @type {HTMLElement} */ (list.querySelectorAll("[type=text]")[Math.min(focused, rows.length - 1)]).focus();
  }

  function draw(row, place) {
    const tick = element("input", {
      type: isSeveral ? "checkbox" : "radio",
      name,
      checked: row.isRight,
      ariaLabel: `Option ${place + 1} is right`,
      onchange() {
        noteFeedback();
        for (const other of isSeveral ? [] : rows) other.isRight = false;
        row.isRight = tick.checked;
        save();
      },
    });
    const box = element("input", {
      type: "text",
      dir: "auto",
      value: row.text,
      ariaLabel: `Option ${place + 1}`,
      placeholder: `Option ${place + 1}`,
      onfocus: noteFeedback,
      oninput() {
        row.text = box.value.trim();
        save();
      },
      onkeydown(event) {
        if (event.key !== "Enter" || event.isComposing) return;
        change(place + 1, 0, rows[place + 1]?.text === "" ? [] : [blank()], place + 1);
      },
      onpaste(event) {
        const lines = event.clipboardData.getData("text").split("\n");
        const pasted = lines.map((line) => blank(line.trim())).filter(({ text }) => text);
        if (pasted.length < 2) return;
        event.preventDefault();
        change(row.text ? place + 1 : place, row.text ? 0 : 1, pasted, place + pasted.length - 1);
      },
    });
    const remove = tool("close", `Remove option ${place + 1}`, () => change(place, 1, [], place));
    return element("div.studio-option", isMarked && element("label", tick), box, remove);
  }

  const list = element("div.studio-options", rows.map(draw));
  const drawn = element(
    "fieldset.pl-full",
    element(
      "legend",
      control.label,
      isMarked && element("span.pl-muted", ` Tick the right ${isSeveral ? "ones" : "one"}.`),
    ),
    list,
    link("add", "Add an option", () => change(rows.length, 0, [blank()], rows.length)),
  );
  return drawn;
}

function several(control, field, view) {
  const onchange = ({ target }) => {
    const right = listOf(field.expect);
    if (target.checked) field.expect = right;
    else set(field, "expect", right[0]);
    changed();
    view.redraw();
  };
  return tickBox(control.label, Array.isArray(field.expect), onchange);
}

export const CHOICES = { options, several };
