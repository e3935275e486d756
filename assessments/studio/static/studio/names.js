// What the trainer calls the things in the draft. `naming.py` does the same for the server's messages.
import { everyNode, goalsOf, nodesOf, ownerOf, partsOf, takesAnAnswer } from "./draft.js";
import { draft, given } from "./store.js";

const MADE_NAME = /^(answer|value|part|blank)([-_]?\d+)?$/i;
const IN_BRACES = /\{\{\s*([^{}]*?)\s*\}\}/g;
const IN_BRACKETS = /\[([^[\]]*)\]/g;
const LONGEST = 60;

const numbered = () => everyNode(draft.data).filter(takesAnAnswer);
export const numberOf = (node) => numbered().indexOf(node) + 1;
export const kindOf = (node) =>
  given.controls.nodes[node.type] ?? { label: "Unknown kind", icon: "help", controls: [] };
export const capitalised = (words) => words.charAt(0).toUpperCase() + words.slice(1);
const shortened = (words) => (words.length > LONGEST ? `${words.slice(0, LONGEST).trimEnd()}…` : words);

export function wordsOf(node) {
  if (node.type === "pool") return `Asks ${node.draw ?? "some"} of ${nodesOf(node).length}`;
  const words = String(node.ask ?? node.say ?? "");
  return words.includes("{{") ? placeholders().readable(words) : words;
}

export function titleOf(node) {
  const words = shortened(wordsOf(node));
  if (takesAnAnswer(node)) return `${numberOf(node)}. ${words || "Untitled question"}`;
  const [first] = nodesOf(node);
  return first ? `Random set from ${titleOf(first)}` : [kindOf(node).label, words].filter(Boolean).join(": ");
}

export function partName(node, name) {
  const parts = partsOf(node);
  const place = parts.findIndex(([each]) => each === name);
  if (parts[place]?.[1].label) return String(parts[place][1].label);
  if (place >= 0 && MADE_NAME.test(name)) return parts.length > 1 ? `part ${place + 1}` : "answer";
  return name.replace(/[-_]/g, " ");
}

export function goalName(node, name) {
  const goals = goalsOf(node);
  const place = goals.findIndex(([each]) => each === name);
  if (place < 0) return "something that was removed";
  const { description, skill } = goals[place][1];
  const standIn = `${node.type === "blueprint" ? "topic" : "objective"} ${place + 1}`;
  return shortened(String(description ?? given.skills[skill] ?? standIn).replace(/\.$/, ""));
}

function answersOf(node, number) {
  const called = partsOf(node).map(([name]) => [name, partName(node, name)]);
  return called.map(([name, words], place) => {
    const isUnique = called.filter(([, other]) => other === words).length === 1;
    const part = isUnique ? words.replace(/[[\]]/g, "") : `part ${place + 1}`;
    return [`${node.id}.${name}`, `${part} from question ${number}`];
  });
}

// For one box: its text with earlier answers called by name, and the way back.
export function placeholders() {
  const deleted = new Map();
  const known = () => new Map([...numbered().flatMap((node, place) => answersOf(node, place + 1)), ...deleted]);
  const nameOf = (inner) => {
    if (!known().has(inner) && /^(?!context\.)[\p{L}\p{N}_-]+\.[\p{L}\p{N}_-]+$/u.test(inner))
      deleted.set(inner, "a deleted answer");
    return known().get(inner);
  };
  const pathOf = (inner) => [...known()].find(([, words]) => words === inner)?.[0];
  return {
    readable: (text) => text.replace(IN_BRACES, (whole, inner) => (nameOf(inner) ? `[${nameOf(inner)}]` : whole)),
    stored: (text) => text.replace(IN_BRACKETS, (whole, inner) => (pathOf(inner) ? `{{ ${pathOf(inner)} }}` : whole)),
  };
}

// By what goes into the text, the words that offer it. A question in a random set may not have been asked.
export function earlierAnswers(node) {
  const earlier = numbered()
    .map((each, place) => ({ each, number: place + 1 }))
    .filter(({ each }) => ownerOf(draft.data, each) === draft.data);
  const before = new Set(everyNode(draft.data).slice(0, everyNode(draft.data).indexOf(node)));
  return Object.fromEntries(
    earlier
      .filter(({ each }) => before.has(each))
      .flatMap(({ each, number }) =>
        answersOf(each, number).map(([, words]) => [
          `[${words}]`,
          `${capitalised(words)}: ${shortened(String(each.ask ?? "").replace(IN_BRACES, "…"))}`,
        ]),
      ),
  );
}
