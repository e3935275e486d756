// A document on a page: zooming, going to the marked passage, and pages whose picture did not come.
const ZOOMS = [1, 1.5, 2, 3, 4];

/** @param {HTMLElement} viewer */
function zoom(viewer, step) {
  const now = ZOOMS.indexOf(Number(viewer.style.getPropertyValue("--zoom") || 1));
  const inView = [...viewer.querySelectorAll(".viewer-frame")].find((each) => each.getBoundingClientRect().bottom > 0);
  const before = inView?.getBoundingClientRect();
  viewer.style.setProperty("--zoom", String(ZOOMS[now + step] ?? ZOOMS[now]));
  if (viewer.querySelector(".viewer-picture .cited")) return goToMark(viewer);
  if (!inView) return;
  // The pages above have grown too, which would carry the reader away from their place.
  const after = inView.getBoundingClientRect();
  const wanted = before.top < 0 ? (before.top * after.height) / before.height : before.top;
  scrollBy(0, after.top - wanted);
}

/** @param {ParentNode} within */
export function goToMark(within) {
  const mark = within.querySelector(".viewer .cited");
  mark?.scrollIntoView({ block: "center", inline: "nearest" });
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
goToMark(document);
