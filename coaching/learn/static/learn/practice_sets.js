// Today's sets: what each holds or when it is next due, and starting one.
import { call, explained } from "./api.js";
import { locale, say, sayCount } from "./lines.js";
import { element, known, report } from "./page.js";

const timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
export const practicePage = `${known.home}practice/`;
export const practiceToday = () => call(`practice/?${new URLSearchParams({ time_zone: timeZone })}`);
export const isReady = (set) => !set.paused && Boolean(set.attempt || set.due + set.new);

export function nextSet(date, today) {
  const isTomorrow = Date.parse(date) - Date.parse(today) === 24 * 3600 * 1000;
  const day = new Date(date).toLocaleDateString(locale, {
    weekday: "long",
    day: "numeric",
    month: "long",
    timeZone: "UTC",
  });
  return isTomorrow ? say("Your next set is due tomorrow.") : say("Your next set is due on {day}.", { day });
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

async function start({ assessment }) {
  try {
    location.href = `${known.home}attempts/${(await call("practice/sets/", { assessment, time_zone: timeZone })).id}/`;
  } catch (fault) {
    report(explained(fault));
  }
}

export function setRow(set, today, heading) {
  const verb = set.attempt ? say("Continue practice") : say("Practise");
  const action =
    isReady(set) && element("button", { onclick: () => start(set), ariaLabel: `${verb}: ${set.title}` }, verb);
  return element(
    "div.row.spread",
    element("div", element(heading, set.title), element("p.muted", progressText(set, today))),
    action,
  );
}
