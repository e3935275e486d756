// Branches and placeholders follow a node, an objective or a field to its new name.
import { edgesOf, everyNode, isMapping } from "./draft.js";

const PLACEHOLDER = /(\{\{\s*)([^.\s{}]+)\.([^\s{}]+)/g;

function rewritePlaceholders(value, rewrite) {
  for (const [key, each] of Object.entries(value)) {
    if (typeof each === "string")
      value[key] = each.replace(PLACEHOLDER, (_, opening, node, field) => opening + rewrite(node, field).join("."));
    else if (each && typeof each === "object") rewritePlaceholders(each, rewrite);
  }
}

export function redirect(data, old, target) {
  for (const node of everyNode(data).filter((each) => edgesOf(each).some(({ go }) => go === old))) {
    node.next = edgesOf(node).map((edge) => (edge.go === old ? { ...edge, go: target } : edge));
  }
}

export function renameNode(data, node, id) {
  const old = node.id;
  node.id = id;
  redirect(data, old, id);
  rewritePlaceholders(data, (owner, field) => [owner === old ? id : owner, field]);
}

export function renamePart(data, node, isField, old, name) {
  for (const edge of edgesOf(node).filter((each) => isMapping(each.if))) {
    if (isField)
      edge.if = Object.fromEntries(
        Object.entries(edge.if).map(([field, value]) => [field === old ? name : field, value]),
      );
    else if (edge.if.missed === old) edge.if.missed = name;
  }
  if (isField) rewritePlaceholders(data, (owner, field) => [owner, owner === node.id && field === old ? name : field]);
}
