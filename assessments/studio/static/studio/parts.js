// The parts of an answer, and a conversation's objectives or topics. Each has a name that is made for the trainer.
import { element } from "../plumbline/elements.js";
import { newDetailName } from "./arranging.js";
import { link, tool } from "./buttons.js";
import { entriesOf, everyNode, goalsOf, listOf, partsOf, unused } from "./draft.js";
import { labelled, select, set } from "./inputs.js";
import { capitalised, goalName, partName } from "./names.js";
import { renameNode, renamePart } from "./renaming.js";
import { call, changed, draft, given } from "./store.js";

const FEW = 2;
const isNumeric = (type) => ["number", "integer"].includes(type);
const asName = (text, joint) => text.trim().replace(/[^\p{L}\p{N}_-]+/gu, joint);

// What the new type has no control for would be refused, and could not be seen. The key takes its control's shape.
function retype(field, type, controls) {
  const kinds = Object.fromEntries(controls.map(({ key, kind }) => [key, kind]));
  const wordings = listOf(field.expect).flat().map(String);
  for (const key of Object.keys(field))
    if (!(key in kinds) || (["min", "max"].includes(key) && isNumeric(type) !== isNumeric(field.type)))
      delete field[key];
  if ("options" in kinds) set(field, "options", wordings);
  const shaped = {
    lines: wordings,
    wordings: listOf(field.expect),
    radios: wordings.find((each) => /^(yes|no|true|false)$/i.test(each)),
  };
  if (kinds.expect) set(field, "expect", kinds.expect in shaped ? shaped[kinds.expect] : wordings[0]);
  set(field, "type", type);
}

// The entries under a key, and the ways to change them.
function listUnder(owner, key, view) {
  const entries = entriesOf(owner, key);
  const store = () => set(owner, key, Object.fromEntries(entries));
  const card = (title, place, contents) => {
    const remove = () => {
      entries.splice(place, 1);
      store();
      view.redraw();
    };
    return element(
      "fieldset.pl-part.pl-controls",
      { oninput: store },
      element("legend", title),
      contents,
      // Last, so that Tab goes from box to box.
      element("div.pl-corner", tool("delete", `Remove ${title.toLowerCase()}`, remove)),
    );
  };
  const add = (name, value) => {
    entries.push([name, value]);
    store();
    view.hush();
    view.redraw();
  };
  return { entries, store, card, add };
}

async function suggestAnswer(target, node, view) {
  const [[name, field] = ["answer", {}]] = partsOf(node);
  if (listOf(field.expect).length && !confirm("Replace the right answer that is there?")) return;
  const tell = (words) => {
    target.parentElement.querySelector("[role=status]").textContent = words;
  };
  if (!node.ask) return tell("Write the question first.");
  target.disabled = true;
  tell("Looking in the documents…");
  try {
    const found = await call("key", { question: String(node.ask), options: listOf(field.options) });
    Object.assign(given.listed_units, found.listed_units);
    // A merge may have replaced the draft meanwhile. The part keeps its name, which branches and results go by.
    const now = everyNode(draft.data).find(({ id }) => id === node.id) ?? node;
    Object.assign(now, { fields: { [name]: Object.values(found.fields)[0] }, source: found.source });
    changed();
    view.redraw();
  } catch (fault) {
    tell(fault.message);
    target.disabled = false;
  }
}

function parts({ key, label, types, is_marked: isMarked }, owner, view, nested) {
  const node = view.selected;
  const { entries, store, card, add } = listUnder(owner, key, view);
  const isPlain = isMarked && entries.length === 1;
  const labels = Object.fromEntries(Object.entries(types).map(([type, { label }]) => [type, label]));
  const draw = ([name, field], place) => {
    const setType = (type) => {
      retype(field, type, types[type].controls);
      store();
      view.hush();
      view.redraw();
    };
    const kind = labelled(
      { label: "Kind of answer", kind: "line" },
      select(field.type in types ? labels : { "": "", ...labels }, field.type in types ? field.type : "", setType),
    );
    kind.dataset.box = nested.path(name, "type");
    const controls = types[field.type]?.controls ?? [];
    const [called, rest] = [true, false].map((is) => controls.filter((each) => (each.key === "label") === is));
    // A lone answer needs no name, though it may have been given one.
    const naming = isPlain ? called.filter(() => field.label).map((each) => ({ ...each, fold: "More options" })) : [];
    const contents = [
      !isPlain && nested.form(called, field, [name]),
      kind,
      nested.form([...rest, ...naming], field, [name], "More about this answer"),
    ];
    return isPlain
      ? element("div.pl-controls", { oninput: store }, contents)
      : card(`${isMarked ? "Part" : "Detail"} ${place + 1}`, place, contents);
  };
  const addOne = () => {
    const taken = partsOf(node).map(([name]) => name);
    if (isMarked) add(unused("part", ["part", ...taken]), { type: "term" });
    else add(newDetailName(draft.data), { type: "text" });
  };
  const actions = [
    isPlain &&
      link("auto_awesome", "Suggest the answer", ({ currentTarget }) => suggestAnswer(currentTarget, node, view)),
    link("add", isMarked ? "Add another part" : "Add a detail", addOne),
    element("span.pl-muted", { role: "status" }),
  ];
  return element(
    "fieldset.pl-full.pl-stack",
    element(isMarked ? "legend.sr-only" : "legend", label),
    entries.map(draw),
    element("div.pl-row", actions),
  );
}

function goals({ key, label, noun, controls }, node, view, nested) {
  const { entries, card, add } = listUnder(node, key, view);
  // Of many, each that is written shows only what it is about.
  const draw = ([name, goal], place) => {
    const boxes = nested.form(controls, goal, [name], `More about this ${noun}`);
    const isBlank = !(goal.description || goal.skill);
    const contents =
      entries.length > FEW ? nested.foldOf(name, capitalised(goalName(node, name)), isBlank, boxes) : boxes;
    return card(`${capitalised(noun)} ${place + 1}`, place, contents);
  };
  const taken = entries.map(([name]) => name);
  return element(
    "fieldset.pl-full.pl-stack",
    element("legend.sr-only", label),
    entries.map(draw),
    element(
      "div",
      link("add", `Add ${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`, () => add(unused(noun, taken), {})),
    ),
  );
}

function id(control, node, view) {
  const onchange = ({ target }) => {
    const others = everyNode(draft.data).filter((each) => each !== node);
    const taken = ["end", "context", ...others.map((each) => each.id)];
    renameNode(draft.data, node, unused(asName(target.value, "-") || "step", taken));
    target.value = node.id;
    changed();
    view.remember();
  };
  return labelled(control, element("input", { type: "text", value: node.id ?? "", onchange }));
}

function names(control, node, view) {
  const box = (owner, key, name, words) => {
    const onchange = ({ target }) => {
      const taken = (key === "fields" ? partsOf(node) : goalsOf(node)).map(([each]) => each);
      const wanted = asName(target.value, "_") || name;
      const free = wanted === name ? name : unused(wanted, taken);
      renamePart(draft.data, node, key === "fields", name, free);
      set(
        owner,
        key,
        Object.fromEntries(entriesOf(owner, key).map(([each, value]) => [each === name ? free : each, value])),
      );
      target.value = name = free;
      view.redrawSoon();
    };
    return labelled(
      { label: `Name of “${words}”`, kind: "short" },
      element("input", { type: "text", value: name, onchange }),
    );
  };
  const owners = [node, ...entriesOf(node, "beats").map(([, beat]) => beat)];
  const boxes = [
    ...["objectives", "beats"].flatMap((key) =>
      entriesOf(node, key).map(([name]) => box(node, key, name, goalName(node, name))),
    ),
    ...owners.flatMap((owner) =>
      entriesOf(owner, "fields").map(([name]) => box(owner, "fields", name, partName(node, name))),
    ),
  ];
  return boxes.length ? element("fieldset.pl-full.pl-controls", element("legend.sr-only", control.label), boxes) : null;
}

export const PARTS = { parts, goals, id, names };
