// The whole map of a finished game, on a slider of turns.

/** @typedef {[name: string, x: number, y: number, seat: number, weight: number]} AtlasPlace */
/** @typedef {[x: number, y: number, seat: number, size: number]} AtlasForce */
/**
 * @typedef {object} AtlasFrame
 * @property {number} turn
 * @property {number} count of places
 * @property {[index: number, place: AtlasPlace][]} places those that changed
 * @property {AtlasForce[]} forces
 * @property {[x: number, y: number][]} fights
 */
/** @typedef {{ name: string, colour: string }} AtlasSeat */

const ATLAS_MARGIN = 2;
const ATLAS_PLAY_MILLISECONDS = 250;

/**
 * Every frame's places, from the changes alone.
 * @param {AtlasFrame[]} frames
 * @returns {AtlasPlace[][]}
 */
function atlasPlaces(frames) {
  /** @type {AtlasPlace[]} */
  let places = [];
  return frames.map((frame) => {
    places = places.slice(0, frame.count);
    for (const [index, place] of frame.places) places[index] = place;
    return places;
  });
}

/**
 * The table of standings doubles as the map's key.
 * @returns {Map<number, AtlasSeat>}
 */
function atlasSeats() {
  return new Map(
    [...document.querySelectorAll("tr[data-seat]")].map((row) => [
      Number(row.getAttribute("data-seat")),
      {
        name: row.firstElementChild?.textContent ?? "",
        colour: getComputedStyle(row.querySelector("i") ?? row).color,
      },
    ]),
  );
}

class Atlas {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {AtlasFrame[]} frames
   */
  constructor(canvas, frames) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (
      canvas.getContext("2d")
    );
    this.frames = frames;
    this.places = atlasPlaces(frames);
    this.seats = atlasSeats();
    this.index = 0;
    this.unit = 1;
    const all = this.places[frames.length - 1];
    /** @type {(axis: 1 | 2 | 4, pick: typeof Math.max) => number} */
    const edge = (axis, pick) =>
      all.reduce((best, place) => pick(best, place[axis]), all[0][axis]);
    this.width = edge(1, Math.max) - edge(1, Math.min) + 2 * ATLAS_MARGIN;
    this.height = edge(2, Math.max) - edge(2, Math.min) + 2 * ATLAS_MARGIN;
    this.middleX = (edge(1, Math.max) + edge(1, Math.min)) / 2;
    this.middleY = (edge(2, Math.max) + edge(2, Math.min)) / 2;
    this.heaviest = Math.max(edge(4, Math.max), 1);
  }

  /** @param {number} index */
  show(index) {
    const { canvas, pen } = this;
    this.index = index;
    this.unit = Math.min(
      canvas.clientWidth / this.width,
      canvas.clientHeight / this.height,
    );
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const scale = this.unit * devicePixelRatio;
    pen.setTransform(scale, 0, 0, -scale, canvas.width / 2, canvas.height / 2);
    pen.translate(-this.middleX, -this.middleY);
    pen.lineWidth = 1.5 / this.unit;
    for (const place of this.places[index]) this.drawPlace(place);
    for (const force of this.frames[index].forces) this.drawForce(force);
    pen.strokeStyle = "#ffffff";
    for (const [x, y] of this.frames[index].fights) {
      this.circle(x, y, Math.max(0.7, 5 / this.unit));
      pen.stroke();
    }
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} radius
   */
  circle(x, y, radius) {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
  }

  /** @param {AtlasPlace} place */
  drawPlace([, x, y, seat, weight]) {
    const { pen } = this;
    const owner = this.seats.get(seat);
    pen.fillStyle = owner?.colour ?? "#465069";
    if (owner) {
      pen.globalAlpha = 0.16;
      this.circle(x, y, 1.4);
      pen.fill();
      pen.globalAlpha = 1;
    }
    const size = 0.2 + 0.25 * Math.sqrt(Math.min(weight / this.heaviest, 1));
    this.circle(x, y, Math.max(size, 1 / this.unit));
    pen.fill();
  }

  /** @param {AtlasForce} force */
  drawForce([x, y, seat, size]) {
    const { pen } = this;
    const half = 0.16 + Math.log10(Math.max(size, 1)) / 25;
    pen.fillStyle = this.seats.get(seat)?.colour ?? "#ffffff";
    pen.beginPath();
    pen.moveTo(x + 0.3, y + 0.25 + 2 * half);
    pen.lineTo(x + 0.3 - half, y + 0.25);
    pen.lineTo(x + 0.3 + half, y + 0.25);
    pen.fill();
  }

  /**
   * The place under the pointer, and its owner.
   * @param {MouseEvent} event
   * @returns {string}
   */
  describe({ offsetX, offsetY }) {
    const x =
      this.middleX + (offsetX - this.canvas.clientWidth / 2) / this.unit;
    const y =
      this.middleY - (offsetY - this.canvas.clientHeight / 2) / this.unit;
    const place = this.places[this.index].find(
      (p) => Math.hypot(p[1] - x, p[2] - y) < 0.7,
    );
    return [place?.[0], this.seats.get(place?.[3] ?? -1)?.name]
      .filter(Boolean)
      .join(" · ");
  }
}

/** @param {HTMLElement} section */
function startAtlas(section) {
  const [canvas] = section.getElementsByTagName("canvas");
  const [slider] = section.getElementsByTagName("input");
  const [button] = section.getElementsByTagName("button");
  const [turn] = section.getElementsByTagName("output");
  const [data] = section.getElementsByTagName("script");
  section.hidden = false;
  const atlas = new Atlas(canvas, JSON.parse(data.text));
  const last = atlas.frames.length - 1;
  let timer = 0;

  /** @param {number} index */
  const show = (index) => {
    slider.valueAsNumber = index;
    turn.value = String(atlas.frames[index].turn);
    atlas.show(index);
  };
  const stop = () => {
    clearInterval(timer);
    timer = 0;
    button.textContent = "▶";
  };
  const play = () => {
    if (atlas.index === last) show(0);
    button.textContent = "■";
    timer = setInterval(
      () => (atlas.index < last ? show(atlas.index + 1) : stop()),
      ATLAS_PLAY_MILLISECONDS,
    );
  };

  slider.max = String(last);
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  button.addEventListener("click", () => (timer ? stop() : play()));
  canvas.addEventListener("mousemove", (event) => {
    canvas.title = atlas.describe(event);
  });
  addEventListener("resize", () => show(atlas.index));
  show(last);
}

startAtlas(/** @type {HTMLElement} */ (document.getElementById("atlas")));
