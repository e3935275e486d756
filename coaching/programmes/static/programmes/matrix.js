// Says how many people are ticked in the matrix, and keeps "everyone" in step with the rows.

const form = /** @type {HTMLFormElement} */ (document.querySelector("#matrix"));
const everyone = /** @type {HTMLInputElement} */ (form.querySelector("[name=everyone]"));
const rows = [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name=person]"))];

function show() {
  const ticked = rows.filter((each) => each.checked).length;
  const count = everyone.checked ? Number(everyone.value) : ticked;
  everyone.indeterminate = !everyone.checked && ticked > 0;
  form.querySelector("[role=status]").textContent = count ? `${count.toLocaleString("en")} selected` : "";
  for (const button of form.querySelectorAll("[name=act]")) button.toggleAttribute("disabled", !count);
}

form.addEventListener("change", ({ target }) => {
  if (target === everyone) for (const row of rows) row.checked = everyone.checked;
  else everyone.checked = false;
  show();
});
addEventListener("pageshow", show);
show();
