// Today's sets: what each holds or when it is next due, and starting one.
import { call } from "./api.js";
import { day, say, sayCount } from "./lines.js";
import { element, known, words } from "./page.js";
import { begin, timeZone } from "./starting.js";

export const practicePage = `${known.home}practice/`;
export const practiceToday = () => call(`practice/?${new URLSearchParams({ time_zone: timeZone })}`);
export const isReady = (set) => !set.paused && Boolean(set.attempt || set.due + set.new);

export function nextSet(date, today) {
  const isTomorrow = Date.parse(date) - Date.parse(today) === 24 * 3600 * 1000;
  return isTomorrow ? say("Your next set is due tomorrow.") : say("Your next set is due on {day}.", { day: day(date) });
}

function progressText(set, today) {
  if (set.paused) return set.paused;
  if (set.attempt) return say("You have a set under way.");
  if (!isReady(set))
    return set.next_on
      ? `${say("Nothing more for today.")} ${nextSet(set.next_on, today)}`
      : say("Its questions are being updated.");
  const parts = [
    set.due && say("{number} to go over again", { number: set.due }),
    set.new && sayCount("{count} new", "{count} new", set.new),
  ].filter(Boolean);
  return sayCount("{count} question today: {parts}.", "{count} questions today: {parts}.", set.due + set.new, {
    parts: parts.join(", "),
  });
}

export function setRow(set, today, isQuiet) {
  const verb = set.attempt ? say("Continue practice") : say("Practise");
  const onclick = () => begin("practice/sets/", { assessment: set.assessment, time_zone: timeZone });
  const action =
    isReady(set) && element(isQuiet ? "button.quiet" : "button", { onclick, ariaLabel: `${verb}: ${set.title}` }, verb);
  return element(
    "div.item",
    element("div.about", element("h3", words(set.title)), element("p.muted", progressText(set, today))),
    action,
  );
}
