// A programme's document, in an LMS's frame.
import { present } from "../plumbline/viewer.js";
import { call, explained } from "./api.js";
import { go } from "./launch.js";
import { say } from "./lines.js";
import { byId, element, known, report, setTitle } from "./page.js";

const { route } = byId("reading").dataset;

function confirmation(edition, acknowledgement) {
  async function onsubmit(event) {
    event.preventDefault();
    try {
      await call(route, { edition, acknowledgement });
      go(known.home);
    } catch (fault) {
      if (fault.code === "page_outdated") await show();
      report(explained(fault));
    }
  }
  const tick =
    acknowledgement &&
    element("label.tick.boxed", element("input", { type: "checkbox", required: true }), acknowledgement);
  return element(
    "form.card",
    { onsubmit },
    tick,
    element("div.actions", element("button", acknowledgement ? say("Confirm") : say("I have read it"))),
  );
}

async function show() {
  const { title, edition, acknowledgement, done, html, original } = await call(route);
  byId("title").textContent = title;
  setTitle(title);
  const last = done ? element("p.notice.good", say("You have read this.")) : confirmation(edition, acknowledgement);
  byId("reading").replaceChildren(
    element(
      "p.row.muted",
      element("span", say("Edition {edition}", { edition })),
      original && element("a", { href: original }, say("Download the original")),
    ),
    element("article.document", { innerHTML: html }),
    last,
  );
  present(byId("reading"));
}

show().catch((fault) => report(explained(fault)));
