// When something is due, in words.
import { day, say, sayCount } from "./lines.js";

export function dueWords(date, today) {
  const left = Math.round((Date.parse(date) - Date.parse(today)) / 86400000);
  const when = { day: day(date) };
  if (left < 0) return say("Was due by {day}", when);
  if (left > 30) return say("Due by {day}", when);
  return (
    [say("Due today, {day}", when), say("Due tomorrow, {day}", when)][left] ??
    sayCount("Due in {count} day, by {day}", "Due in {count} days, by {day}", left, when)
  );
}
