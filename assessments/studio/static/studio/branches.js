// The controls for what comes next.
import { element } from "../plumbline/elements.js";
import { conditionOf, edgesOf, isMapping, listOf, nodesOf, ownerOf } from "./draft.js";
import { button, select, set } from "./inputs.js";
import { draft } from "./store.js";

const VERDICTS = {
  correct: "If it is right",
  incorrect: "If it is not right",
  partial: "If partly right",
  skipped: "If skipped",
  pending: "If sent to a reviewer",
};
const namesIn = (value) => Object.keys(isMapping(value) ? value : {});

function conditionsFor(node) {
  if (["info", "pool"].includes(node.type)) return { always: "Always" };
  const fields = [node, ...Object.values(isMapping(node.beats) ? node.beats : {})].flatMap((owner) =>
    namesIn(owner?.fields),
  );
  return Object.fromEntries([
    ...Object.entries(VERDICTS),
    ...namesIn(node.objectives ?? node.beats).map((name) => [`missed ${name}`, `If “${name}” is missed`]),
    ...fields.flatMap((name) => [
      [`is ${name}`, `If “${name}” is`],
      [`between ${name}`, `If “${name}” is between`],
    ]),
    ["always", "Otherwise"],
  ]);
}

// One that the list has no entry for, such as several verdicts, is shown in words and left as it is.
function choiceOf(edge) {
  if (edge.if == null) return "always";
  if (!isMapping(edge.if)) return listOf(edge.if).length === 1 ? listOf(edge.if)[0] : conditionOf(edge);
  const [[name, wanted] = [], other] = Object.entries(edge.if);
  return other || !name
    ? conditionOf(edge)
    : name === "missed"
      ? `missed ${wanted}`
      : `${isMapping(wanted) ? "between" : "is"} ${name}`;
}

function conditionFor(choice) {
  const [kind, name] = choice.split(" ");
  return {
    always: undefined,
    missed: { missed: name },
    is: { [name]: "" },
    between: { [name]: {} },
    ...(kind in VERDICTS && { [kind]: kind }),
  }[kind];
}

function valueInputs(edge, save) {
  const [kind, name] = choiceOf(edge).split(" ");
  const input = (owner, key, ariaLabel) => {
    const oninput = ({ target }) => {
      owner[key] = target.value.trim();
      if (kind === "between" && !owner[key]) delete owner[key];
      save();
    };
    return element("input", { type: "text", ariaLabel, placeholder: ariaLabel, value: owner[key] ?? "", oninput });
  };
  return kind === "is"
    ? input(edge.if, name, "Value")
    : kind === "between" && [input(edge.if[name], "min", "From"), input(edge.if[name], "max", "To")];
}

export function branches(control, node, view) {
  if (ownerOf(draft.data, node) !== draft.data) return null;
  const edges = edgesOf(node);
  const later = nodesOf(draft.data).slice(nodesOf(draft.data).indexOf(node) + 1);
  const targets = Object.fromEntries([...later.map(({ id }) => [id, `go to ${id}`]), ["end", "end"]]);
  const save = () => set(node, "next", edges);
  const change = (work) => (value) => {
    work(value);
    save();
    view.redraw();
  };
  const row = (edge, place) => {
    const setCondition = (choice) =>
      (edges[place] = { ...(conditionFor(choice) && { if: conditionFor(choice) }), go: edge.go });
    return element(
      "div.pl-edge",
      select(conditionsFor(node), choiceOf(edge), change(setCondition), { ariaLabel: `Condition ${place + 1}` }),
      valueInputs(edge, save),
      select(
        targets,
        edge.go,
        change((go) => (edge.go = go)),
        { ariaLabel: `Target ${place + 1}` },
      ),
      button(
        "Remove",
        change(() => edges.splice(place, 1)),
        { ariaLabel: `Remove branch ${place + 1}` },
      ),
    );
  };
  const add = () => {
    const following = later[0]?.id ?? "end";
    if (!edges.length) edges.push({ go: following });
    if ("correct" in conditionsFor(node)) edges.splice(-1, 0, { if: "correct", go: later[1]?.id ?? "end" });
  };
  const usual =
    !edges.length &&
    element("span.pl-muted", later.length ? `It goes on to ${later[0].id}.` : "It ends the assessment.");
  return element(
    "fieldset.pl-full.pl-stack",
    { id: "branches" },
    element("legend", control.label),
    edges.map(row),
    element("div.pl-row", usual, button("Add a branch", change(add))),
  );
}
