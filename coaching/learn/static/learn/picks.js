// The answers that can be tapped or ticked. Each is sent in its very words, which the service takes as that answer.
import { say } from "./lines.js";
import { byId, element } from "./page.js";

const group = byId("options");
const ticked = () => [...group.querySelectorAll("input")].filter((input) => input.checked).map(({ value }) => value);

// Letters would be mistaken for the options themselves, and the service doesn't read them then.
const hasLetters = (options) => !options.some((option) => /^\p{L}$/u.test(option));
const letterAt = (place) => String.fromCharCode(65 + place);

function choices(reply, answers, send) {
  const isTicked = reply.several || reply.more_to_type;
  return answers.map((text, place) => {
    const letter = answers === reply.options && hasLetters(answers) && letterAt(place);
    const ariaLabel = letter ? `${letter}: ${text}` : text;
    const face = [letter && element("span.letter", { ariaHidden: "true" }, letter), element("span.text", text)];
    if (!isTicked) return element("button.option", { type: "button", ariaLabel, onclick: () => send(text) }, face);
    const type = reply.several ? "checkbox" : "radio";
    return element("label.option", face, element("input", { type, name: "pick", value: text, ariaLabel }));
  });
}

// A no would use up a clarification and say nothing, so it only clears the way for the answer.
function confirmation({ yes_no: [yes, no], to_confirm: meant }, send) {
  const decline = () => {
    group.replaceChildren(element("p.muted.aside", say("Type what you meant.")));
    byId("text").focus();
  };
  return element(
    "div.pair",
    element("button.option", { type: "button", ariaLabel: `${yes}: ${meant}`, onclick: () => send(meant) }, yes),
    element("button.option", { type: "button", onclick: decline }, no),
  );
}

function offered(reply, send) {
  const hint = reply.more_to_type
    ? say("Choose, and type the rest of your answer.")
    : reply.several && say("Tick all that apply.");
  const note = hint && element("p.muted", hint);
  if (reply.options.length) return [note, ...choices(reply, reply.options, send)];
  if (reply.to_confirm) return [confirmation(reply, send)];
  if (reply.yes_no.length) return [note, element("div.pair", choices(reply, reply.yes_no, send))];
  const pill = (text) => element("button.quiet", { type: "button", dir: "auto", onclick: () => send(text) }, text);
  return reply.suggestions.length ? [element("div.pills", reply.suggestions.map(pill))] : [];
}

export function clearPicks() {
  group.replaceChildren();
  byId("composer").classList.remove("ticked");
}

export function showPicks(reply, send) {
  clearPicks();
  group.append(...offered(reply, send).filter(Boolean));
  // Where the ticks are the whole answer, the box gives way to one wide button.
  group.onchange = () => byId("composer").classList.toggle("ticked", !reply.more_to_type && ticked().length > 0);
}

/** The message that the ticks and the box make together, and whether the box is in it. */
export function composed(reply, typed) {
  const picks = ticked();
  const usesBox = !picks.length || reply.more_to_type;
  const rest = usesBox && typed.trim() ? [typed] : [];
  // An empty piece ends the picks, where what was typed would be taken for one more.
  const isOffered = [...reply.options, ...reply.yes_no].includes(typed.split(reply.separator)[0]);
  const gap = picks.length && rest.length && isOffered ? [""] : [];
  return { text: [...picks, ...gap, ...rest].join(reply.separator), usesBox };
}

export const spokenPicks = ({ options, yes_no: yesNo, suggestions }) =>
  options.length
    ? options.map((option, place) => (hasLetters(options) ? `${letterAt(place)}: ${option}.` : `${option}.`)).join(" ")
    : (yesNo.length ? yesNo : suggestions).join(", ");
