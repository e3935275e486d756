// Going to an attempt, or beginning one.
import { call, explained } from "./api.js";
import { go } from "./launch.js";
import { language, say } from "./lines.js";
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

/** A link that looks like a button. Its name says what it is about, since a page may have many. */
export const linkButton = (href, text, about, isQuiet = false) =>
  element(isQuiet ? "a.button.quiet" : "a.button", { href, ariaLabel: `${text}: ${about}` }, text);

/** The button that starts an assessment, with a choice of language if it has several. Show its facts beside it. */
export function starter(assessment, verb, isQuiet = false) {
  const offered = Object.entries(assessment.languages);
  const [usual] = offered.find(([code]) => code.toLowerCase().split(/[-_]/)[0] === language) ?? offered[0];
  const options = offered.map(([value, name]) => element("option", { value, selected: value === usual }, name));
  const choice = element("select", { ariaLabel: say("Language of {title}", assessment) }, options);
  const onclick = () =>
    begin("attempts/", {
      assessment: assessment.slug,
      language: offered.length > 1 ? choice.value : undefined,
      context: { time_zone: timeZone },
    });
  return element(
    "div.start",
    offered.length > 1 && choice,
    element(isQuiet ? "button.quiet" : "button", { onclick, ariaLabel: `${verb}: ${assessment.title}` }, verb),
  );
}
