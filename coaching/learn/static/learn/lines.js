// The catalogue's lines, in the page's language. A line is named by its English words.
const { lines = {}, forms } = JSON.parse(document.getElementById("lines").textContent);
export const language = document.documentElement.lang;
// The day comes before the month in English too, wherever the browser is.
const locale = language === "en" ? "en-GB" : `${language}-u-nu-latn`;

const filled = (words, values) =>
  words.replace(/\{(\w+)\}/g, (_, name) =>
    typeof values[name] === "number" ? values[name].toLocaleString(locale, { maximumFractionDigits: 2 }) : values[name],
  );

/** @type {(words: string, values?: object) => string} */
export const say = (words, values = {}) => filled(lines[words] || words, values);

/** @type {(one: string, several: string, count: number, values?: object) => string} */
export function sayCount(one, several, count, values = {}) {
  const whole = Number.isInteger(count) ? count : 2;
  const translated = lines[one]?.[forms[whole < 200 ? whole : 100 + (whole % 100)]];
  return filled(translated || (count === 1 ? one : several), { count, ...values });
}

/**
 * As `lines.day` writes it in Python. A bare date has no time zone, so it is not shifted to the browser's.
 * @param {string} date
 */
export const day = (date) =>
  new Date(date).toLocaleDateString(locale, { dateStyle: "long", timeZone: date.length > 10 ? undefined : "UTC" });

/** @param {number} share */
export const percent = (share) => share.toLocaleString(locale, { style: "percent", maximumFractionDigits: 2 });
