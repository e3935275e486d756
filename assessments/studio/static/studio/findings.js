// Faults and warnings, each under the box that mends it.
import { byId, element } from "../plumbline/elements.js";
import { button } from "./buttons.js";

// What has just been added is bound to be blank, and is not told so until it has been left.
export function findingsOf(node, view) {
  const id = node?.id ?? "";
  const isNews = (finding) => finding.node === id && !(finding.is_blank && (id === view.fresh || !finding.box));
  const { faults = [], warnings = [] } = view.report.findings ?? {};
  return { faults: faults.filter(isNews), warnings: warnings.filter(isNews) };
}

// The box itself, or else the nearest thing that holds it.
function boxAt(path) {
  const boxes = /** @type {HTMLElement[]} */ ([...byId("form").querySelectorAll("[data-box]")]);
  return boxes.findLast(({ dataset }) => `${path}.`.startsWith(`${dataset.box}.`));
}

export function goToBox(path) {
  const box = boxAt(path);
  if (!box) return;
  for (let fold = box.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  box.scrollIntoView({ block: "center" });
  /** @type {HTMLElement} */ (box.querySelector("input, textarea, select, button"))?.focus({ preventScroll: true });
}

// A narrow box shares its row, so its message goes under the whole row.
function putUnder(box, said) {
  if (!box.matches(".pl-half")) return box.append(said);
  let last = box;
  while (last.nextElementSibling?.matches(".pl-half, .studio-finding")) last = last.nextElementSibling;
  said.classList.add("pl-full");
  last.after(said);
}

export function drawFindings(view) {
  for (const old of byId("form").querySelectorAll(".studio-finding")) old.remove();
  for (const input of byId("form").querySelectorAll("[aria-errormessage]")) {
    input.removeAttribute("aria-invalid");
    input.removeAttribute("aria-errormessage");
  }
  const { faults, warnings } = findingsOf(view.selected, view);
  const above = [...faults, ...warnings].map((finding, place) => {
    const isFault = faults.includes(finding) && !finding.is_blank;
    const said = element(
      `p.studio-finding.pl-notice.${isFault ? "pl-failed" : "pl-warning"}`,
      { id: `finding-${place}` },
      finding.text,
    );
    const box = boxAt(finding.box);
    // The box has already said, more exactly, why it can't be read.
    if (box?.querySelector(":scope > .studio-problem")) return null;
    if (box && !box.closest("details:not([open])")) {
      said.ariaLive = "polite";
      putUnder(box, said);
      const input = isFault && box.querySelector(":scope > :is(input, textarea, select)");
      if (input) input.setAttribute("aria-errormessage", said.id);
      if (input) input.setAttribute("aria-invalid", "true");
      return null;
    }
    const show = () => {
      goToBox(finding.box);
      drawFindings(view);
    };
    if (box) said.append(" ", button("Show me", show));
    return said;
  });
  const { fault } = view.report;
  const unchecked = fault && element("p.pl-notice.pl-warning", `The draft could not be checked. ${fault.message}`);
  byId("findings").replaceChildren(...[unchecked, ...above].filter(Boolean));
}
