// Going to an attempt, or beginning one.
import { call, explained } from "./api.js";
import { go } from "./launch.js";
import { counted, known, report } from "./page.js";

export const pageOf = (id) => `${known.home}attempts/${id}/`;
export const timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

export async function begin(route, body = {}) {
  try {
    go(pageOf((await call(route, body)).id));
  } catch (fault) {
    report(explained(fault));
    scrollTo(0, 0);
  }
}

export function start({ slug, time_limit_minutes: minutes }) {
  if (minutes && !confirm(`You have ${counted(minutes, "minute")}, and the clock starts now.`)) return;
  return begin("attempts/", { assessment: slug, context: { time_zone: timeZone } });
}

export function limitsOf({ attempts_left: left, time_limit_minutes: minutes }) {
  return [minutes && counted(minutes, "minute"), left !== null && `${left ? counted(left, "attempt") : "No attempts"} left`].filter(Boolean).join(" · ");
}
