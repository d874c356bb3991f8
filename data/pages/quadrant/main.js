// Quadrant's page: choose a ship or a cell, read its card, and give its orders from there.

class QuadrantPage {
  /** @type {{cells: Record<string, string | undefined>, ships: QuadShip[]}} */
  pieces = pageData("pieces");
  board = new BoardView((cell) => this.#pick(cell));
  card = element("#card", HTMLElement);
  /** @type {Planner | undefined} None once the game is over. */
  planner;
  /** @type {QuadShip | undefined} */
  ship;
  /** The one that the card describes, when no ship is chosen. */
  cell = "";

  start() {
    element("#fleet", HTMLElement).append(
      ...this.pieces.ships.map((ship) => this.#shipButton(ship)),
    );
    if (document.querySelector("#orders")) {
      const composer = new Composer();
      const { ships } = this.pieces;
      this.planner = new Planner(composer, ships, (each) => this.#edit(each));
      if (document.querySelector("#deal")) connectDeals(composer);
      document.querySelector("#set-up")?.setAttribute("open", "");
      composer.draft.watch(() => this.#show());
      composer.start();
    }
    connectContents();
    this.#show();
  }

  /**
   * @param {QuadShip} ship
   * @returns {HTMLButtonElement}
   */
  #shipButton(ship) {
    const onclick = () => this.#choose(this.ship === ship ? undefined : ship);
    return made("button", { onclick }, `${ship.number} `, made("small"));
  }

  /**
   * @param {QuadShip} ship
   * @returns {string} Where the draft leaves it.
   */
  #cellOf({ number, cell }) {
    return this.planner?.plan.ships.get(number)?.cell ?? cell;
  }

  /**
   * @param {QuadShip | undefined} ship
   * @param {string} cell
   */
  #choose(ship, cell = "") {
    Object.assign(this, { ship, cell });
    const moves = ship ? (this.planner?.movesOf(ship.number).open ?? []) : [];
    this.board.frame(moves.map(({ to }) => to ?? ""));
    this.#show();
  }

  /** @param {string} cell */
  #pick(cell) {
    const { ship, planner } = this;
    const { ships, cells } = this.pieces;
    const moves = ship && planner?.movesOf(ship.number);
    const move = moves?.open.find(({ to }) => to === cell);
    if (move) return planner?.draft.put(move.text, moves?.present);
    // A ship that has jumped is marked on its portal, which keeps its own card.
    if (cells[cell]) return this.#choose(undefined, cell);
    this.#choose(
      ships.find((each) => this.#cellOf(each) === cell) ??
        ships.find((each) => each.cell === cell),
    );
  }

  /** @param {QuadProposal} proposal */
  #edit({ ships, planet }) {
    if (!ships && !planet)
      return bringUp(element("#skip summary", HTMLElement));
    const ship = this.pieces.ships.find(({ number }) => number === ships?.[0]);
    this.#choose(ship, ship ? "" : planet);
    element("#pane", HTMLElement).scrollIntoView({ block: "nearest" });
  }

  /**
   * For the keyboard, the same as a click on a marked cell.
   * @param {Planner} planner
   * @param {number} number
   * @returns {HTMLElement[]}
   */
  #moveChoice(planner, number) {
    const { open, objection, present } = planner.movesOf(number);
    for (const { to = "" } of open) this.board.markCell(to, "open");
    if (open.length === 0)
      return [made("p", { className: "note" }, objection || say("no_moves"))];
    const options = open.map(({ to, text }) => new Option(to, text));
    const select = made(
      "select",
      { ariaLabel: say("destination") },
      ...options,
    );
    const add = () => planner.draft.put(select.value, present);
    const row = made(
      "div",
      { className: "proposal" },
      made("small", {}, say("pick_cell")),
    );
    row.append(select, buttonFor(say(present ? "change" : "add"), add));
    return [row];
  }

  /** @returns {HTMLElement[]} */
  #cardParts() {
    const { ship, cell, planner } = this;
    const text = ship?.text ?? this.pieces.cells[cell];
    if (!text) return [made("p", { className: "note" }, say("pick_piece"))];
    const close = buttonFor("×", () => this.#choose(undefined));
    close.ariaLabel = say(this.board.isClose ? "whole_board" : "close");
    const head = made(
      "div",
      { className: "proposal" },
      made("span", {}, text),
      close,
    );
    if (!planner) return [head];
    if (!ship)
      return [head, ...planner.rowsFor(({ planet }) => planet === cell)];
    const rows = planner.rowsFor(({ ships }) => ships?.includes(ship.number));
    return [head, ...rows, ...this.#moveChoice(planner, ship.number)];
  }

  #showPlan() {
    const { board, ship } = this;
    const buttons = element("#fleet", HTMLElement).children;
    this.pieces.ships.forEach((each, index) => {
      const cell = this.#cellOf(each);
      if (cell !== each.cell) board.markCourse(each.number, each.cell, cell);
      const where = `${cell === each.cell ? "" : "→"}${cell || say("reserve")}`;
      element("small", HTMLElement, buttons[index]).textContent = where;
      buttons[index].setAttribute("aria-pressed", `${each === ship}`);
    });
    for (const { proposal } of this.planner?.plan.verdicts.values() ?? [])
      if (proposal.planet) board.markCell(proposal.planet, "target");
    const chosen = ship ? this.#cellOf(ship) : this.cell;
    if (chosen) board.markCell(chosen, "chosen");
  }

  #show() {
    const { card, planner } = this;
    const list = document.querySelector("#orders .proposals");
    const focused = [card, list].find((part) =>
      part?.contains(document.activeElement),
    );
    this.board.clear();
    card.replaceChildren(...this.#cardParts());
    this.#showPlan();
    if (planner && document.querySelector("#skip"))
      card.append(made("p", { className: "note" }, planner.summary));
    list?.replaceChildren(
      ...(planner?.rowsFor(({ kind }) => kind === "skip" || kind === "wish") ??
        []),
    );
    // The button that had the focus has been replaced.
    focused?.querySelector("button")?.focus({ preventScroll: true });
  }
}

new QuadrantPage().start();
