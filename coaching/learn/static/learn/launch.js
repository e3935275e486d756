// In an LMS's frame there may be no cookie and no storage. The token goes from page to page in the address's fragment,
// and is then moved into the history entry, where a reload finds it and a copied address does not.
import { byId, known } from "./page.js";

if (known.launched && location.hash.length > 1)
  history.replaceState({ token: location.hash.slice(1) }, "", location.pathname);
export const token = known.launched && (history.state?.token ?? "");

export function go(path) {
  location.href = known.launched ? `${path}#${token}` : path;
}

// A package around this page then asks the service for the mark. The message itself says nothing.
export const tellOfChange = () => known.launched && parent.postMessage("plumbline:changed", "*");

if (known.launched) {
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    // A note in a document is on this very page.
    if (!link?.href || link.getAttribute("href").startsWith("#")) return;
    // Only this activity's pages may be framed.
    if (!link.pathname.startsWith(known.home)) {
      link.target = "_blank";
      return;
    }
    event.preventDefault();
    go(link.pathname);
  });
  fetch(`${known.home}standing/`, { method: "POST", body: new URLSearchParams({ token }) })
    .then((response) => response.json())
    .then(
      ({ name }) => (byId("who").textContent = name ?? ""),
      () => {},
    );
}
