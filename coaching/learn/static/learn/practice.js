// The practice page: today's sets, and asking the documents.
import { call, explained } from "./api.js";
import { say } from "./lines.js";
import { byId, disc, element, report } from "./page.js";
import { practisedPassage } from "./practice_feedback.js";
import { practiceToday, setRow } from "./practice_sets.js";

const box = /** @type {HTMLInputElement} */ (byId("question"));
const find = /** @type {HTMLButtonElement} */ (byId("find"));

async function show() {
  const { results, today } = await practiceToday();
  const rows = results.map((set) => setRow(set, today, false));
  byId("sets").replaceChildren(
    ...(rows.length
      ? [element("h2.unseen", say("Practice")), element("div.card.rows", rows)]
      : [
          element(
            "div.card.hero.centred",
            disc("fitness_center", "large"),
            element("h2", say("Nothing is open to you for practice yet.")),
          ),
        ]),
  );
  byId("ask").hidden = results.every((set) => set.paused);
}

async function answerTo(question) {
  try {
    const { passages, nearest, titles, detail } = await call("practice/ask/", { question });
    if (!detail) return passages.map(practisedPassage);
    const rest = nearest
      ? [element("p.muted", say("This comes closest:")), practisedPassage(nearest)]
      : [element("p.muted", say("Searched: {documents}", { documents: titles.join(", ") }))];
    return [element("p.notice.wait", detail), ...rest];
  } catch (fault) {
    return [element("p.notice.bad", explained(fault))];
  }
}

byId("ask").addEventListener("submit", async (event) => {
  event.preventDefault();
  const question = box.value.trim();
  if (!question) return;
  find.disabled = true;
  byId("found").replaceChildren(element("p.muted", say("Looking…")));
  byId("found").replaceChildren(...(await answerTo(question.toWellFormed?.() ?? question)));
  find.disabled = false;
});
// Also on coming back with the browser's Back button.
addEventListener("pageshow", () => show().catch((fault) => report(explained(fault))));
