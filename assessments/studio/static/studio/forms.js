// A form from a list of controls. Each control is marked with its path, by which a fault finds its box.
import { element } from "../plumbline/elements.js";
import { answerFeedback } from "./answer_feedback.js";
import { branches } from "./branches.js";
import { link } from "./buttons.js";
import { isMapping, nodesOf, takesAnAnswer } from "./draft.js";
import { INPUTS, select, set } from "./inputs.js";
import { titleOf } from "./names.js";
import { CHOICES } from "./options.js";
import { pairs } from "./pairs.js";
import { PARTS } from "./parts.js";
import { PICKERS } from "./pickers.js";
import { draft, given } from "./store.js";
import { VALUES } from "./values.js";

// Which folds are open outlives a redraw.
const opened = new Map();

function fold(view, path, title, isUsed, contents, kind = title) {
  const name = JSON.stringify([view.selected?.id, path, kind]);
  const ontoggle = ({ target }) => opened.set(name, target.open);
  return element(
    title === "Advanced" ? "details.pl-full.studio-fold.pl-advanced" : "details.pl-full.studio-fold",
    { open: opened.get(name) ?? isUsed, ontoggle },
    element("summary", title),
    element("div.pl-controls", contents),
  );
}

// What only an LLM is told decides nothing without one. If it is filled in, it can still be seen and cleared.
function isOffered(control, owner) {
  if (owner?.[control.key] != null) return true;
  if (control.kind === "group") return control.controls.some((each) => isOffered(each, null));
  return given.has_llm || !control.needs_llm;
}

const withWarning = (control) =>
  control.needs_llm && !given.has_llm
    ? { ...control, hint: "This has no effect, since your service has no LLM." }
    : control;

export function form(controls, owner, view, path = [], moreTitle = "") {
  const draw = (control) => {
    const here = [...path, control.key || control.kind];
    const nested = {
      path: (...keys) => [...here, ...keys].join("."),
      form: (inner, value, keys = [], title = "") => form(inner, value, view, [...here, ...keys], title),
      foldOf: (name, title, isUsed, contents) => fold(view, [...here, name], title, isUsed, contents, "entry"),
      fold: (isUsed, contents) => fold(view, here, control.label, isUsed, contents),
    };
    const drawn = CONTROLS[control.kind](withWarning(control), owner, view, nested);
    if (!drawn) return null;
    drawn.dataset.box = nested.path();
    drawn.redraw = () => drawn.replaceWith(draw(control));
    return drawn;
  };
  const offered = controls.filter((control) => isOffered(control, owner));
  const shown = offered.filter((control) => !control.fold);
  const headed = (control, place) => [
    control.section !== shown[place - 1]?.section && element("h3.pl-full.studio-section", control.section),
    draw(control),
  ];
  const folds = [
    ...Map.groupBy(
      offered.filter((control) => control.fold),
      (control) => control.fold,
    ),
  ];
  return [
    ...shown.flatMap(headed),
    ...folds.map(([title, inner]) => fold(view, path, moreTitle || title, false, inner.map(draw))),
  ].filter(Boolean);
}

function group(control, owner, _view, nested) {
  const inner = isMapping(owner[control.key]) ? owner[control.key] : {};
  const isWanted = control.key === "scenario" && owner.type === "flexible";
  const drawn = nested.fold(isWanted || Object.keys(inner).length > 0, nested.form(control.controls, inner));
  for (const event of ["input", "stored"]) drawn.addEventListener(event, () => set(owner, control.key, inner));
  return drawn;
}

function members(control, pool, view) {
  const outside = nodesOf(draft.data).filter(takesAnAnswer);
  const choices = {
    "": "Move a question into the set…",
    ...Object.fromEntries(outside.map((node) => [` ${node.id}`, titleOf(node)])),
  };
  const move = (chosen) =>
    view.move(
      outside.find((node) => ` ${node.id}` === chosen),
      { owner: pool, before: null },
    );
  return element(
    "fieldset.pl-full.pl-stack",
    element("legend", `${control.label}: ${nodesOf(pool).length}`),
    outside.length > 0 && select(choices, "", move, { ariaLabel: "Move a question into the set" }),
    element(
      "div",
      link("add", "Write a new one in the set", () => view.add("strict", { owner: pool, before: null })),
    ),
  );
}

const CONTROLS = {
  ...INPUTS,
  ...VALUES,
  ...PICKERS,
  ...CHOICES,
  ...PARTS,
  group,
  pairs,
  members,
  edges: branches,
  by_answer: (control, field, _view, nested) =>
    nested.fold(isMapping(field[control.key]), answerFeedback(control, field)),
  source_link: ({ label }) => element("p.pl-full", element("a", { href: given.source_page }, label)),
};
