// What the page adds to the board that src/quadrant/report/html/svg_map.c draws.

/** As in svg_map.c. */
const CELL_UNIT = 10;
/** Under this many pixels a cell is too small for a finger, and the board zooms on a ship. */
const SMALL_CELL = 24;
const CLOSE_CELLS = 9;

class BoardView {
  picture = element(".board", SVGSVGElement);
  #whole = this.picture.getAttribute("viewBox") ?? "";
  #wholeWidth = this.picture.viewBox.baseVal.width;
  #marks = madeSvg("g", { class: "marks" });

  /** @param {(cell: string) => void} onPick */
  constructor(onPick) {
    this.picture.append(this.#marks);
    this.picture.addEventListener("click", ({ clientX, clientY }) => {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
        this.picture.getScreenCTM()?.inverse(),
      );
      const column = String.fromCharCode(64 + Math.round(x / CELL_UNIT));
      onPick(`${column}${Math.round(y / CELL_UNIT)}`);
    });
  }

  /** @returns {boolean} */
  get isClose() {
    return this.picture.getAttribute("viewBox") !== this.#whole;
  }

  /** @param {string[]} cells Those to be touched next. With none, the whole board shows. */
  frame(cells) {
    const pixels = (this.picture.clientWidth / this.#wholeWidth) * CELL_UNIT;
    if (cells.length === 0 || pixels >= SMALL_CELL) {
      this.picture.setAttribute("viewBox", this.#whole);
      return;
    }
    const [xs, ys] = /** @type {const} */ (["x", "y"]).map((axis) => {
      const values = cells.map((cell) => spotOfCell(cell)[axis]);
      return [Math.min(...values), Math.max(...values)];
    });
    const side = Math.max(CLOSE_CELLS, xs[1] - xs[0] + 1, ys[1] - ys[0] + 1);
    const last = this.#wholeWidth / CELL_UNIT - 0.5 - side;
    const corner = [xs, ys].map(([low, high]) =>
      Math.max(-0.4, Math.min(last, (low + high - side) / 2)),
    );
    const box = [...corner, side, side].map((cells) => cells * CELL_UNIT);
    this.picture.setAttribute("viewBox", box.join(" "));
  }

  clear() {
    this.#marks.replaceChildren();
  }

  /**
   * @param {string} cell
   * @param {"open" | "chosen" | "target"} look
   */
  markCell(cell, look) {
    const { x, y } = spotOfCell(cell);
    this.#marks.append(
      madeSvg("rect", {
        class: look,
        "data-cell": cell,
        x: `${(x - 0.45) * CELL_UNIT}`,
        y: `${(y - 0.45) * CELL_UNIT}`,
        width: `${0.9 * CELL_UNIT}`,
        height: `${0.9 * CELL_UNIT}`,
      }),
    );
  }

  /**
   * @param {number} number The ship's.
   * @param {string} from Or "" for the reserve.
   * @param {string} to
   */
  markCourse(number, from, to) {
    const [start, end] = [from || to, to].map((cell) => {
      const { x, y } = spotOfCell(cell);
      return [x * CELL_UNIT, y * CELL_UNIT].map(String);
    });
    const label = madeSvg("text", { x: end[0], y: end[1] });
    label.append(`${number}`);
    this.#marks.append(
      madeSvg("path", { d: `M${start}L${end}` }),
      madeSvg("circle", { cx: end[0], cy: end[1], r: "3.6" }),
      label,
    );
  }
}
