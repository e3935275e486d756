// The editor's kinds of button.
import { element } from "../plumbline/elements.js";

export function icon(name) {
  const made = element("span.pl-icon");
  made.dataset.icon = name;
  return made;
}

export const button = (words, onclick, more = {}) =>
  element("button.pl-button.pl-quiet.pl-small", { type: "button", onclick, ...more }, words);

export const link = (glyph, words, onclick, more = {}) =>
  element("button.studio-link", { type: "button", onclick, ...more }, icon(glyph), words);

// It shows only its icon.
export const tool = (glyph, words, onclick, more = {}) =>
  element("button.studio-tool", { type: "button", onclick, ariaLabel: words, title: words, ...more }, icon(glyph));
