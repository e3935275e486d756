// Single keys for whatever has `data-key`, ticking many boxes at once, and asking before what has `data-confirm`.
import "./typing.js";

const TYPING = "textarea, select, input:not([type=radio], [type=checkbox])";

addEventListener("keydown", (event) => {
  const withControl = event.ctrlKey || event.metaKey;
  const focused = /** @type {HTMLInputElement} */ (event.target);
  const submit = /** @type {HTMLButtonElement} */ (document.querySelector("[data-submit]"));
  const submits = event.key === "Enter" && (withControl || focused === document.body || focused.name === "points");
  if (submits && submit && !event.repeat) {
    event.preventDefault();
    submit.click();
  }
  // Points are figures, so a letter typed there is still a shortcut.
  const isTyped = focused.name === "points" ? !/^[a-z]$/i.test(event.key) : focused.matches(TYPING);
  if (withControl || event.altKey || event.repeat || isTyped) return;
  const target = keyed(event.key.toLowerCase(), focused);
  if (!target?.checkVisibility()) return;
  event.preventDefault();
  target.focus();
  if (!target.matches(TYPING)) target.click();
  // The figures that follow are the points, and not the keys of the tick boxes.
  if (target.value === "partial") target.form.points?.focus();
  goOnFrom(target.closest("[data-group]"));
});

// On a page of groups, a key is for the group in hand.
function keyed(key, focused) {
  const group =
    focused.closest("[data-group]") ??
    (focused.matches("[data-submit]") ? null : document.querySelector("[data-group]"));
  const all = /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("[data-key]"));
  const fitting = [...all].filter((each) => each.dataset.key === key);
  return fitting.find((each) => [null, group].includes(each.closest("[data-group]")));
}

function goOnFrom(group) {
  if (!group) return;
  const next = group.nextElementSibling;
  (next.querySelector("input:checked") ?? next.querySelector("[data-submit]")).focus();
  next.scrollIntoView({ block: "nearest" });
}

// Hidden points that are out of range would stop the form without a word.
function offerPoints(form) {
  if (form?.elements.points && form.matches("[data-ruling]"))
    form.elements.points.disabled = form.elements.verdict.value !== "partial";
}
document.querySelectorAll("[data-ruling]").forEach(offerPoints);

function tick(form, selector, checked = true) {
  for (const box of form.querySelectorAll(selector)) box.checked = checked;
}

addEventListener("change", (event) => {
  const { form, name, dataset, checked } = /** @type {HTMLInputElement} */ (event.target);
  if (dataset.ticks) tick(form, `[name=${dataset.ticks}]`, checked);
  if (name === "groups") tick(form, "[name=audience][value=groups]");
  if (name === "met") tick(form, "[value=ticks]");
  offerPoints(form);
});

addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

// A form too long to be kept in the browser asks before it is left unsaved.
for (const form of document.forms) {
  if (!("warnUnsaved" in form.dataset)) continue;
  form.addEventListener("input", () => (form.dataset.warnUnsaved = "changed"));
  form.addEventListener("submit", () => (form.dataset.warnUnsaved = ""));
  addEventListener("beforeunload", (event) => form.dataset.warnUnsaved && event.preventDefault());
}

// On a phone, a row of tabs scrolls sideways.
document.querySelector(".pl-tabs.pl-sideways [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
