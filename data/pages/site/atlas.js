// Draws one turn of a finished game's map. include/stellaire/archive.h describes its parts.

/** @typedef {[name: string, x: number, y: number, seat: number, size: number, marks: string]} AtlasPlace */
/** @typedef {[name: string, x: number, y: number, seat: number, symbol: string]} AtlasForce */
/** @typedef {{columns: string[], rows: string[], parts: [name: string, x: number, y: number, side: number][]}} AtlasBoard */
/** @typedef {{places: AtlasPlace[], forces: AtlasForce[], fights: [number, number][], board?: AtlasBoard}} AtlasTurn */
/** @typedef {{name: string, colour: string}} AtlasSeat */

const ATLAS_GROUND = "#0a0f1c";
const ATLAS_UNOWNED = "#606a82";
const ATLAS_FAINT = "#98a3b8";
/** Pixels for one unit, from which every place is named. */
const ATLAS_NAMING_SCALE = 36;
const ATLAS_FINGER = 22;

class Atlas {
  /** The seat that stands out, or -1. */
  followed = -1;
  /** @type {DOMRect[]} Where names have been written. */
  #written = [];
  #moved = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {AtlasSeat[]} seats
   * @param {AtlasTurn} turn
   * @param {(picked: (AtlasPlace | AtlasForce)[]) => void} onPick
   */
  constructor(canvas, seats, turn, onPick) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (
      canvas.getContext("2d")
    );
    this.seats = seats;
    this.turn = turn;
    const { board, places } = turn;
    const spots = board
      ? [
          { x: 1, y: -1 },
          { x: board.columns.length, y: -board.rows.length },
        ]
      : places.map(([, x, y]) => ({ x, y }));
    /** @type {(axis: "x" | "y") => number} */
    const middle = (axis) => {
      const sorted = spots.map((spot) => spot[axis]).sort((a, b) => a - b);
      return (sorted[0] + sorted[sorted.length - 1]) / 2;
    };
    // The camera's origin is the middle of the map.
    this.middle = { x: middle("x"), y: middle("y") };
    this.camera = new Camera(
      canvas,
      spots.map(({ x, y }) => this.#fromMiddle(x, y)),
      () => {
        this.#moved = true;
        this.draw();
      },
      (spot) => onPick(this.#thingsAt(spot)),
    );
    new ResizeObserver(() => {
      if (!this.#moved) this.camera.scale = this.camera.wholeScale;
      this.draw();
    }).observe(canvas);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {Spot}
   */
  #fromMiddle(x, y) {
    return { x: x - this.middle.x, y: y - this.middle.y };
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {[left: number, top: number]}
   */
  pixel(x, y) {
    const { camera, canvas, middle } = this;
    return [
      canvas.clientWidth / 2 + (x - middle.x - camera.x) * camera.scale,
      canvas.clientHeight / 2 - (y - middle.y - camera.y) * camera.scale,
    ];
  }

  /**
   * @param {Spot} spot
   * @returns {(AtlasPlace | AtlasForce)[]} All that is on the nearest point, within a finger.
   */
  #thingsAt(spot) {
    const things = [...this.turn.places, ...this.turn.forces].map((thing) => ({
      thing,
      ...this.#fromMiddle(thing[1], thing[2]),
    }));
    const best = nearest(things, spot);
    if (distance(best, spot) > Math.max(0.5, ATLAS_FINGER / this.camera.scale))
      return [];
    return things
      .filter((each) => distance(each, best) === 0)
      .map(({ thing }) => thing);
  }

  draw() {
    const { canvas, pen, turn } = this;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.lineJoin = "round";
    this.#written = [];
    if (turn.board) this.#drawBoard(turn.board);
    const places = turn.places.filter(([, x, y]) => this.#shows(x, y));
    for (const place of places) this.#drawTerritory(place);
    for (const place of places) this.#drawPlace(place);
    for (const force of turn.forces) this.#drawForce(force);
    pen.globalAlpha = 1;
    pen.strokeStyle = "#ffffff";
    pen.lineWidth = Math.min(0.15 * this.camera.scale, 1.5);
    for (const [x, y] of turn.fights) pen.stroke(this.#circle(x, y, 0.62, 2.5));
    // On a board, names would hide the pieces.
    if (turn.board) return;
    this.#nameSeats(places);
    if (this.camera.scale >= ATLAS_NAMING_SCALE)
      for (const [name, x, y] of places) this.#name(name, x, y - 0.55, -1);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {boolean}
   */
  #shows(x, y) {
    const [left, top] = this.pixel(x, y);
    const { clientWidth, clientHeight } = this.canvas;
    const beyond = Math.max(
      -left,
      -top,
      left - clientWidth,
      top - clientHeight,
    );
    return beyond < this.camera.scale;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} radius
   * @param {number} leastPixels
   * @returns {Path2D}
   */
  #circle(x, y, radius, leastPixels) {
    const path = new Path2D();
    const pixels = Math.max(radius * this.camera.scale, leastPixels);
    path.arc(...this.pixel(x, y), pixels, 0, 2 * Math.PI);
    return path;
  }

  /**
   * @param {number} seat
   * @param {number} alpha
   */
  #takeColour(seat, alpha = 1) {
    const fades = this.followed >= 0 && seat !== this.followed;
    this.pen.globalAlpha = fades ? alpha * 0.3 : alpha;
    this.pen.fillStyle = this.seats[seat]?.colour ?? ATLAS_UNOWNED;
  }

  /**
   * With an edge of the ground's colour, to be read over anything.
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {number} pixels
   */
  #write(text, x, y, pixels) {
    const { pen } = this;
    pen.font = `bold ${pixels}px system-ui, sans-serif`;
    pen.strokeStyle = ATLAS_GROUND;
    pen.lineWidth = Math.min(pixels / 3, 4);
    pen.strokeText(text, ...this.pixel(x, y));
    pen.fillText(text, ...this.pixel(x, y));
  }

  /** @param {AtlasBoard} board */
  #drawBoard({ columns, rows, parts }) {
    const { pen } = this;
    const { scale } = this.camera;
    pen.strokeStyle = "#1e2942";
    for (let x = 1; x <= columns.length; x++)
      for (let y = -1; y >= -rows.length; y--)
        pen.strokeRect(...this.pixel(x - 0.5, y + 0.5), scale, scale);
    pen.fillStyle = "#1e2942";
    for (const [name, x, y, side] of parts) {
      const half = (side - 1) / 2;
      this.#write(name, x + half, y - half, (side * scale) / 2.5);
      pen.strokeStyle = ATLAS_UNOWNED;
      pen.lineWidth = 1;
      pen.strokeRect(
        ...this.pixel(x - 0.5, y + 0.5),
        side * scale,
        side * scale,
      );
    }
    pen.fillStyle = ATLAS_FAINT;
    const pixels = Math.min(0.65 * scale, 14);
    columns.forEach((name, index) => this.#write(name, index + 1, 0, pixels));
    rows.forEach((name, index) => this.#write(name, 0, -index - 1, pixels));
  }

  /** @param {AtlasPlace} place */
  #drawTerritory([, x, y, seat]) {
    if (seat < 0) return;
    this.#takeColour(seat, this.turn.board ? 0.2 : 0.3);
    this.pen.fill(this.#circle(x, y, this.turn.board ? 1.2 : 1.5, 0));
  }

  /** @param {AtlasPlace} place */
  #drawPlace([, x, y, seat, size, marks]) {
    const { pen } = this;
    const { scale } = this.camera;
    this.#takeColour(seat);
    if (size > 0) pen.fill(this.#circle(x, y, 0.1 + 0.12 * size, 0.8));
    else {
      pen.strokeStyle = ATLAS_FAINT;
      pen.lineWidth = 1.5;
      for (const radius of [0.2, 0.42])
        pen.stroke(this.#circle(x, y, radius, 1));
    }
    if (!marks) return;
    pen.fillStyle = "#ffffff";
    this.#write(marks, x + 0.3, y + 0.35, Math.max(0.55 * scale, 7));
  }

  /**
   * On a board a force has its own cell. Elsewhere it stands beside its place.
   * @param {AtlasForce} force
   */
  #drawForce([, x, y, seat, symbol]) {
    const [aside, size] = this.turn.board ? [0, 0.85] : [0.35, 0.55];
    const pixels = Math.max(size * this.camera.scale, 8);
    this.#takeColour(seat);
    this.#write(symbol, x - aside, y + aside, pixels);
  }

  /**
   * Names each player on the most central of his places in view, the largest first.
   * @param {AtlasPlace[]} places
   */
  #nameSeats(places) {
    /** @type {Spot[][]} */
    const lands = this.seats.map(() => []);
    for (const [, x, y, seat] of places) lands[seat]?.push({ x, y });
    /** @type {(seat: number) => number} */
    const weight = (seat) =>
      lands[seat].length + (seat === this.followed ? places.length : 0);
    const seats = [...lands.keys()].filter((seat) => lands[seat].length > 0);
    for (const seat of seats.sort((a, b) => weight(b) - weight(a))) {
      const land = lands[seat];
      const { x, y } = nearest(land, {
        x: land.reduce((sum, spot) => sum + spot.x, 0) / land.length,
        y: land.reduce((sum, spot) => sum + spot.y, 0) / land.length,
      });
      this.#name(this.seats[seat].name, x, y - 0.95, seat);
    }
  }

  /**
   * Unless it would cover a name that is already there.
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {number} seat Or -1 for the name of a place.
   */
  #name(text, x, y, seat) {
    const pixels = seat < 0 ? 10 : 12;
    const [left, top] = this.pixel(x, y);
    this.pen.font = `bold ${pixels}px system-ui, sans-serif`;
    const width = this.pen.measureText(text).width + 4;
    const box = new DOMRect(left - width / 2, top - pixels / 2, width, pixels);
    /** @type {(other: DOMRect) => boolean} */
    const covers = (other) =>
      box.left < other.right &&
      other.left < box.right &&
      box.top < other.bottom &&
      other.top < box.bottom;
    if (this.#written.some(covers)) return;
    this.#written.push(box);
    this.pen.fillStyle = this.seats[seat]?.colour ?? ATLAS_FAINT;
    this.#write(text, x, y, pixels);
  }
}
