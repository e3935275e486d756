// Beside a question: the passages that match it, of which the trainer picks the source, and the bans near them.
import { byId, element } from "../plumbline/elements.js";
import { linkToPlace } from "./citations.js";
import { listOf } from "./draft.js";
import { button, set } from "./inputs.js";
import { call, draft } from "./store.js";

let asked, found;

export async function drawPassages(node, view) {
  const question = node?.type === "strict" && typeof node.ask === "string" ? node.ask : "";
  const source = listOf(node?.source).join(" ");
  const wanted = JSON.stringify([question, source, draft.data.documents]);
  byId("passages").hidden = !question;
  if (!question) {
    asked = null;
    return;
  }
  if (wanted !== asked) [asked, found] = [wanted, call("passages", { question, source }).catch((fault) => ({ fault }))];
  const { passages = [], bans = [], fault } = await found;
  if (wanted !== asked) return;
  const entry = (cited) => {
    const { text } = cited;
    const isSource = listOf(node.source).some((quote) => text.includes(quote));
    const use = () => {
      set(node, "source", text);
      view.redraw();
    };
    const action = isSource ? element("span.pl-badge.pl-ready", "the source") : button("Use as the source", use);
    return element(
      "blockquote",
      element("p", text),
      element("div.pl-row.pl-spread", element("span.pl-muted", linkToPlace(cited)), action),
    );
  };
  const tied = listOf(node.source).length ? [] : view.found("citations", node.id);
  const tie = tied.length
    ? [
        element("h2", "What the key is tied to"),
        element(
          "p.pl-muted",
          "You gave no source, so this was found for you. If it is the wrong sentence, pick another.",
        ),
        ...tied.map(entry),
      ]
    : [];
  const ban = ({ text, act }) => {
    const add = () => {
      set(node, "must_not", [...listOf(node.must_not), act]);
      view.redraw();
    };
    const action = listOf(node.must_not).includes(act)
      ? element("span.pl-badge.pl-ready", "listed")
      : button("Must not be said", add, { ariaLabel: `Must not be said: ${act}` });
    return element(
      "blockquote",
      element("p", text),
      element("div.pl-row.pl-spread", element("span.pl-muted", `“${act}”`), action),
    );
  };
  const offered = bans.length ? [element("h2", "Bans that stand nearby"), ...bans.map(ban)] : [];
  byId("passages").replaceChildren(
    ...tie,
    element("h2", "Passages that match"),
    ...(fault
      ? [element("p", fault.message)]
      : passages.filter(({ text }) => !tied.some((each) => each.text === text)).map(entry)),
    ...offered,
  );
}
