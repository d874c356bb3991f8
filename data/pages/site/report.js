// Shows one turn of a player's reports. src/host/site/reports.c says how the
// page holds them, and line_printer.c what their lines mean.

/** @type {Record<string, string | undefined>} */
const PARAGRAPH_CLASSES = {
  n: "note",
  i: "item",
  g: "item good",
  b: "item bad",
  a: "item alert",
  q: "quote",
};

/**
 * @param {HTMLTemplateElement[]} templates From the first turn to the one wanted.
 * @returns {string[]}
 */
function reportLines(templates) {
  /** @type {string[]} */
  let lines = [];
  for (const { content } of templates) {
    const former = lines;
    lines = (content.textContent ?? "").split("\n").flatMap((line) => {
      if (!line.startsWith("=")) return [line];
      const [first, count] = line.slice(1).split(" ").map(Number);
      return former.slice(first, first + count);
    });
  }
  return lines;
}

/**
 * @param {string[]} headings
 * @returns {HTMLTableElement}
 */
function reportTable(headings) {
  const cells = headings.map((heading) =>
    made(
      "th",
      { className: heading[0] === "<" ? "text" : "" },
      heading.slice(1),
    ),
  );
  const head = made("thead", {}, made("tr", {}, ...cells));
  return made("table", { className: "sortable" }, head, made("tbody"));
}

/**
 * @param {HTMLTableElement} table
 * @param {string} kind
 * @param {string[]} texts
 * @returns {HTMLTableRowElement}
 */
function reportRow(table, kind, texts) {
  const headings = table.rows[0].cells;
  if (kind === "G") {
    const caption = made("th", { colSpan: headings.length }, texts[0]);
    return made("tr", { className: "group" }, caption);
  }
  const cells = texts.map((text, column) =>
    made("td", { className: headings[column].className }, text),
  );
  return made("tr", {}, ...cells);
}

/**
 * @param {string[]} lines
 * @returns {HTMLElement[]}
 */
function reportElements(lines) {
  let table = made("table");
  return lines.flatMap(
    /** @returns {HTMLElement[]} */
    (line) => {
      const kind = line[0];
      const texts = line.slice(1).split("\t");
      const text = texts.join("\n");
      if (kind === "H") return [made("h2", {}, text)];
      if (kind === "h") return [made("h3", {}, text)];
      if (kind === "o")
        return [made("p", { className: "item" }, made("code", {}, text))];
      if (kind === "T") {
        table = reportTable(texts);
        return [made("div", { className: "scroll" }, table)];
      }
      if (kind !== "r" && kind !== "G")
        return [made("p", { className: PARAGRAPH_CLASSES[kind] ?? "" }, text)];
      table.tBodies[0].append(reportRow(table, kind, texts));
      return [];
    },
  );
}

function startReports() {
  const templates = [...document.querySelectorAll("template")];
  const turns = templates.map(({ dataset }) => Number(dataset.turn));
  const seat = Number(element("main", HTMLElement).dataset.seat);
  const choice = element("#turn", HTMLSelectElement);
  choice.append(...templates.map(({ title }) => new Option(title)));

  const show = () => {
    const index = addressedIndex(turns);
    const report = element("#report", HTMLElement);
    report.replaceChildren(
      ...reportElements(reportLines(templates.slice(0, index + 1))),
    );
    report.querySelectorAll("table").forEach(makeSortable);
    fitTables();
    choice.selectedIndex = index;
    element("nav a", HTMLAnchorElement).hash = addressOf(turns[index], seat);
    for (const link of element("#others", HTMLElement).querySelectorAll("a"))
      link.hash = addressOf(turns[index]);
    for (const [id, step] of Object.entries({ earlier: -1, later: 1 })) {
      const link = element(`#${id}`, HTMLAnchorElement);
      const turn = turns[index + step];
      link.style.visibility = turn === undefined ? "hidden" : "";
      link.hash = addressOf(turn ?? turns[index]);
    }
  };
  choice.addEventListener("change", () => {
    location.hash = addressOf(turns[choice.selectedIndex]);
  });
  addEventListener("hashchange", show);
  show();
}

startReports();
