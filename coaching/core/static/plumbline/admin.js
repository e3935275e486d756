// Single keys for whatever has `data-key`, and what the theme leaves out for keyboards and screen readers.
const TYPING = "textarea, select, input:not([type=radio], [type=checkbox])";

addEventListener("keydown", (event) => {
  const withControl = event.ctrlKey || event.metaKey;
  const submit = document.querySelector("[data-submit]");
  if (event.key === "Enter" && submit && !event.repeat && (withControl || event.target === document.body)) {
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
  if (target.name === "met") target.form.querySelector("[value=ticks]").checked = true;
});

addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

addEventListener("DOMContentLoaded", () => {
  for (const icon of document.querySelectorAll(".material-symbols-outlined")) {
    const isToggle = icon.textContent.trim() === "dock_to_right";
    if (!isToggle && icon.parentElement.textContent.trim() !== icon.textContent.trim()) icon.ariaHidden = "true";
    if (!isToggle) continue;
    Object.assign(icon, { role: "button", tabIndex: 0, ariaLabel: "Show or hide the menu" });
    icon.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && icon.click());
  }
});
