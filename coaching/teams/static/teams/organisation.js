// Keeps the samples in step with the form, before anything is saved.
const PAUSE_MS = 400;

const form = /** @type {HTMLFormElement} */ (document.getElementById("organisation"));
const box = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
const chosenLogo = document.getElementById("chosen-logo");
let timer = 0;
let asking = new AbortController();

async function preview() {
  asking.abort();
  asking = new AbortController();
  const sentFile = box("file").files[0];
  const asked = { method: "POST", body: new FormData(form), signal: asking.signal };
  // Without an answer the samples stay as they are, and saving still works.
  const shown = await fetch(form.dataset.preview, asked)
    .then((response) => response.json())
    .catch(() => null);
  if (!shown) return;
  document.getElementById("samples").innerHTML = shown.samples;
  if (sentFile && sentFile === box("file").files[0]) showLogo(shown);
}

/** @param {{logo: string, logo_path: string, refusal: string}} shown */
function showLogo({ logo, logo_path, refusal }) {
  box("file").value = "";
  box("logo").value = logo;
  document.getElementById("id_file_error").textContent = refusal;
  chosenLogo.hidden = !logo;
  if (logo) chosenLogo.querySelector("img").src = logo_path;
}

form.addEventListener("input", ({ target }) => {
  if (target === box("picker")) box("colour").value = box("picker").value;
  const typed = /^#?([0-9a-f]{6})$/i.exec(box("colour").value.trim() || box("colour").placeholder);
  if (typed) box("picker").value = `#${typed[1]}`;
  clearTimeout(timer);
  timer = window.setTimeout(preview, PAUSE_MS);
});

document.getElementById("remove-logo").addEventListener("click", () => {
  asking.abort();
  showLogo({ logo: "", logo_path: "", refusal: "" });
  box("file").focus();
  form.dispatchEvent(new Event("input"));
});
