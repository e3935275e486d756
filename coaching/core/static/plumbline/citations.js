// Where a citation stands, as `place_of` words it in Python.

/** @type {(words: string, values: object) => string} */
const inEnglish = (words, values) => words.replace(/\{(\w+)\}/g, (_, name) => values[name]);

/**
 * As in "Staff handbook, Returns > Late returns, page 4".
 * @param {{document: string, title?: string, edition: number, page: number, section?: string, page_name?: string}} cited
 */
export function placeOf(
  { document, title, edition, page, section = "", page_name: name },
  { withEdition = false, say = inEnglish } = {},
) {
  const numbered = {
    page: say("page {page}", { page }),
    slide: say("slide {page}", { page }),
    sheet: say("sheet {page}", { page }),
    part: say("part {page}", { page }),
  };
  const shown = title || document;
  // A document's top heading is often its title.
  const headings = section.split(" > ").filter((each) => each !== shown);
  return [shown, withEdition && say("edition {edition}", { edition }), headings.join(" > "), numbered[name]]
    .filter(Boolean)
    .join(", ");
}
