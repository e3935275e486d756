// Asking a reviewer to look again. What is typed stays in this browser until the service has stored it.
import { kept } from "../plumbline/kept.js";
import { call, explained } from "./api.js";
import { say } from "./lines.js";
import { element, known } from "./page.js";

const unsent = kept(`appeals:${known.attempt}`);
export const hasUnsentAppeal = ({ node }) => Boolean(unsent.read()[node]);

export const rulingOn = ({ text, comment }, withComment = true) =>
  element("div", element("p", element("strong", text)), withComment && comment && element("p.text", `“${comment}”`));

export const openAppeal = () =>
  element(
    "p.notice.wait",
    { role: "status" },
    say("You have appealed. The verdict stands until a reviewer has looked at it."),
  );

export function appealForm({ node, verdict }, changed) {
  const comment = element("textarea", { rows: 3, dir: "auto", maxLength: 5000, value: unsent.read()[node] ?? "" });
  const button = element("button", say("Send the appeal"));
  const problem = element("p.notice.bad", { role: "alert", hidden: true });
  comment.ariaRequired = "true";
  comment.oninput = () => unsent.write({ [node]: comment.value });
  // The service says what is blank, in the page's language. The browser would let spaces by, and speak its own.
  async function onsubmit(event) {
    event.preventDefault();
    button.disabled = true;
    try {
      await call(`attempts/${known.attempt}/appeals/`, { node, comment: comment.value });
      unsent.write({ [node]: "" });
      await changed();
    } catch (fault) {
      Object.assign(problem, { textContent: explained(fault), hidden: false });
      button.disabled = false;
      comment.focus();
    }
  }
  return element(
    "details.appeal",
    { open: Boolean(comment.value) },
    element("summary", verdict ? say("Appeal this verdict") : say("Ask a reviewer to look at this answer")),
    element(
      "form.stack",
      { onsubmit },
      element("label", say("Why should a reviewer look again?"), comment),
      problem,
      element("div", button),
    ),
  );
}
