// Beside a question: the passages that match it, of which the trainer picks the source, and the bans near them.
import { byId, element } from "../plumbline/elements.js";
import { button } from "./buttons.js";
import { linkToPlace } from "./citations.js";
import { listOf } from "./draft.js";
import { set } from "./inputs.js";
import { draft, newestOnly } from "./store.js";

const askForPassages = newestOnly("passages");
let asked, found, drawnFor;
let areOthersOpen = false;

const quoted = (text, ...under) =>
  element("blockquote", element("p", { dir: "auto" }, text), element("div.pl-row.pl-spread", under));

export async function drawPassages(node, view) {
  const question = node?.type === "strict" && typeof node.ask === "string" ? node.ask : "";
  const sources = listOf(node?.source).map(String);
  const wanted = JSON.stringify([question, sources, draft.data.documents]);
  const card = byId("passages");
  card.hidden = !question;
  if (!question) {
    asked = null;
    return;
  }
  const heading = element("h2", "Where the answer is");
  if (drawnFor !== node.id) card.replaceChildren(heading, element("p.pl-muted", "Looking in the documents…"));
  drawnFor = node.id;
  if (wanted !== asked) [asked, found] = [wanted, askForPassages({ question, source: sources.join(" ") })];
  const { passages = [], bans = [], fault } = await found;
  if (wanted !== asked) return;

  const change = (key, value) => () => {
    set(node, key, value);
    view.redraw();
  };
  const isSource = ({ text }) => sources.some((quote) => text.includes(quote));
  const entry = (cited) =>
    quoted(
      cited.text,
      element("span.pl-muted", linkToPlace(cited)),
      isSource(cited)
        ? element("span.pl-badge.pl-ready", "the source")
        : button("Use as the source", change("source", cited.text)),
    );
  const ban = ({ text, act }) =>
    quoted(
      text,
      element("span.pl-muted", `“${act}”`),
      listOf(node.must_not).includes(act)
        ? element("span.pl-badge.pl-ready", "listed")
        : button("Must not be said", change("must_not", [...listOf(node.must_not), act]), {
            ariaLabel: `Must not be said: ${act}`,
          }),
    );
  const cited = view.found("citations", node.id);
  const tied = cited.length ? cited : passages.filter(isSource);
  const others = passages.filter(({ text }) => !tied.some((each) => each.text === text));
  const ontoggle = ({ target }) => (areOthersOpen = target.open);
  const folded = element(
    "details.studio-fold",
    { open: areOthersOpen, ontoggle },
    element("summary", "Other passages"),
    element("div.pl-stack", others.map(entry)),
  );
  const advice = tied.length
    ? "This was found for you. If it is the wrong passage, choose another."
    : "Choose the passage that answers it.";
  card.replaceChildren(
    ...[
      heading,
      fault ? element("p", fault.message) : !sources.length && element("p.pl-muted", advice),
      tied.map(entry),
      tied.length ? others.length > 0 && folded : others.map(entry),
      bans.length > 0 && [element("h3", "What the documents forbid"), ...bans.map(ban)],
    ]
      .flat()
      .filter(Boolean),
  );
}
