// The bar that stays above the report: to the map, to the orders and to each section. On a
// page that can send its orders, it has that button too.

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
    made("div", { onclick: () => fold.removeAttribute("open") }, ...links),
  );
  const bar = made("nav", { id: "contents" }, linkTo("pane", say("map")));
  if (report.querySelector("#orders"))
    bar.append(linkTo("orders", say("orders")));
  const send = report.querySelector("#send");
  if (send) {
    const onclick = (/** @type {MouseEvent} */ event) =>
      send.dispatchEvent(new MouseEvent("click", event));
    bar.append(
      made("button", { className: "main", onclick }, send.textContent),
    );
  }
  bar.append(fold);
  report.prepend(bar);
}
