// Copying a link, and sending a form only once however often its button is pressed.

for (const button of document.querySelectorAll("[data-copy-link]")) {
  const link = button.previousElementSibling;
  button.addEventListener("click", async () => {
    getSelection().selectAllChildren(link);
    // Only a page that came over HTTPS, or from this machine, may write to the clipboard.
    const isCopied = await navigator.clipboard?.writeText(link.textContent).then(
      () => true,
      () => false,
    );
    button.textContent = isCopied ? "Copied" : "Selected";
  });
}

/** @type {Set<EventTarget>} */
const sent = new Set();
addEventListener("pageshow", () => sent.clear());
for (const form of document.querySelectorAll("form[data-once]")) {
  form.addEventListener("submit", (event) => (sent.has(form) ? event.preventDefault() : sent.add(form)));
}
