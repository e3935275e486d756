// Fitting the conversation to what can be seen of the page, and keeping its end in view.
import { byId } from "./page.js";

const CRAMPED_PIXELS = 560;
const messages = byId("messages");

/** Shows as much of the end as it can without hiding the start of the last message. */
export function toEnd() {
  const last = /** @type {HTMLElement} */ (byId("transcript").lastElementChild);
  if (last) messages.scrollTop = Math.min(messages.scrollHeight, last.offsetTop - 12);
}

// On an iPhone the keyboard covers the page and leaves its size alone. Only the visual viewport tells.
function fit() {
  if (visualViewport.scale > 1.01) return;
  document.body.style.setProperty("--visible-height", `${visualViewport.height}px`);
  document.body.style.setProperty("--visible-top", `${visualViewport.offsetTop}px`);
  document.body.classList.toggle("cramped", visualViewport.height < CRAMPED_PIXELS);
}

visualViewport.addEventListener("resize", fit);
visualViewport.addEventListener("scroll", fit);
new ResizeObserver(toEnd).observe(messages);
document.fonts.ready.then(toEnd);
fit();
