// Sorts each table.sortable by a header: up, then down, then as it was written. One that
// is too wide for its frame is tightened, or else stacked.

const collator = new Intl.Collator(document.documentElement.lang, {
  numeric: true,
});

/**
 * @param {HTMLTableRowElement[]} rows
 * @param {HTMLTableCellElement} header
 * @param {number} sign
 * @returns {HTMLTableRowElement[]} The rows that are not captions, sorted.
 */
function sortedRows(rows, header, sign) {
  const isText = header.classList.contains("text");
  return rows
    .filter((row) => !row.classList.contains("group"))
    .map((row) => {
      const text = row.cells[header.cellIndex]?.textContent ?? "";
      // A column's numbers have as many decimals, so their digits alone compare.
      return { row, text, number: Number(text.replace(/[^-\d]/g, "")) || 0 };
    })
    .sort(
      (a, b) =>
        sign *
        (isText ? collator.compare(a.text, b.text) : a.number - b.number),
    )
    .map(({ row }) => row);
}

/** @param {HTMLTableElement} table */
function makeSortable(table) {
  const body = table.tBodies[0];
  const written = [...body.rows];
  const headers = [...table.rows[0].cells];
  for (const header of headers) {
    const button = document.createElement("button");
    button.append(...header.childNodes);
    header.append(button);
    button.addEventListener("click", () => {
      const was = header.ariaSort;
      for (const other of headers) other.ariaSort = null;
      if (was !== "descending")
        header.ariaSort = was ? "descending" : "ascending";
      const rows = header.ariaSort
        ? sortedRows(written, header, was ? -1 : 1)
        : written;
      body.replaceChildren();
      for (const row of rows) body.append(row);
      table.parentElement?.scrollTo(0, 0);
    });
  }
}

const labelRules = document.head.appendChild(document.createElement("style"));

/**
 * Gives each cell of a stacked table the header of its column, through one rule a column.
 * @param {HTMLTableElement} table
 */
function labelCells(table) {
  // The line end after a row falls in its last cell, which :empty would then miss.
  for (const { lastElementChild: cell } of table.rows)
    if (cell?.textContent.trim() === "") cell.replaceChildren();
  [...table.rows[0].cells].forEach(({ textContent }, column) => {
    table.style.setProperty(`--label-${column}`, JSON.stringify(textContent));
    if (column > (labelRules.sheet?.cssRules.length ?? 0))
      labelRules.sheet?.insertRule(
        `.stacked td:nth-child(${column + 1}) { --label: var(--label-${column}) }`,
      );
  });
}

/** @type {WeakMap<Element, number>} The width for which each frame was last fitted. */
const fittedWidths = new WeakMap();

/** @param {Element} frame */
function fitTable(frame) {
  const table = frame.querySelector("table");
  const { width } = frame.getBoundingClientRect();
  if (!table || fittedWidths.get(frame) === width) return;
  fittedWidths.set(frame, width);
  // A frame that the browser has not laid out yet would seem to fit.
  frame.classList.add("measured");
  const overflows = () => frame.scrollWidth > frame.clientWidth;
  table.classList.remove("tight", "stacked");
  table.classList.toggle("tight", overflows());
  if (!overflows()) return;
  labelCells(table);
  table.classList.replace("tight", "stacked");
}

/** Measuring lays a table out, so a long one waits until it is near. */
function fitTables() {
  nearView.disconnect();
  for (const frame of document.querySelectorAll(".scroll"))
    if (getComputedStyle(frame).contentVisibility === "auto")
      nearView.observe(frame);
    else fitTable(frame);
}

const nearView = new IntersectionObserver(
  (entries) => {
    for (const { isIntersecting, target } of entries)
      if (isIntersecting) fitTable(target);
  },
  { rootMargin: "50%" },
);

for (const table of document.querySelectorAll("table"))
  if (table.classList.contains("sortable")) makeSortable(table);
// After the page's other scripts, which may change its layout.
queueMicrotask(fitTables);
addEventListener("resize", fitTables);
