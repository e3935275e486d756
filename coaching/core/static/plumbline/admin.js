// Single keys for whatever has `data-key`, ticking many boxes at once, and asking before what has `data-confirm`.
import "./typing.js";

const TYPING = "textarea, select, input:not([type=radio], [type=checkbox])";

addEventListener("keydown", (event) => {
  const withControl = event.ctrlKey || event.metaKey;
  const submit = document.querySelector("[data-submit]");
  if (
    event.key === "Enter" &&
    submit &&
    !event.repeat &&
    (withControl || event.target === document.body || event.target.name === "points")
  ) {
    event.preventDefault();
    submit.click();
  }
  // Points are figures, so a letter typed there is still a shortcut.
  const isTyped = event.target.name === "points" ? !/^[a-z]$/i.test(event.key) : event.target.matches(TYPING);
  if (withControl || event.altKey || event.repeat || isTyped) return;
  const target = keyed(event.key.toLowerCase(), event.target);
  if (!target?.checkVisibility()) return;
  event.preventDefault();
  target.focus();
  if (!target.matches(TYPING)) target.click();
  // The figures that follow are the points, and not the keys of the tick boxes.
  if (target.value === "partial") target.form.elements.points?.focus();
  goOnFrom(target.closest("[data-group]"));
});

// On a page of groups, a key is for the group in hand.
function keyed(key, focused) {
  const group =
    focused.closest("[data-group]") ??
    (focused.matches("[data-submit]") ? null : document.querySelector("[data-group]"));
  const fitting = [...document.querySelectorAll("[data-key]")].filter((each) => each.dataset.key === key);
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

addEventListener("change", ({ target }) => {
  if (target.dataset.ticks)
    for (const box of target.form.querySelectorAll(`[name=${target.dataset.ticks}]`)) box.checked = target.checked;
  if (target.name === "groups" && target.form.elements.audience)
    target.form.querySelector("[name=audience][value=groups]").checked = true;
  if (target.name === "met") target.form.querySelector("[value=ticks]").checked = true;
  offerPoints(target.form);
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
