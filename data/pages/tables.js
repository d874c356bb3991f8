// Sorts each table.sortable by a header: up, then down, then as it was written.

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
    });
  }
}

for (const table of document.querySelectorAll("table"))
  if (table.classList.contains("sortable")) makeSortable(table);
