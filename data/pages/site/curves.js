// One chart for each of the game's measures, with a line for each player.

const CHART_WIDTH = 1000;
const CHART_HEIGHT = 400;

class MeasureChart {
  /**
   * @param {string} caption
   * @param {AtlasSeat[]} seats
   * @param {number[]} turns
   * @param {number[][]} values By seat, then by turn.
   */
  constructor(caption, seats, turns, values) {
    this.seats = seats;
    this.values = values;
    this.step = CHART_WIDTH / Math.max(turns.length - 1, 1);
    const peak = Math.max(1, ...values.map((line) => Math.max(...line)));
    this.lines = values.map((line, seat) =>
      madeSvg("polyline", {
        color: seats[seat].colour,
        points: line
          .map((value, index) => [
            index * this.step,
            CHART_HEIGHT * (1 - Math.max(value, 0) / peak),
          ])
          .join(" "),
      }),
    );
    this.cursor = madeSvg("line", { y2: `${CHART_HEIGHT}` });
    const picture = madeSvg("svg", {
      viewBox: `0 0 ${CHART_WIDTH} ${CHART_HEIGHT}`,
      preserveAspectRatio: "none",
      "aria-hidden": "true",
    });
    picture.append(...this.lines, this.cursor);
    this.reading = made("b");
    this.figure = made(
      "figure",
      { className: "curve" },
      made("figcaption", {}, caption, this.reading),
      made("small", {}, quantityText(peak)),
      picture,
      made("small", {}, `${turns[0]}`, made("span", {}, `${turns.at(-1)}`)),
    );
  }

  /**
   * Marks a turn, and reads out the value of the player followed, or else the highest.
   * @param {number} index
   * @param {number} followed
   */
  show(index, followed) {
    const now = this.values.map((line) => line[index]);
    const seat = followed < 0 ? now.indexOf(Math.max(...now)) : followed;
    this.reading.textContent = `${quantityText(now[seat])} · ${this.seats[seat].name}`;
    for (const end of ["x1", "x2"])
      this.cursor.setAttribute(end, `${index * this.step}`);
    this.lines.forEach((line, each) =>
      line.classList.toggle("faded", followed >= 0 && each !== followed),
    );
  }
}

/**
 * @param {number} number
 * @returns {string}
 */
function quantityText(number) {
  return number.toLocaleString(document.documentElement.lang);
}
