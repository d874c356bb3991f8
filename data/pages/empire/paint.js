// Drawing on the canvas, in the galaxy's coordinates and the stylesheet's colours.

/** Indexed by side: a colour, and the corners and tilt of a shape (0 for a circle). */
const LOOKS = [
  { colour: "faint", corners: 0, tilt: 0 },
  { colour: "faint", corners: 0, tilt: 0 },
  { colour: "purple", corners: 4, tilt: 0.5 },
  { colour: "green", corners: 4, tilt: 0 },
  { colour: "red", corners: 3, tilt: 0 },
  { colour: "blue", corners: 0, tilt: 0 },
];

const LABEL_CELL = 7;

class Painter {
  /** @type {Set<number>} The cells that labels already cover. */
  #labelled = new Set();

  /** @param {Camera} camera */
  constructor(camera) {
    const { canvas } = camera;
    this.camera = camera;
    this.width = canvas.clientWidth;
    this.height = canvas.clientHeight;
    this.style = getComputedStyle(canvas);
    canvas.width = this.width * devicePixelRatio;
    canvas.height = this.height * devicePixelRatio;
    this.pen = /** @type {CanvasRenderingContext2D} */ (
      canvas.getContext("2d")
    );
    this.pen.scale(devicePixelRatio, devicePixelRatio);
    this.pen.textAlign = "center";
  }

  /**
   * @param {Spot} spot
   * @returns {[number, number]}
   */
  pixel({ x, y }) {
    const { camera } = this;
    return [
      this.width / 2 + (x - camera.x) * camera.scale,
      this.height / 2 - (y - camera.y) * camera.scale,
    ];
  }

  /**
   * @param {Spot} spot
   * @param {number} margin In units.
   * @returns {boolean}
   */
  shows({ x, y }, margin) {
    const { camera } = this;
    return (
      Math.abs(x - camera.x) < this.width / 2 / camera.scale + margin &&
      Math.abs(y - camera.y) < this.height / 2 / camera.scale + margin
    );
  }

  /**
   * Sets the pen for what follows, and starts a path.
   * @param {string} colour
   * @param {number} alpha
   * @param {number} width
   * @param {number[]} dashes
   */
  use(colour, alpha = 1, width = 1, dashes = []) {
    const { pen } = this;
    pen.fillStyle = pen.strokeStyle = this.style.getPropertyValue(
      `--${colour}`,
    );
    pen.globalAlpha = alpha;
    pen.lineWidth = width;
    pen.setLineDash(dashes);
    pen.beginPath();
  }

  /**
   * Starts a path: many small ones are drawn far faster than one large.
   * @param {[number, number]} centre
   * @param {number} radius
   * @param {number} corners 0 for a circle.
   * @param {number} tilt In corners, from pointing up.
   * @returns {CanvasRenderingContext2D}
   */
  shape([x, y], radius, corners = 0, tilt = 0) {
    const { pen } = this;
    pen.beginPath();
    if (!corners) pen.arc(x, y, radius, 0, 2 * Math.PI);
    for (let corner = 0; corner < corners; corner++) {
      const angle = ((corner + tilt) * 2 * Math.PI) / corners;
      pen.lineTo(
        x + 1.3 * radius * Math.sin(angle),
        y - 1.3 * radius * Math.cos(angle),
      );
    }
    pen.closePath();
    return pen;
  }

  /**
   * @param {Spot[]} spots
   * @returns {CanvasRenderingContext2D}
   */
  path(spots) {
    this.pen.beginPath();
    for (const spot of spots) this.pen.lineTo(...this.pixel(spot));
    return this.pen;
  }

  /**
   * @param {Spot} from
   * @param {Spot} to
   */
  arrow(from, to) {
    const [x, y] = this.pixel(to);
    const angle = Math.atan2(to.x - from.x, to.y - from.y);
    const size = Math.min(4, this.camera.scale / 4);
    this.path([from, to]).stroke();
    /** @type {[number, number]} */
    const head = [
      x - 3 * size * Math.sin(angle),
      y + 3 * size * Math.cos(angle),
    ];
    this.shape(head, size, 3, (3 * angle) / (2 * Math.PI)).fill();
  }

  /**
   * Sets the pen for labels, which stand out on a rim of sky.
   * @param {string} colour
   * @param {string} font
   */
  useFont(colour, font) {
    this.use(colour, 0.9, 3);
    this.pen.strokeStyle = this.style.getPropertyValue("--sky");
    this.pen.lineJoin = "round";
    this.pen.font = font;
  }

  /**
   * Writes a label, unless an earlier one is in its way.
   * @param {string} text
   * @param {Spot} spot
   * @param {number} below In pixels.
   * @returns {boolean} Whether it was written.
   */
  label(text, spot, below) {
    const [x, y] = this.pixel(spot);
    const half = this.pen.measureText(text).width / 2;
    const row = Math.floor((y + below) / LABEL_CELL);
    const cells = [];
    for (let at = x - half; at < x + half + LABEL_CELL; at += LABEL_CELL)
      for (const line of [row - 1, row])
        cells.push(line * 4096 + Math.floor(at / LABEL_CELL));
    if (cells.some((cell) => this.#labelled.has(cell))) return false;
    for (const cell of cells) this.#labelled.add(cell);
    this.pen.strokeText(text, x, y + below);
    this.pen.fillText(text, x, y + below);
    return true;
  }
}
