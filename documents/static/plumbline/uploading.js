// The upload form: it gathers files, and has the service say what each would become before any is sent.
const MEGABYTE = 1024 * 1024;
const form = /** @type {HTMLFormElement} */ (document.getElementById("upload"));
const box = /** @type {HTMLInputElement} */ (document.getElementById("files"));
const send = /** @type {HTMLButtonElement} */ (document.getElementById("send"));
const list = document.getElementById("chosen");
const progress = document.getElementById("progress");

/** @type {File[]} */
let files = [];
/** The files that the list shows, which lags behind `files` while the service is asked. @type {File[]} */
let listed = [];
/** What the trainer has said each file is. @type {WeakMap<File, string>} */
const choices = new WeakMap();
/** @type {Promise<void>} */
let listing = Promise.resolve();

/** @param {File} file */
const identity = (file) => `${file.name} ${file.size} ${file.lastModified}`;

/** @param {File[]} wanted */
function choose(wanted) {
  files = [...new Map(wanted.map((file) => [identity(file), file])).values()];
  const held = new DataTransfer();
  for (const file of files) held.items.add(file);
  box.files = held.files;
  const most = Number(form.dataset.mostBytes);
  const isTooMuch = files.reduce((sum, file) => sum + file.size, 0) > most;
  progress.textContent = isTooMuch ? `That is over ${most / MEGABYTE} MB. Remove a file, or split it.` : "";
  send.disabled = true;
  listing = listing.then(showFiles).then(() => {
    send.disabled = isTooMuch || listed !== files;
  });
}

async function showFiles() {
  const asked = files;
  list.innerHTML = asked.length ? await rowsFor(asked) : "";
  listed = asked;
  for (const option of list.querySelectorAll("input")) option.checked = choices.get(fileOf(option)) === option.value;
}

/**
 * Without these rows the form still works: the service then refuses a file that may be an edition.
 * @param {File[]} asked
 */
async function rowsFor(asked) {
  const body = new URLSearchParams(asked.map((file) => ["chosen", file.name]));
  body.set("csrfmiddlewaretoken", form.csrfmiddlewaretoken.value);
  const reply = await fetch(location.href, { method: "POST", body, redirect: "error" }).catch(() => null);
  return reply?.ok ? reply.text() : `<p>Files chosen: ${asked.length}</p>`;
}

/** @param {HTMLInputElement} option */
const fileOf = (option) => listed[Number(option.name.replace("of-", ""))];

box.addEventListener("change", () => choose([...(box.multiple ? files : []), ...box.files]));
for (const name of ["dragenter", "dragleave", "drop"])
  box.addEventListener(name, () => box.parentElement.toggleAttribute("data-dragging", name === "dragenter"));

list.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement) choices.set(fileOf(target), target.value);
});
list.addEventListener("click", ({ target }) => {
  const place = target instanceof HTMLElement && target.dataset.remove;
  if (!place) return;
  choose(files.filter((file) => file !== listed[Number(place)]));
  box.focus();
});

form.addEventListener("submit", () => {
  send.disabled = true;
  progress.textContent = `Uploading ${files.length > 1 ? `${files.length} files` : "your file"}. Keep this page open…`;
});
// Also on coming back to the page, which the browser may have kept as it was left.
addEventListener("pageshow", () => choose([...box.files]));
