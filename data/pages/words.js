// The catalogs that page_data_words wrote into the page.

/** @type {Record<string, string>} */
const wording = Object.assign(
  {},
  ...[...document.querySelectorAll("script.words")].map((script) =>
    JSON.parse(script.textContent ?? ""),
  ),
);
const numerals = new Intl.NumberFormat(document.documentElement.lang);

/**
 * @param {string} pattern
 * @param {(string | number)[]} values For {0}, {1} and so on.
 * @returns {string}
 */
function fill(pattern, ...values) {
  return pattern.replace(/\{(\d)#?\}/g, (_, index) => {
    const value = values[index];
    return typeof value === "number" ? numerals.format(value) : value;
  });
}

/**
 * @param {string} key
 * @param {(string | number)[]} values
 * @returns {string}
 */
function say(key, ...values) {
  return fill(wording[key], ...values);
}
