/** @param {string} id */
export const byId = (id) => document.getElementById(id);

/**
 * Strings only ever become text nodes, so nothing that anyone typed can become markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag | `${Tag}.${string}`} tagAndClasses
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tagAndClasses, ...children) {
  const [tag, ...classes] = tagAndClasses.split(".");
  const made = document.createElement(/** @type {Tag} */ (tag));
  made.classList.add(...classes);
  for (const child of children.flat(3).filter(Boolean)) {
    if (child.constructor === Object) Object.assign(made, child);
    else made.append(child);
  }
  return made;
}
