// Finds a place by its name. The key "/" leads to the field from anywhere.

const MOST_FOUND = 6;

/**
 * @param {string} text
 * @returns {string} Without case or accents.
 */
function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
}

/**
 * @template {{name: string}} T
 * @param {T[]} places
 * @param {string} typed
 * @returns {T[]} The exact name first, then those that start so, then those that hold it.
 */
function placesCalled(places, typed) {
  const sought = folded(typed);
  return places
    .map((place) => ({ place, at: folded(place.name).indexOf(sought) }))
    .filter(({ at }) => sought && at >= 0)
    .sort((a, b) => a.at - b.at || a.place.name.length - b.place.name.length)
    .slice(0, MOST_FOUND)
    .map(({ place }) => place);
}

/**
 * @template {{name: string}} T
 * @param {T[]} places
 * @param {(place: T) => void} onFound
 */
function connectSearch(places, onFound) {
  const form = element("#search", HTMLElement);
  const field = element("input", HTMLInputElement, form);
  const list = element("div", HTMLElement, form);

  /** @param {T} place */
  const choose = (place) => {
    field.value = "";
    field.blur();
    list.replaceChildren();
    onFound(place);
  };
  const suggest = () => {
    const buttons = placesCalled(places, field.value).map((place) =>
      made("button", { onclick: () => choose(place) }, place.name),
    );
    list.replaceChildren(...buttons);
    if (field.value && buttons.length === 0)
      list.append(made("p", { role: "status" }, say("not_found")));
  };
  field.addEventListener("input", suggest);
  form.addEventListener("keydown", (event) => {
    const stops = [field, ...list.querySelectorAll("button")];
    const here = stops.findIndex((stop) => stop === event.target);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops[here + step]?.focus();
    else if (event.key === "Enter") stops[here || 1]?.click();
    else return;
    event.preventDefault();
  });
  addEventListener("keydown", (event) => {
    const typing =
      event.target instanceof Element && event.target.matches("input,textarea");
    if (event.key !== "/" || typing || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    field.focus();
  });
}
