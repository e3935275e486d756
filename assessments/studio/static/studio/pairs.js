// A mapping, as rows of two boxes.
import { element } from "../plumbline/elements.js";
import { link, tool } from "./buttons.js";
import { isMapping } from "./draft.js";
import { set } from "./inputs.js";
import { placeholders } from "./names.js";

export function pairs({ key, label, hint, columns, adder }, owner) {
  const { readable, stored } = placeholders();
  const rows = Object.entries(isMapping(owner[key]) ? owner[key] : {}).map((pair) => pair.map((each) => each ?? ""));
  const save = () => set(owner, key, Object.fromEntries(rows.filter((row) => row.some(Boolean))));
  const draw = (row) => {
    const box = (words, place) => {
      const oninput = ({ target }) => {
        row[place] = stored(target.value.trim());
        save();
      };
      const value = readable(String(row[place]));
      return element("textarea", { value, ariaLabel: words, placeholder: words, dir: "auto", oninput });
    };
    const remove = () => {
      rows.splice(rows.indexOf(row), 1);
      drawn.remove();
      save();
      add.dispatchEvent(new Event("stored", { bubbles: true }));
      add.focus();
    };
    const drawn = element("div.studio-pair", columns.map(box), tool("close", "Remove this row", remove));
    return drawn;
  };
  const list = element("div.studio-options", rows.map(draw));
  const add = link("add", adder, () => {
    rows.push(["", ""]);
    list
      .appendChild(draw(rows.at(-1)))
      .querySelector("textarea")
      .focus();
  });
  return element("fieldset.pl-full", element("legend", label, hint && element("span.pl-muted", hint)), list, add);
}
