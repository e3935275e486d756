// Going to an attempt, or beginning one.
import { call, explained } from "./api.js";
import { go } from "./launch.js";
import { language, say, sayCount } from "./lines.js";
import { element, known, report } from "./page.js";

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

function start({ slug, time_limit_minutes: minutes }, chosen) {
  if (
    minutes &&
    !confirm(
      sayCount(
        "You have {count} minute, and the clock starts now.",
        "You have {count} minutes, and the clock starts now.",
        minutes,
      ),
    )
  )
    return;
  return begin("attempts/", { assessment: slug, language: chosen, context: { time_zone: timeZone } });
}

// The button that starts an assessment, with a choice of language if it has several.
export function starter(assessment, look, verb) {
  const offered = Object.entries(assessment.languages);
  const [usual] = offered.find(([code]) => code.toLowerCase().split(/[-_]/)[0] === language) ?? offered[0];
  const options = offered.map(([value, name]) => element("option", { value, selected: value === usual }, name));
  const choice =
    offered.length > 1 && element("select", { ariaLabel: say("Language of {title}", assessment) }, options);
  return element(
    "div.row",
    choice,
    element(look, { onclick: () => start(assessment, choice.value), ariaLabel: `${verb}: ${assessment.title}` }, verb),
  );
}

export function limitsOf({ attempts_left: left, time_limit_minutes: minutes }) {
  const tries = left ? sayCount("{count} attempt left", "{count} attempts left", left) : say("No attempts left");
  return [minutes && sayCount("{count} minute", "{count} minutes", minutes), left !== null && tries]
    .filter(Boolean)
    .join(" · ");
}
