// A cited passage with its place, which opens the document there.
import { placeOf } from "../plumbline/citations.js";
import { goToMark } from "../plumbline/viewer.js";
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
  return [
    isQuoted && element("blockquote", element("p.text", text)),
    ...notes.map((note) => element("p.notice.wait", note)),
    pages,
    whole && element("p", element("a", whole, say("Read the whole document"))),
  ].filter(Boolean);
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
    contents.replaceChildren(...(await contentsOf(cited)));
    goToMark(contents);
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
