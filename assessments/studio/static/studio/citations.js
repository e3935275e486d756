// A passage's place, as a link that opens it beside the studio.
import { placeOf } from "../plumbline/citations.js";
import { element } from "../plumbline/elements.js";

// Proxies refuse long addresses.
const MOST_CHARACTERS = 600;

export function linkToPlace(cited, withEdition = false) {
  const query = new URLSearchParams({ text: cited.text.slice(0, MOST_CHARACTERS) });
  const href = `/admin/plumbline_documents/document/read/${cited.document}/${cited.edition}/${cited.page}/?${query}`;
  return element("a", { href, target: "_blank" }, placeOf(cited, { withEdition }));
}
