// Single keys for whatever has `data-key`, ticking many boxes at once, and asking before what has `data-confirm`.
import "./typing.js";

const TYPING = "textarea, select, input:not([type=radio], [type=checkbox])";

addEventListener("keydown", (event) => {
  const withControl = event.ctrlKey || event.metaKey;
  const submit = document.querySelector("[data-submit]");
  if (event.key === "Enter" && submit && !event.repeat && (withControl || event.target === document.body || event.target.name === "points")) {
    event.preventDefault();
    submit.click();
  }
  if (withControl || event.altKey || event.repeat || event.target.matches(TYPING)) return;
  const target = [...document.querySelectorAll("[data-key]")].find((each) => each.dataset.key === event.key.toLowerCase());
  if (!target?.checkVisibility()) return;
  event.preventDefault();
  target.focus();
  if (!target.matches(TYPING)) target.click();
  // The figures that follow are the points, and not the keys of the tick boxes.
  if (target.value === "partial") target.form.elements.points?.focus();
});

addEventListener("change", ({ target }) => {
  if (target.dataset.ticks) for (const box of target.form.querySelectorAll(`[name=${target.dataset.ticks}]`)) box.checked = target.checked;
  if (target.name === "groups") target.form.querySelector("[name=audience][value=groups]").checked = true;
  if (target.name === "met") target.form.querySelector("[value=ticks]").checked = true;
});

addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

// A form too long to be kept in the browser asks before it is left unsaved.
for (const form of document.querySelectorAll("form[data-warn-unsaved]")) {
  form.addEventListener("input", () => (form.dataset.warnUnsaved = "changed"));
  form.addEventListener("submit", () => (form.dataset.warnUnsaved = ""));
  addEventListener("beforeunload", (event) => form.dataset.warnUnsaved && event.preventDefault());
}
