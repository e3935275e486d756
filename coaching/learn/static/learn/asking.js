// A question before something that can't be undone. The browser's own would have buttons in the browser's language.
import { say } from "./lines.js";
import { element } from "./page.js";

/** @returns {Promise<boolean>} */
export const isAgreed = (question) =>
  new Promise((resolve) => {
    const buttons = element(
      "div.pair",
      element("button.quiet", { value: "no", autofocus: true }, say("No")),
      element("button", { value: "yes" }, say("Yes")),
    );
    const onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
    const form = element("form.stack", { method: "dialog" }, element("p", question), buttons);
    const dialog = element("dialog.asking", { ariaLabel: question, onclose }, form);
    document.body.append(dialog);
    dialog.showModal();
  });
