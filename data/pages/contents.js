// The bar that stays above the report: to the map, to the orders and to each section.

/**
 * @param {string} id
 * @param {string} label
 * @returns {HTMLAnchorElement}
 */
function linkTo(id, label) {
  return made("a", { href: `#${id}` }, label);
}

/** Call it once the composer has started. The map is the element #pane. */
function connectContents() {
  const report = element("main", HTMLElement);
  const links = [...report.querySelectorAll("section:not(#orders)")].map(
    (section, index) => {
      section.id ||= `section-${index}`;
      return linkTo(
        section.id,
        element("h2", HTMLElement, section).textContent,
      );
    },
  );
  const fold = made(
    "details",
    {},
    made("summary", {}, say("contents")),
    made("div", { onclick: () => (fold.open = false) }, ...links),
  );
  const bar = made("nav", { id: "contents" }, linkTo("pane", say("map")));
  if (report.querySelector("#orders"))
    bar.append(linkTo("orders", say("orders")));
  bar.append(fold);
  report.prepend(bar);
}
