// What comes next: its controls, and a branch in words.
import { element } from "../plumbline/elements.js";
import { link, tool } from "./buttons.js";
import {
  edgesOf,
  everyNode,
  goalsOf,
  isMapping,
  isTrue,
  listOf,
  nodesOf,
  ownerOf,
  partsOf,
  takesAnAnswer,
} from "./draft.js";
import { select, set } from "./inputs.js";
import { goalName, numberOf, partName, titleOf } from "./names.js";
import { draft } from "./store.js";
import { shownValue, valueOfKind } from "./values.js";

const VERDICTS = {
  correct: "right",
  incorrect: "wrong",
  partial: "partly right",
  skipped: "skipped",
  pending: "sent to a reviewer",
};
const ORDERED = ["number", "integer", "date", "time"];

const fieldOf = (node, name) => Object.fromEntries(partsOf(node))[name] ?? {};
const subject = (node, name) => (partName(node, name) === "answer" ? "the answer" : `“${partName(node, name)}”`);

function conditionInWords(node, condition) {
  if (condition == null) return edgesOf(node).length > 1 ? "Otherwise" : "Always";
  if (!isMapping(condition)) {
    const verdicts = listOf(condition).map((each) => VERDICTS[each] ?? each);
    return `If the answer is ${verdicts.join(" or ")}`;
  }
  const clause = ([name, wanted]) => {
    if (name === "missed") return `“${goalName(node, wanted)}” is missed`;
    const field = fieldOf(node, name);
    const shown = (value) =>
      value == null ? "any" : field.type === "boolean" ? (isTrue(value) ? "yes" : "no") : shownValue(field, value);
    return `${subject(node, name)} is ${isMapping(wanted) ? `from ${shown(wanted.min)} to ${shown(wanted.max)}` : shown(wanted)}`;
  };
  return `If ${Object.entries(condition).map(clause).join(" and ")}`;
}

export function branchInWords(node, edge) {
  const target = everyNode(draft.data).find(({ id }) => id === edge.go);
  const named = () => (takesAnAnswer(target) ? `question ${numberOf(target)}` : titleOf(target));
  const where = target ? named() : "a deleted question";
  return `${conditionInWords(node, edge.if)}, ${edge.go === "end" ? "finish" : `go to ${where}`}`;
}

function conditionsFor(node) {
  if (!takesAnAnswer(node)) return { always: "Always" };
  return Object.fromEntries([
    ...Object.keys(VERDICTS).map((verdict) => [verdict, conditionInWords(node, verdict)]),
    ...goalsOf(node).map(([name]) => [`missed ${name}`, conditionInWords(node, { missed: name })]),
    ...partsOf(node).flatMap(([name, { type }]) => [
      [`is ${name}`, `If ${subject(node, name)} is…`],
      ...(ORDERED.includes(type) ? [[`between ${name}`, `If ${subject(node, name)} is between…`]] : []),
    ]),
    ["always", edgesOf(node).length > 1 ? "Otherwise" : "Always"],
  ]);
}

// Blank for a condition that the list can have no entry for, such as several verdicts.
function choiceOf(edge) {
  if (edge.if == null) return "always";
  if (!isMapping(edge.if)) return listOf(edge.if).length === 1 ? String(listOf(edge.if)[0]) : "";
  const [[name, wanted] = [], other] = Object.entries(edge.if);
  if (other || !name) return "";
  return name === "missed" ? `missed ${wanted}` : `${isMapping(wanted) ? "between" : "is"} ${name}`;
}

function conditionFor(choice) {
  const [kind, name] = choice.split(" ");
  return kind in VERDICTS ? kind : { missed: { missed: name }, is: { [name]: "" }, between: { [name]: {} } }[kind];
}

function valueInputs(node, edge, view) {
  const [kind, name] = choiceOf(edge).split(" ");
  const box = (owner, key, label) => valueOfKind(fieldOf(node, name), { key, label, kind: "short" }, owner, view);
  if (kind === "between") return [box(edge.if[name], "min", "From"), box(edge.if[name], "max", "To")];
  if (kind !== "is") return null;
  const drawn = box(edge.if, name, "This");
  // An empty condition would hold for every answer.
  for (const event of ["input", "change"]) drawn.addEventListener(event, () => (edge.if[name] ??= ""));
  return drawn;
}

export function branches(control, node, view, nested) {
  const edges = edgesOf(node);
  if (ownerOf(draft.data, node) !== draft.data && !edges.length) return null;
  const later = nodesOf(draft.data).slice(nodesOf(draft.data).indexOf(node) + 1);
  const change = (work) => (value) => {
    work(value);
    set(node, "next", edges);
    view.redraw();
  };
  const row = (edge, place) => {
    const conditions = conditionsFor(node);
    conditions[choiceOf(edge)] ??= conditionInWords(node, edge.if);
    const setCondition = (choice) =>
      (edges[place] = { ...(conditionFor(choice) && { if: conditionFor(choice) }), go: edge.go });
    const now = everyNode(draft.data).find(({ id }) => id === edge.go);
    const targets = {
      ...Object.fromEntries([...later, now].filter(Boolean).map((each) => [each.id, `go to ${titleOf(each)}`])),
      ...(!now && { [edge.go ?? ""]: "go to a deleted question" }),
      end: "finish",
    };
    return element(
      "div.pl-edge",
      select(conditions, choiceOf(edge), change(setCondition), { ariaLabel: `Condition ${place + 1}` }),
      valueInputs(node, edge, view),
      select(
        targets,
        edge.go ?? "",
        change((go) => (edge.go = go)),
        { ariaLabel: `Where branch ${place + 1} goes` },
      ),
      tool(
        "close",
        `Remove branch ${place + 1}`,
        change(() => edges.splice(place, 1)),
      ),
    );
  };
  const add = () => {
    if (!edges.length) edges.push({ go: later[0]?.id ?? "end" });
    if (takesAnAnswer(node)) edges.splice(-1, 0, { if: "correct", go: later[1]?.id ?? "end" });
  };
  const usual = later.length ? `Everyone goes on to ${titleOf(later[0])}` : "It ends the assessment.";
  return nested.fold(edges.length > 0, [
    element(
      "div.pl-full.pl-stack",
      { ariaLabel: control.label, role: "group" },
      edges.length ? edges.map(row) : element("p.pl-muted", usual),
      (takesAnAnswer(node) || !edges.length) && element("div", link("alt_route", "Add a branch", change(add))),
    ),
  ]);
}
