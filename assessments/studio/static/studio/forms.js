// A form from a list of controls, and the controls that hold others.
import { element } from "../plumbline/elements.js";
import { answerFeedback } from "./answer_feedback.js";
import { branches } from "./branches.js";
import { everyNode, isMapping, listOf, nodesOf, unused } from "./draft.js";
import { button, INPUTS, labelled, select, set } from "./inputs.js";
import { renameNode, renamePart } from "./renaming.js";
import { changed, draft } from "./store.js";

// Which folds are open outlives a redraw.
const opened = new WeakMap();

function fold(owner, title, isUsed, contents) {
  const known = opened.get(owner) ?? opened.set(owner, {}).get(owner);
  const ontoggle = ({ target }) => (known[title] = target.open);
  return element(
    "details.pl-full",
    { open: known[title] ?? isUsed, ontoggle },
    element("summary", title),
    element("div.pl-controls", contents),
  );
}

export function form(controls, owner, view, more = "More settings") {
  const draw = (control) => {
    const drawn = CONTROLS[control.kind](control, owner, view);
    if (drawn) drawn.redraw = () => drawn.replaceWith(draw(control));
    return drawn;
  };
  const rare = controls.filter((control) => control.more);
  return [
    ...controls.filter((control) => !control.more).map(draw),
    rare.length && fold(owner, more, false, rare.map(draw)),
  ].filter(Boolean);
}

function group(control, owner, view) {
  const inner = isMapping(owner[control.key]) ? owner[control.key] : {};
  const drawn = fold(owner, control.label, Object.keys(inner).length > 0, form(control.controls, inner, view));
  drawn.addEventListener("input", () => set(owner, control.key, inner));
  return drawn;
}

const byAnswer = (control, field) =>
  fold(field, control.label, isMapping(field[control.key]), answerFeedback(control, field));

// What the new type has no control for would be refused, and could not be seen. The key takes its control's shape.
function retype(field, type, controls) {
  const kinds = Object.fromEntries(controls.map(({ key, kind }) => [key, kind]));
  const wordings = listOf(field.expect).flat().map(String);
  for (const key of Object.keys(field))
    if (!(key in kinds) || (["min", "max"].includes(key) && isNumeric(type) !== isNumeric(field.type)))
      delete field[key];
  if (kinds.expect === "picks") set(field, "options", wordings);
  const shaped = {
    lines: wordings,
    wordings: listOf(field.expect),
    select: wordings.find((each) => /^(yes|no|true|false)$/i.test(each)),
  };
  if (kinds.expect) set(field, "expect", kinds.expect in shaped ? shaped[kinds.expect] : wordings[0]);
  set(field, "type", type);
}

const isNumeric = (type) => ["number", "integer"].includes(type);

function named(control, owner, view) {
  const { key, noun, types } = control;
  const entries = Object.entries(isMapping(owner[key]) ? owner[key] : {}).map(([name, value]) => [
    name,
    isMapping(value) ? value : {},
  ]);
  const save = () => {
    set(owner, key, Object.fromEntries(entries));
    view.redraw();
  };
  const card = (entry, place) => {
    const [name, value] = entry;
    const rename = ({ target }) => {
      const old = entry[0];
      entry[0] = unused(
        target.value.trim().replace(/[^\p{L}\p{N}_-]+/gu, "_") || noun,
        entries.map(([other]) => other).toSpliced(place, 1),
      );
      target.value = entry[0];
      renamePart(draft.data, view.selected, key === "fields", old, entry[0]);
      set(owner, key, Object.fromEntries(entries));
      view.redrawBranches();
    };
    const labels = types && Object.fromEntries(Object.entries(types).map(([type, { label }]) => [type, label]));
    const setType = (type) => {
      retype(value, type, types[type].controls);
      save();
    };
    const remove = () => {
      entries.splice(place, 1);
      save();
    };
    return element(
      "fieldset.pl-part.pl-controls",
      { ariaLabel: `${noun} ${name}`, oninput: () => set(owner, key, Object.fromEntries(entries)) },
      types && labelled({ label: "Kind", kind: "short" }, select(labels, value.type ?? "", setType)),
      labelled({ label: "Name", kind: "short" }, element("input", { type: "text", value: name, onchange: rename })),
      form(types ? (types[value.type]?.controls ?? []) : control.controls, value, view, `More about this ${noun}`),
      // Last, so that Tab goes from box to box.
      element("div.pl-corner", button("Remove", remove, { ariaLabel: `Remove ${noun} ${name}` })),
    );
  };
  const add = () => {
    const taken = entries.map(([name]) => name);
    entries.push([unused(noun, taken), types ? { type: "text" in types ? "text" : "term" } : {}]);
    save();
  };
  const actions = [
    button(`Add ${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`, add),
    noun === "answer" && button("Suggest a key", view.suggestKey),
  ];
  return element(
    "fieldset.pl-full.pl-stack",
    element("legend", control.label),
    entries.map(card),
    element("div.pl-row", actions),
  );
}

function id(control, node, view) {
  const onchange = ({ target }) => {
    const taken = [
      "end",
      "context",
      ...everyNode(draft.data)
        .filter((each) => each !== node)
        .map((each) => each.id),
    ];
    renameNode(draft.data, node, unused(target.value.trim().replace(/[^\p{L}\p{N}_-]+/gu, "-") || "node", taken));
    target.value = node.id;
    changed();
    view.remember();
  };
  return labelled(control, element("input", { type: "text", value: node.id ?? "", onchange }));
}

function members(control, pool, view) {
  const outside = nodesOf(draft.data).filter((node) => !["pool", "info"].includes(node.type));
  const choices = Object.fromEntries([
    ["", "Move a question into the pool…"],
    ...outside.map((node) => [node.id, `${node.id}: ${String(node.ask ?? "").slice(0, 70)}`]),
  ]);
  const move = (id) =>
    view.move(
      outside.find((node) => node.id === id),
      pool,
    );
  const actions = element(
    "div.pl-edge",
    button("Add a new question", () => view.add("strict", pool)),
    select(choices, "", move, { ariaLabel: "Move a question into the pool" }),
  );
  return element("fieldset.pl-full.pl-stack", element("legend", `${control.label}: ${nodesOf(pool).length}`), actions);
}

const CONTROLS = { ...INPUTS, group, named, id, members, edges: branches, by_answer: byAnswer };
