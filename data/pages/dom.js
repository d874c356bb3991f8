// Finding and making elements.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 * @returns {T}
 */
function element(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`no ${selector} in the page`);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children A string stays text.
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function made(tag, properties = {}, ...children) {
  const result = Object.assign(document.createElement(tag), properties);
  result.append(...children);
  return result;
}

/**
 * @template T
 * @param {string} id
 * @returns {T} The JSON of the <script> with that id.
 */
function pageData(id) {
  return JSON.parse(element(`#${id}`, HTMLScriptElement).text);
}
