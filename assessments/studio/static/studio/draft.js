// Reading a draft, which may hold anything that YAML can.
export const isMapping = (value) => value?.constructor === Object;
export const listOf = (value) => (value == null ? [] : Array.isArray(value) ? value : [value]);
export const nodesOf = (owner) => (Array.isArray(owner.nodes) ? owner.nodes.filter(isMapping) : []);
export const everyNode = (data) => nodesOf(data).flatMap((node) => [node, ...nodesOf(node)]);
export const idsOf = (data) => everyNode(data).map(({ id }) => id);
export const ownerOf = (data, node) => nodesOf(data).find((each) => nodesOf(each).includes(node)) ?? data;
export const edgesOf = (node) => listOf(node.next).map((edge) => (isMapping(edge) ? edge : { go: edge }));
export const wordsOf = (node) =>
  String(node.ask ?? node.say ?? (node.type === "pool" ? `Asks ${node.draw ?? "?"} of ${nodesOf(node).length}` : ""));
export const isTrue = (value) => /^(true|yes|on|y|t|1)$/i.test(value);

export function unused(wanted, taken) {
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${wanted}-${number}`;
  return name;
}

export function conditionOf(edge) {
  if (edge.if == null) return "otherwise";
  if (!isMapping(edge.if)) return `if ${listOf(edge.if).join(" or ")}`;
  const wanted = (value) => (isMapping(value) ? `from ${value.min ?? "any"} to ${value.max ?? "any"}` : value);
  return `if ${Object.entries(edge.if)
    .map(([name, value]) => (name === "missed" ? `${value} is missed` : `${name} is ${wanted(value)}`))
    .join(" and ")}`;
}
