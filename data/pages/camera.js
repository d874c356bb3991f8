// Which part of a map is on its canvas, and the gestures that change it.

/** @typedef {{x: number, y: number}} Spot With y upward. */

const MAX_SCALE = 90;
const CLICK_SLACK = 6;
const KEY_STEP = 30;

/**
 * @param {Spot} a
 * @param {Spot} b
 * @returns {number}
 */
function distance(a, b) {
  // Unlike Math.hypot, this is exact where the distance is whole.
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/**
 * @template {Spot} T
 * @param {T[]} among
 * @param {Spot} spot
 * @returns {T}
 */
function nearest(among, spot) {
  return among.reduce((a, b) =>
    distance(b, spot) < distance(a, spot) ? b : a,
  );
}

class Camera {
  x = 0;
  y = 0;
  /** Pixels for one unit. */
  scale = 1;
  /** @type {Map<number, Spot>} */
  #pointers = new Map();
  #travel = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Spot[]} places All that the map shows.
   * @param {() => void} onMove
   * @param {(spot: Spot) => void} onPick A click, or Enter for the place nearest the centre.
   */
  constructor(canvas, places, onMove, onPick) {
    this.canvas = canvas;
    this.places = places;
    this.onMove = onMove;
    this.onPick = onPick;
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#drag(event));
    canvas.addEventListener("pointerup", (event) => this.#release(event));
    canvas.addEventListener("pointercancel", () => this.#pointers.clear());
    canvas.addEventListener("keydown", (event) => this.#key(event));
    canvas.addEventListener("wheel", (event) => this.#wheel(event), {
      passive: false,
    });
  }

  /** @returns {number} The scale that shows every place, around (0, 0). */
  get wholeScale() {
    const { clientWidth, clientHeight } = this.canvas;
    const fit = this.places.reduce(
      (least, { x, y }) =>
        Math.min(
          least,
          clientWidth / (Math.abs(x) + 2),
          clientHeight / (Math.abs(y) + 2),
        ),
      2 * MAX_SCALE,
    );
    return fit / 2;
  }

  /**
   * @param {Spot} spot
   * @param {number} scale
   */
  lookAt({ x, y }, scale) {
    Object.assign(this, { x, y, scale });
    this.onMove();
  }

  /**
   * @param {number} factor
   * @param {Spot} fixed The spot that stays in place.
   */
  zoom(factor, fixed = this) {
    const scale = Math.max(
      this.wholeScale / 2,
      Math.min(MAX_SCALE, this.scale * factor),
    );
    const kept = this.scale / scale;
    const x = fixed.x + (this.x - fixed.x) * kept;
    const y = fixed.y + (this.y - fixed.y) * kept;
    this.lookAt({ x, y }, scale);
  }

  /**
   * @param {number} right
   * @param {number} down In pixels.
   */
  #pan(right, down) {
    const { x, y, scale } = this;
    this.lookAt({ x: x + right / scale, y: y - down / scale }, scale);
  }

  /**
   * @param {MouseEvent} event
   * @returns {Spot}
   */
  #spotOf({ offsetX, offsetY }) {
    return {
      x: this.x + (offsetX - this.canvas.clientWidth / 2) / this.scale,
      y: this.y - (offsetY - this.canvas.clientHeight / 2) / this.scale,
    };
  }

  /** @param {PointerEvent} event */
  #press(event) {
    this.canvas.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, { x: event.x, y: event.y });
    this.#travel = this.#pointers.size > 1 ? Infinity : 0;
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const from = this.#pointers.get(event.pointerId);
    if (!from) return;
    const other = [...this.#pointers.values()].find((spot) => spot !== from);
    const fingers = this.#pointers.size;
    this.#pointers.set(event.pointerId, { x: event.x, y: event.y });
    this.#travel += distance(from, event);
    this.#pan((from.x - event.x) / fingers, (from.y - event.y) / fingers);
    if (other) this.zoom(distance(other, event) / (distance(other, from) || 1));
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (this.#pointers.delete(event.pointerId) && this.#travel < CLICK_SLACK)
      this.onPick(this.#spotOf(event));
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    this.zoom(2 ** (-event.deltaY / 400), this.#spotOf(event));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      ArrowLeft: () => this.#pan(-KEY_STEP, 0),
      ArrowRight: () => this.#pan(KEY_STEP, 0),
      ArrowUp: () => this.#pan(0, -KEY_STEP),
      ArrowDown: () => this.#pan(0, KEY_STEP),
      "+": () => this.zoom(1.5),
      "=": () => this.zoom(1.5),
      "-": () => this.zoom(1 / 1.5),
      Enter: () => this.onPick(nearest(this.places, this)),
    };
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }
}
