// What the trainer has written to go with a verdict. The service leaves it out wherever keys are withheld.
import { element } from "./page.js";

export const verdictFeedback = ({ feedback }) => feedback.map((text) => element("p.text", { dir: "auto" }, text));
