// A finished game's front page. The map, the table, the news, the curves and the
// links to reports all show one turn, and may follow one player.

/**
 * @typedef {object} ReplayFrame
 * @property {number} turn
 * @property {number} count of places
 * @property {[index: number, ...(string | number)[]][]} places those that changed: their last parts
 * @property {AtlasForce[]} forces
 * @property {[number, number][]} fights
 * @property {AtlasBoard} [board]
 * @property {[seat: number, label: string, ...measures: number[]][]} standings the best first
 */

const REPLAY_MILLISECONDS = 500;

/**
 * Every turn's whole map, from the changes alone.
 * @param {ReplayFrame[]} frames
 * @returns {AtlasTurn[]}
 */
function replayMaps(frames) {
  /** @type {AtlasPlace[]} */
  let places = [];
  return frames.map((frame) => {
    places = places.slice(0, frame.count);
    for (const [index, ...parts] of frame.places)
      places[index] = /** @type {AtlasPlace} */ ([
        ...(places[index]?.slice(0, -parts.length) ?? []),
        ...parts,
      ]);
    return { ...frame, places };
  });
}

class Replay {
  /** @type {ReplayFrame[]} */
  frames = JSON.parse(element("#frames", HTMLScriptElement).text);
  turns = this.frames.map(({ turn }) => turn);
  maps = replayMaps(this.frames);
  slider = element("#turn", HTMLInputElement);
  playButton = element("#play", HTMLButtonElement);
  table = element("#standings", HTMLElement);
  /** @type {HTMLTableRowElement[]} */
  rows = [];
  /** @type {AtlasSeat[]} */
  seats = [];
  index = 0;
  followed = -1;
  timer = 0;

  constructor() {
    for (const part of document.querySelectorAll("#replay > [hidden]"))
      part.removeAttribute("hidden");
    element("#replay", HTMLElement).className = "live";
    this.#makeKey();
    this.charts = this.#makeCharts();
    this.atlas = new Atlas(
      element("canvas", HTMLCanvasElement),
      this.seats,
      this.maps[this.maps.length - 1],
      (picked) => this.#describe(picked),
    );
    const [zoomIn, zoomOut] = document.querySelectorAll("#controls .zoom");
    zoomIn.addEventListener("click", () => this.atlas.camera.zoom(1.6));
    zoomOut.addEventListener("click", () => this.atlas.camera.zoom(1 / 1.6));
    this.slider.max = `${this.turns.length - 1}`;
    this.slider.addEventListener("input", () => {
      this.#stop();
      this.go(this.slider.valueAsNumber, this.followed);
    });
    this.playButton.addEventListener("click", () =>
      this.timer ? this.#stop() : this.#play(),
    );
    for (const event of ["hashchange", "pageshow"])
      addEventListener(event, () => this.#readAddress());
    this.#readAddress();
  }

  /** The table is the map's key. It is written in the final order, which gives the colours. */
  #makeKey() {
    const rows = [
      ...element("tbody", HTMLTableSectionElement, this.table).rows,
    ];
    const colours = distinctColours(rows.length);
    rows.forEach((row, place) => {
      const seat = Number(row.dataset.seat);
      const name = row.cells[0].textContent ?? "";
      this.rows[seat] = row;
      this.seats[seat] = { name, colour: colours[place] };
      const swatch = made("i");
      swatch.style.background = colours[place];
      const onclick = () =>
        this.go(this.index, this.followed === seat ? -1 : seat);
      row.cells[0].replaceChildren(made("button", { onclick }, swatch, name));
    });
  }

  /** @returns {MeasureChart[]} */
  #makeCharts() {
    const headings = [...this.table.querySelectorAll("th.measure")];
    const charts = headings.map((heading, measure) => {
      /** @type {number[][]} */
      const values = this.seats.map(() => []);
      for (const { standings } of this.frames)
        for (const [seat, , ...measures] of standings)
          values[seat].push(measures[measure]);
      const caption = heading.textContent ?? "";
      return new MeasureChart(caption, this.seats, this.turns, values);
    });
    element("#curves", HTMLElement).append(...charts.map((c) => c.figure));
    return charts;
  }

  #readAddress() {
    const seat = addressed("seat");
    this.#show(addressedIndex(this.turns), this.seats[seat] ? seat : -1);
    this.#revealRow(seat);
  }

  /**
   * @param {number} index
   * @param {number} followed
   */
  go(index, followed) {
    this.#show(index, followed);
    history.replaceState(null, "", addressOf(this.turns[index], followed));
  }

  /**
   * @param {number} index
   * @param {number} followed
   */
  #show(index, followed) {
    Object.assign(this, { index, followed });
    this.slider.valueAsNumber = index;
    this.slider.setAttribute("aria-valuetext", `${this.turns[index]}`);
    element("output", HTMLOutputElement).value = `${this.turns[index]}`;
    element("#picked", HTMLElement).replaceChildren();
    Object.assign(this.atlas, { turn: this.maps[index], followed }).draw();
    this.#showStandings();
    this.#showNews();
    for (const chart of this.charts) chart.show(index, followed);
  }

  #showStandings() {
    const { standings, turn } = this.frames[this.index];
    standings.forEach(([seat, label, ...measures], place) => {
      const row = this.rows[seat];
      [label, ...measures.map(quantityText)].forEach((text, column) => {
        row.cells[1 + column].textContent = text;
      });
      element("button", HTMLButtonElement, row).setAttribute(
        "aria-pressed",
        `${seat === this.followed}`,
      );
      element("a", HTMLAnchorElement, row).hash = addressOf(turn);
      // A row that is moved loses the focus.
      const there = row.parentElement?.children[place];
      if (there !== row) there?.before(row);
    });
  }

  #showNews() {
    for (const item of document.querySelectorAll("#gazette li")) {
      const seats = item.getAttribute("data-seats")?.split(" ").map(Number);
      const concerns = this.followed < 0 || seats?.includes(this.followed);
      item.toggleAttribute("hidden", !concerns);
    }
    for (const day of document.querySelectorAll("#gazette > div"))
      day.toggleAttribute("hidden", !day.querySelector("li:not([hidden])"));
    const list = document.querySelector(
      `#gazette > [data-turn="${this.turns[this.index]}"]:not([hidden]) ul`,
    );
    const shown = element("#today div", HTMLElement);
    shown.replaceChildren(...(list ? [list.cloneNode(true)] : []));
    element("#today p", HTMLElement).hidden = list !== null;
  }

  /** @param {number} seat */
  #revealRow(seat) {
    const row = this.rows[seat];
    if (row) this.table.scrollTop = row.offsetTop - this.table.clientHeight / 2;
  }

  /** @param {(AtlasPlace | AtlasForce)[]} picked */
  #describe(picked) {
    const lines = picked.map(([name, , , seat]) =>
      [name, this.seats[seat]?.name].filter(Boolean).join(" · "),
    );
    element("#picked", HTMLElement).textContent = lines.join("\n");
    if (picked.length > 0) this.#revealRow(picked[0][3]);
  }

  #play() {
    const last = this.turns.length - 1;
    if (this.index === last) this.go(0, this.followed);
    this.playButton.setAttribute("aria-pressed", "true");
    this.timer = setInterval(() => {
      this.go(Math.min(this.index + 1, last), this.followed);
      if (this.index === last) this.#stop();
    }, REPLAY_MILLISECONDS);
  }

  #stop() {
    clearInterval(this.timer);
    this.timer = 0;
    this.playButton.setAttribute("aria-pressed", "false");
  }
}

new Replay();
