// Reading a draft, which may hold anything that YAML can.
export const isMapping = (value) => value?.constructor === Object;
export const listOf = (value) => (value == null ? [] : Array.isArray(value) ? value : [value]);
export const nodesOf = (owner) => (Array.isArray(owner.nodes) ? owner.nodes.filter(isMapping) : []);
export const everyNode = (data) => nodesOf(data).flatMap((node) => [node, ...nodesOf(node)]);
export const idsOf = (data) => everyNode(data).map(({ id }) => id);
export const ownerOf = (data, node) => nodesOf(data).find((each) => nodesOf(each).includes(node)) ?? data;
export const edgesOf = (node) => listOf(node.next).map((edge) => (isMapping(edge) ? edge : { go: edge }));
export const entriesOf = (owner, key) =>
  Object.entries(isMapping(owner?.[key]) ? owner[key] : {}).map(([name, each]) => [name, isMapping(each) ? each : {}]);
export const partsOf = (node) =>
  [node, ...entriesOf(node, "beats").map(([, beat]) => beat)].flatMap((owner) => entriesOf(owner, "fields"));
export const goalsOf = (node) => [...entriesOf(node, "objectives"), ...entriesOf(node, "beats")];
export const takesAnAnswer = (node) => !["info", "pool"].includes(node.type);
export const isTrue = (value) => /^(true|yes|on|y|t|1)$/i.test(value);

export function unused(wanted, taken) {
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${wanted}-${number}`;
  return name;
}
