// Documents, languages and units, picked by name.
import { element } from "../plumbline/elements.js";
import { listOf } from "./draft.js";
import { labelled, option, set } from "./inputs.js";
import { given } from "./store.js";

const COUNTED = "counted things";

const groups = (grouped, chosen) =>
  Object.entries(grouped).map(([label, choices]) =>
    element("optgroup", { label }, Object.entries(choices).map(option(chosen))),
  );

function documents(control, owner) {
  const chosen = listOf(owner.documents);
  const titles = new Map(given.documents);
  const onchange = ({ currentTarget }) =>
    set(
      owner,
      "documents",
      [...currentTarget.querySelectorAll(":checked")].map((box) => box.value),
    );
  const boxes = [...new Set([...chosen, ...titles.keys()])].map((slug) =>
    element(
      "label",
      element("input", { type: "checkbox", value: slug, checked: chosen.includes(slug) }),
      titles.get(slug) ?? "A document that is no longer here",
    ),
  );
  return element(
    "fieldset.pl-full",
    { onchange },
    element("legend", control.label),
    element("div.pl-ticks.pl-scrolling", boxes),
    element("a.pl-muted", { href: given.upload_page }, "Upload a document"),
  );
}

function language(control, owner) {
  const onchange = ({ target }) => set(owner, control.key, target.value);
  return labelled(control, element("select", { onchange }, groups(given.languages, owner[control.key] ?? "en")));
}

function unit(control, field) {
  const written = String(field.unit ?? "");
  const meant = Object.hasOwn(given.listed_units, written) ? given.listed_units[written] : written;
  const isListed = !written || Object.values(given.units).some((group) => Object.hasOwn(group, meant));
  const chosen = isListed ? meant : COUNTED;
  const things = element("input.studio-things", {
    type: "text",
    ariaLabel: "What is counted",
    placeholder: "Such as boxes",
    hidden: isListed,
    value: isListed ? "" : written.replaceAll("_", " "),
    oninput: () => set(field, "unit", things.value.trim()),
  });
  const onchange = ({ target }) => {
    things.hidden = target.value !== COUNTED;
    set(field, "unit", things.hidden ? target.value : things.value.trim());
  };
  const first = [
    ["", "No unit"],
    [COUNTED, "Something else, such as boxes"],
  ];
  const drawn = labelled(
    control,
    element("select", { onchange }, first.map(option(chosen)), groups(given.units, chosen)),
  );
  drawn.append(things);
  return drawn;
}

export const PICKERS = { documents, language, unit };
