// A button that copies the text before it.
const SAID_FOR = 2000;

addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLElement && target.matches("[data-copy-beside]"))) return;
  const text = target.previousElementSibling;
  getSelection().selectAllChildren(text);
  try {
    await navigator.clipboard.writeText(text.textContent.trim());
    target.textContent = "Copied";
  } catch {
    // Without HTTPS a page has no clipboard.
    target.textContent = "Selected";
  }
  setTimeout(() => (target.textContent = "Copy"), SAID_FOR);
});
