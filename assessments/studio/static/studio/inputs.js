// Controls for plain values. Each touches its own key only when it is used, so the rest of the draft stays as written.
import { element } from "../plumbline/elements.js";
import { isMapping, isTrue, listOf } from "./draft.js";
import { changed, given } from "./store.js";

let made = 0;
const linesOf = (text) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
const oneLine = (value) => String(value).replace(/\s*\n\s*/g, " ");
const alone = (list) => (list.length === 1 ? list[0] : list);

export function set(owner, key, value) {
  const isEmpty = value === "" || value == null || (typeof value === "object" && !Object.keys(value).length);
  if (isEmpty) delete owner[key];
  else owner[key] = value;
  changed();
}

export const button = (words, onclick, more = {}) =>
  element("button.pl-button.pl-quiet.pl-small", { type: "button", onclick, ...more }, words);

export function select(choices, value, onchange, more = {}) {
  const all = value == null || Object.hasOwn(choices, value) ? choices : { ...choices, [value]: value };
  const options = Object.entries(all).map(([each, words]) =>
    element("option", { value: each, selected: each === value }, words),
  );
  return element("select", { onchange: (event) => onchange(event.target.value), ...more }, options);
}

export function labelled({ label, hint = "", kind }, input) {
  input.id = `control-${++made}`;
  if (hint) input.setAttribute("aria-describedby", `${input.id}-hint`);
  const size = ["short", "select", "id"].includes(kind) ? "pl-half" : "pl-full";
  return element(
    `div.${size}`,
    element("label", { htmlFor: input.id }, label),
    input,
    hint && element("p.pl-muted", { id: `${input.id}-hint` }, hint),
  );
}

const typed = (tag, show, read) => (control, owner) => {
  const value = owner[control.key];
  const oninput = ({ target }) => set(owner, control.key, read(target.value, control));
  const input = element(
    tag,
    { value: value == null ? "" : show(value), placeholder: control.placeholder ?? "", oninput },
    tag === "input" && { type: "text" },
  );
  return labelled(control, input);
};

// Where a line has gone after one edit of a text, or -1.
function placeAfter(before, after, place) {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  if (place < head) return place;
  if (place >= before.length - tail) return place + after.length - before.length;
  if (before.length === after.length && head + tail === shorter - 1) return place;
  return before[place] ? after.indexOf(before[place]) : -1;
}

// A tick or feedback stays with its line while that is retyped, even when it reads for a moment like another.
function options(control, field, view) {
  const drawn = lines(control, field);
  const box = drawn.querySelector("textarea");
  const rows = () => box.value.split("\n").map((row) => row.trim());
  let before, ticked, commented;
  box.onfocus = () => {
    before = rows();
    ticked = listOf(field.expect).map((option) => ({ option, place: before.indexOf(option) }));
    const feedback = Object.entries(isMapping(field.feedback) ? field.feedback : {});
    commented = feedback.map(([option, text]) => ({ option, text, place: before.indexOf(option) }));
  };
  box.addEventListener("input", () => {
    const after = rows();
    for (const tick of [...ticked, ...commented])
      tick.place = tick.place < 0 ? after.indexOf(tick.option) : placeAfter(before, after, tick.place);
    const picked = ticked.map(({ option, place }) => after[place] || option);
    before = after;
    set(field, "expect", Array.isArray(field.expect) ? picked : picked[0]);
    const kept = commented.filter(({ place }) => after[place]);
    set(field, "feedback", Object.fromEntries(kept.map(({ place, text }) => [after[place], text])));
    view.redrawAfter(drawn);
  });
  return drawn;
}

function ticks(control, options, chosen, save) {
  const onchange = ({ currentTarget }) => save([...currentTarget.querySelectorAll(":checked")].map((box) => box.value));
  const boxes = options.map((option) =>
    element("label", element("input", { type: "checkbox", value: option, checked: chosen.includes(option) }), option),
  );
  return element("fieldset.pl-ticks.pl-full.pl-scrolling", { onchange }, element("legend", control.label), boxes);
}

const line = typed("input", String, (text) => text.trim());
const lines = typed(
  "textarea",
  (value) => listOf(value).map(oneLine).join("\n"),
  (text, control) => (control.single ? alone(linesOf(text)) : linesOf(text)),
);

export const INPUTS = {
  line,
  short: line,
  text: typed("textarea", String, (text) => text.trim()),
  lines,
  options,
  // A bar that belongs to a wording is written \|.
  wordings: typed(
    "textarea",
    (value) =>
      listOf(value)
        .map((item) =>
          listOf(item)
            .map((each) => oneLine(each).replaceAll("|", "\\|"))
            .join(" | "),
        )
        .join("\n"),
    (text) =>
      linesOf(text).map((item) =>
        alone(
          item
            .split(/(?<!\\)\|/)
            .map((each) => each.trim().replaceAll("\\|", "|"))
            .filter(Boolean),
        ),
      ),
  ),
  pairs: typed(
    "textarea",
    (value) =>
      Object.entries(isMapping(value) ? value : {})
        .map((pair) => pair.join(": "))
        .join("\n"),
    (text) =>
      Object.fromEntries(
        linesOf(text).map((each) =>
          each
            .match(/([^:]*):?(.*)/)
            .slice(1)
            .map((part) => part.trim()),
        ),
      ),
  ),
  select(control, owner) {
    const value = owner[control.key];
    const shown = "yes" in control.choices && value != null ? (isTrue(value) ? "yes" : "no") : value;
    return labelled(
      control,
      select(control.choices, shown, (chosen) => set(owner, control.key, chosen)),
    );
  },
  flag({ key, label, default: usual = false }, owner) {
    const onchange = ({ target }) => set(owner, key, target.checked === usual ? null : String(target.checked));
    return element(
      "label.pl-full.pl-flag",
      element("input", { type: "checkbox", checked: owner[key] == null ? usual : isTrue(owner[key]), onchange }),
      label,
    );
  },
  documents(control, owner) {
    const chosen = listOf(owner.documents);
    return ticks(control, [...new Set([...chosen, ...given.documents])], chosen, (slugs) =>
      set(owner, "documents", slugs),
    );
  },
  picks(control, owner) {
    const chosen = listOf(owner.expect);
    const wasSeveral = Array.isArray(owner.expect) && chosen.length === 1;
    return ticks(control, [...new Set([...listOf(owner.options), ...chosen])], chosen, (picked) =>
      set(owner, "expect", wasSeveral ? picked : alone(picked)),
    );
  },
};
