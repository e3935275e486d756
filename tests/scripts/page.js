// A page for a script to run in, with its imports found as Django serves them.
import { registerHooks } from "node:module";
import { Window } from "happy-dom";

const ROOT = new URL("../../", import.meta.url);
let pages = 0;

registerHooks({
  resolve(specifier, context, next) {
    // Scripts keep state, so each page loads them anew.
    const page = context.parentURL?.match(/\?page=\d+$/)?.[0];
    if (!page) return next(specifier, context);
    const shared = specifier
      .replace("../plumbline/viewer.js", `${ROOT}documents/static/plumbline/viewer.js`)
      .replace("../plumbline/", `${ROOT}coaching/core/static/plumbline/`);
    return next(shared + page, context);
  },
});

/** Gives a function that imports a script into the page, by its path in the repository. */
export function openPage(html, language = "en") {
  const window = new Window();
  const page = ++pages;
  window.document.body.innerHTML = html;
  window.document.documentElement.lang = language;
  Object.assign(globalThis, { window, document: window.document });
  globalThis.addEventListener = window.addEventListener.bind(window);
  return (path) => import(`${ROOT}${path}?page=${page}`);
}

export const json = (id, value) => `<script id="${id}" type="application/json">${JSON.stringify(value)}</script>`;
