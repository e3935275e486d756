// A document on a page: zooming, going to the marked passage, and pages whose picture did not come.
const ZOOMS = [1, 1.5, 2, 3, 4];
const PHONE = matchMedia("(max-width: 40rem)");
// Enough to read small print on a phone.
const READABLE_ZOOM = 2.5;
// Of the frame's width, so that a mark keeps a margin.
const MARKED_SHARE = 0.94;

/** @param {HTMLElement} viewer */
function zoom(viewer, step) {
  const now = Number(viewer.style.getPropertyValue("--zoom") || 1);
  const next = step > 0 ? ZOOMS.find((each) => each > now) : ZOOMS.filter((each) => each < now).pop();
  const inView = [...viewer.querySelectorAll(".viewer-frame")].find((each) => each.getBoundingClientRect().bottom > 0);
  const before = inView?.getBoundingClientRect();
  viewer.style.setProperty("--zoom", String(next ?? now));
  if (viewer.querySelector(".viewer-picture .cited")) return goToMark(viewer);
  if (!inView) return;
  // The pages above have grown too, which would carry the reader away from their place.
  const after = inView.getBoundingClientRect();
  const wanted = before.top < 0 ? (before.top * after.height) / before.height : before.top;
  scrollBy(0, after.top - wanted);
}

/** @param {ParentNode} within */
function goToMark(within) {
  const mark = within.querySelector(".viewer .cited");
  mark?.scrollIntoView({ block: "center", inline: "nearest" });
}

/** @param {HTMLElement} frame */
function zoomToMarks(frame) {
  const marks = [...frame.querySelectorAll(".cited")].map((each) => each.getBoundingClientRect());
  if (!marks.length) return;
  const left = Math.min(...marks.map((each) => each.left));
  const right = Math.max(...marks.map((each) => each.right));
  const middle = (left + right) / 2 - frame.getBoundingClientRect().left;
  const fitting = Math.max(1, Math.min(READABLE_ZOOM, (MARKED_SHARE * frame.clientWidth) / (right - left)));
  /** @type {HTMLElement} */ (frame.closest(".viewer")).style.setProperty("--zoom", String(fitting));
  frame.scrollLeft = middle * fitting - frame.clientWidth / 2;
}

/**
 * For a document that has just been put on the page. A phone shows a whole page too small to read.
 * @param {ParentNode} within
 */
export function present(within) {
  if (PHONE.matches) {
    for (const text of within.querySelectorAll(".viewer-page > details")) text.setAttribute("open", "");
    within.querySelectorAll(".viewer-frame").forEach(zoomToMarks);
  }
  goToMark(within);
}

/** @param {Element} picture */
function showTextInstead(picture) {
  const page = picture.closest(".viewer-page");
  page.querySelector(".viewer-frame").remove();
  page.querySelector(".viewer-note").removeAttribute("hidden");
  page.querySelector("details")?.setAttribute("open", "");
}

addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-zoom]");
  if (button) zoom(button.closest(".viewer"), Number(button.getAttribute("data-zoom")));
});
addEventListener(
  "error",
  ({ target }) => target instanceof Element && target.matches(".viewer-picture img") && showTextInstead(target),
  true,
);
for (const picture of document.querySelectorAll(".viewer-picture img"))
  if (picture instanceof HTMLImageElement && picture.complete && !picture.naturalWidth && picture.currentSrc)
    showTextInstead(picture);
present(document);
