// Building the page. Strings only ever become text nodes, so nothing that anyone typed can become markup.
export const known = document.body.dataset;
export const byId = (id) => document.getElementById(id);

export function element(tagAndClasses, ...children) {
  const [tag, ...classes] = tagAndClasses.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  for (const child of children.flat().filter(Boolean)) {
    if (child.constructor === Object) Object.assign(made, child);
    else made.append(child);
  }
  return made;
}

export function report(text = "") {
  Object.assign(byId("problem"), { textContent: text, hidden: !text });
}

export const counted = (count, noun) => `${Math.round(count * 100) / 100} ${noun}${count === 1 ? "" : "s"}`;

export function outcome({ status, passed }) {
  if (status === "active") return ["wait", "In progress"];
  if (status === "cancelled") return ["plain", "Cancelled"];
  if (passed === null) return ["wait", "Waiting for a reviewer"];
  return passed ? ["good", "Passed"] : ["bad", "Not passed"];
}
