// Controls for plain values. Each touches its own key only when it is used, so the rest of the draft stays as written.
import { element } from "../plumbline/elements.js";
import { isTrue, listOf } from "./draft.js";
import { earlierAnswers, placeholders } from "./names.js";
import { changed } from "./store.js";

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

export const option =
  (chosen) =>
  ([value, words]) =>
    element("option", { value, selected: value === chosen }, words);

export function select(choices, value, onchange, more = {}) {
  const all = value == null || Object.hasOwn(choices, value) ? choices : { ...choices, [value]: value };
  const options = Object.entries(all).map(option(value));
  return element("select", { onchange: (event) => onchange(event.target.value), ...more }, options);
}

export function labelled({ label, hint = "", kind }, input) {
  input.id = `control-${++made}`;
  if (hint) input.setAttribute("aria-describedby", `${input.id}-hint`);
  const size = ["line", "text", "prompt", "lines", "wordings"].includes(kind) ? "pl-full" : "pl-half";
  return element(
    `div.${size}`,
    element("label", { htmlFor: input.id }, label),
    input,
    hint && element("p.pl-muted", { id: `${input.id}-hint` }, hint),
  );
}

const typed = (tag, show, read) => (control, owner) => {
  const value = owner[control.key];
  const { readable, stored } = placeholders();
  const oninput = ({ target }) => set(owner, control.key, read(stored(target.value), control));
  const input = element(
    tag,
    { value: value == null ? "" : readable(show(value)), dir: "auto", placeholder: control.placeholder ?? "", oninput },
    tag === "input" && { type: "text" },
  );
  return labelled(control, input);
};

const line = typed("input", String, (text) => text.trim());
const lines = typed(
  "textarea",
  (value) => listOf(value).map(oneLine).join("\n"),
  (text, control) => (control.single ? alone(linesOf(text)) : linesOf(text)),
);

const text = typed("textarea", String, (words) => words.trim());

// What the coach says, in which an earlier answer can be used.
function prompt(control, node) {
  const drawn = text(control, node);
  const box = drawn.querySelector("textarea");
  const answers = earlierAnswers(node);
  const insert = (chosen) => {
    picker.value = "";
    box.setRangeText(chosen, box.selectionStart, box.selectionEnd, "end");
    box.focus();
    box.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const picker = select({ "": "Insert an earlier answer…", ...answers }, "", insert, {
    ariaLabel: "Insert an earlier answer",
    className: "studio-insert",
  });
  drawn.classList.add("studio-prompt");
  if (Object.keys(answers).length) drawn.append(picker);
  return drawn;
}

const shownAs = (choices, value) => ("yes" in choices && value != null ? (isTrue(value) ? "yes" : "no") : value);

// Of several, the first is what the format takes when none is chosen. Yes and no have no such default.
function radios({ key, label, choices }, owner) {
  const name = `control-${++made}`;
  const chosen = shownAs(choices, owner[key]) ?? ("yes" in choices ? null : Object.keys(choices)[0]);
  const radio = ([value, words]) =>
    element("label", element("input", { type: "radio", name, value, checked: value === chosen }), words);
  return element(
    "fieldset.pl-full",
    { onchange: ({ target }) => set(owner, key, target.value) },
    element("legend", label),
    element("yes" in choices ? "div.pl-choices" : "div.pl-ticks", Object.entries(choices).map(radio)),
  );
}

export const tickBox = (label, checked, onchange) =>
  element("div.pl-full", element("label.pl-flag", element("input", { type: "checkbox", checked, onchange }), label));

export const INPUTS = {
  line,
  short: line,
  text,
  prompt,
  lines,
  radios,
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
  select(control, owner) {
    const shown = shownAs(control.choices, owner[control.key]);
    return labelled(
      control,
      select(control.choices, shown, (chosen) => set(owner, control.key, chosen)),
    );
  },
  flag({ key, label, default: usual = false }, owner) {
    const onchange = ({ target }) => set(owner, key, target.checked === usual ? null : String(target.checked));
    return tickBox(label, owner[key] == null ? usual : isTrue(owner[key]), onchange);
  },
};
