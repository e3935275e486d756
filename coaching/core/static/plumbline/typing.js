// A form with `data-keep` gets back what was typed into it, after a reload, a closed tab or signing in again.
// The attribute names its fields: the text first, and then any that say what the text began from.
import { element } from "./elements.js";
import { csrfToken, kept } from "./kept.js";

const forms = kept(`forms:${document.body.dataset.user}`);

function restore(form, name) {
  const fields = form.dataset.keep.split(" ").map((each) => form.elements[each]);
  const [served, { values } = {}] = [fields.map((field) => field.value), forms.read()[name] || {}];
  const isRefused = Boolean(document.querySelector("[role=alert]"));
  const keep = (isSent) => forms.write({ [name]: { values: fields.map((field) => field.value), isSent } });
  const fill = (texts) => {
    for (const [place, field] of fields.entries()) field.value = texts[place];
  };
  fields[0].addEventListener("input", () => keep(false));
  form.addEventListener("submit", () => keep(true));
  if (!values) return;
  if (values[0] === served[0]) return isRefused ? keep(false) : forms.write({ [name]: undefined });
  fill(values);
  keep(false);
  const onclick = () => {
    fill(served);
    forms.write({ [name]: undefined });
    notice.remove();
  };
  const discard = element("button.pl-button.pl-quiet.pl-small", { type: "button", onclick }, "Discard it");
  const notice = element(
    "p.pl-notice.pl-warning.pl-row",
    "This is text that you typed here, and that has not been saved.",
    discard,
  );
  fields[0].before(notice);
}

// A page that reports a success comes after whatever was last sent.
for (const [name, entry] of Object.entries(forms.read())) {
  if (entry.isSent)
    forms.write({
      [name]: document.querySelector(".pl-messages .pl-success") ? undefined : { ...entry, isSent: false },
    });
}
for (const form of document.querySelectorAll("form[data-keep]")) restore(form, location.pathname);

addEventListener("submit", ({ target }) => {
  const token = /** @type {HTMLFormElement} */ (target).csrfmiddlewaretoken;
  if (token) token.value = csrfToken(token.value);
});
