// Boxes for times, dates, numbers and percentages. The trainer writes them in any way, and the server reads them.
import { element } from "../plumbline/elements.js";
import { listOf } from "./draft.js";
import { INPUTS, labelled, set } from "./inputs.js";
import { call, draft, holdSaving } from "./store.js";

const DECIMAL = /^-?\d+(\.\d+)?$/;
const language = () => String(draft.data.language ?? "en");

function locale() {
  try {
    const tag = language().replace("_", "-");
    return new Intl.Locale(tag === "en" ? "en-GB" : tag, { numberingSystem: "latn", calendar: "gregory" });
  } catch {
    return new Intl.Locale("en-GB");
  }
}

function number(value) {
  const mark = new Intl.NumberFormat(locale()).formatToParts(0.5).find(({ type }) => type === "decimal").value;
  return DECIMAL.test(value) ? value.replace(".", mark) : value;
}

// What is not in the format's own way of writing stays as it was typed.
const SHOWN = {
  number,
  difference: number,
  share: (value) =>
    DECIMAL.test(value) && Number(value) <= 1
      ? `${number(String(Number((Number(value) * 100).toPrecision(12))))}%`
      : value,
  time(value) {
    const [, hour, minutes] = value.match(/^([01]\d|2[0-3]):([0-5]\d)$/) ?? [];
    if (!hour || locale().language !== "en") return value;
    return `${Number(hour) % 12 || 12}:${minutes} ${Number(hour) < 12 ? "am" : "pm"}`;
  },
  date(value) {
    const day = new Date(value);
    const isReal = !Number.isNaN(day.getTime()) && day.toISOString().slice(0, 10) === value;
    return isReal ? day.toLocaleDateString(locale(), { dateStyle: "long", timeZone: "UTC" }) : value;
  },
};
const KINDS = { time: "time", date: "date", number: "number", integer: "number" };

export const shownValue = (field, value) => SHOWN[KINDS[field?.type]]?.(String(value)) ?? String(value);

function written(control, owner, view) {
  const { key, kind } = control;
  const shown = () => (owner[key] == null ? "" : SHOWN[kind](String(owner[key])));
  const input = element("input", { type: "text", value: shown(), placeholder: control.placeholder ?? "" });
  const note = element("p.studio-reading", { ariaLive: "polite" });
  const tell = (words, isProblem = false) => {
    note.textContent = words;
    note.classList.toggle("studio-problem", isProblem);
  };

  async function read(isLeft) {
    const text = input.value.trim();
    if (!text) return tell("");
    const asked = {
      kind,
      text,
      language: language(),
      unit: String(control.unit ?? (control.field ?? owner).unit ?? ""),
    };
    const unread = { advice: "It could not be read just now. Type it again." };
    const { value, unit, advice } = await call("read", asked).catch(() => unread);
    if (input.value.trim() !== text) return;
    if (advice) return tell(advice, true);
    set(owner, key, value);
    input.dispatchEvent(new Event("stored", { bubbles: true }));
    tell(isLeft || unit || shown() === text ? "" : `Read as ${shown()}`);
    if (!isLeft) return;
    input.value = shown();
    // Only now, since "21 d" may be on its way to dollars.
    if (unit && control.sets_unit) {
      set(owner, "unit", unit);
      view.redraw();
    }
  }

  input.oninput = () => {
    set(owner, key, input.value.trim());
    holdSaving(read(false));
  };
  input.onchange = () => holdSaving(read(true));
  const drawn = labelled(control, input);
  input.after(note);
  return drawn;
}

// A box for one answer of a part's kind.
export function valueOfKind(field, control, owner, view) {
  if (field.type in KINDS) return written({ ...control, kind: KINDS[field.type], field }, owner, view);
  const options = listOf(field.options).map((each) => [each, each]);
  const choices = { choice: Object.fromEntries(options), boolean: { yes: "Yes", no: "No" } }[field.type];
  if (choices) return INPUTS.select({ ...control, kind: "select", choices: { "": "", ...choices } }, owner);
  return control.single ? INPUTS.lines({ ...control, kind: "lines" }, owner) : INPUTS.short(control, owner);
}

export const VALUES = {
  ...Object.fromEntries(Object.keys(SHOWN).map((kind) => [kind, written])),
  value: (control, field, view) => valueOfKind(field, { ...control, single: true }, field, view),
};
