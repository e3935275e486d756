// A cited passage with its place, which opens the document there.
import { placeOf } from "../plumbline/citations.js";
import { present } from "../plumbline/viewer.js";
import { call, explained } from "./api.js";
import { say } from "./lines.js";
import { element, known } from "./page.js";

let toRead;

// A passage that is withheld can be opened only in a document that the learner has been given to read.
async function isTheirsToRead(slug) {
  toRead ??= call("me/training/").then(
    ({ programmes }) => programmes.flatMap(({ steps }) => steps),
    () => [],
  );
  return (await toRead).some((step) => step.kind === "read" && step.slug === slug && step.state !== "locked");
}

async function contentsOf({ document, edition, page, text, section }) {
  const attempt = known.attempt || undefined;
  const { html, marked, notes, programme } = await call("me/citations/", {
    attempt,
    document,
    edition,
    page,
    text,
    section,
  });
  // The picture of a page is small on a phone, so its passage is quoted even when it is marked.
  const pages = element("div", { innerHTML: html });
  const isQuoted = text && (!marked || pages.querySelector(".viewer-picture"));
  const whole = programme && { href: `${known.home}programmes/${programme}/read/${document}/` };
  const quote = isQuoted && element("div.quoted", { tabIndex: 0 }, element("blockquote", element("p.text", text)));
  const parts = [
    ...notes.map((note) => element("p.notice.wait", note)),
    pages,
    whole && element("p", element("a", whole, say("Read the whole document"))),
  ].filter(Boolean);
  return { quote, parts };
}

async function openAt(cited) {
  const place = placeOf(cited, { withEdition: true, say });
  const contents = element("div.stack", { tabIndex: 0 }, element("p.muted", { role: "status" }, say("Opening…")));
  const close = element("button.quiet", { onclick: () => dialog.close() }, say("Close"));
  const dialog = element(
    "dialog.opened",
    { ariaLabel: place, onclose: () => dialog.remove() },
    element("div.title", element("h2.text", place), close),
    contents,
  );
  document.body.append(dialog);
  dialog.showModal();
  try {
    const { quote, parts } = await contentsOf(cited);
    // Outside what scrolls, so that it stays in view with its place.
    if (quote) contents.before(quote);
    contents.replaceChildren(...parts);
    present(contents);
  } catch (fault) {
    contents.replaceChildren(element("p.notice.bad", { role: "alert" }, explained(fault)));
  }
}

export function passage(cited, withEdition = false) {
  const place = placeOf(cited, { withEdition, say });
  const opener = element(
    "button.link.text",
    { type: "button", ariaHasPopup: "dialog", onclick: () => openAt(cited) },
    place,
  );
  const source = element("p.muted", cited.text ? opener : place);
  if (!cited.text) isTheirsToRead(cited.document).then((is) => is && source.replaceChildren(opener));
  return element("blockquote", cited.text && element("p.text", cited.text), source);
}
