// How the orders of a draft go together: where they leave each ship, and what they use up.
// src/quadrant/report/html/ has already asked the rules what each could do alone.

/**
 * @typedef {object} QuadProposal
 * @property {"wish" | "move" | "jump" | "deed" | "skip"} kind
 * @property {string} text Several may have one text, and differ in where the ships must be.
 * @property {string} [label]
 * @property {string} [advice]
 * @property {number[]} [ships]
 * @property {string} [from] The cell on which its ship must be.
 * @property {string} [around] The cell beside which all its ships must be.
 * @property {string} [to] Where its ship ends; for a jump, the portal.
 * @property {string} [planet] Whose card shows it.
 * @property {string} [building] A skip puts up one kind.
 * @property {Record<string, number>} [uses] By the name of a limit.
 *
 * @typedef {{proposals: QuadProposal[], limits: Record<string, [most: number, why: string]>}} QuadTables
 * @typedef {{number: number, cell: string, text: string, inConvoy: boolean}} QuadShip
 *   Its cell is "" in the reserve. Those in convoy share one point of logistics.
 * @typedef {QuadShip & {hasMoved: boolean, isSpent: boolean}} PlannedShip
 */

/**
 * @param {string} cell Such as "C12".
 * @returns {Spot} Its column and its row, from 1.
 */
function spotOfCell(cell) {
  return { x: cell.charCodeAt(0) - 64, y: Number(cell.slice(1)) };
}

/**
 * @param {string} cell
 * @param {string} hub
 * @returns {boolean}
 */
function isBeside(cell, hub) {
  const [a, b] = [spotOfCell(cell), spotOfCell(hub)];
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) === 1;
}

class Plan {
  /** @type {Map<number, PlannedShip>} */
  ships;
  /** @type {Record<string, number>} */
  used = { logistics: 0 };
  /** @type {Record<string, string>} What the turn is committed to, such as its phase. */
  choices = {};
  /** @type {Map<string, {proposal: QuadProposal, objection: string}>} By each order's text. */
  verdicts = new Map();
  #convoyMoves = false;

  /**
   * @param {QuadTables} tables
   * @param {QuadShip[]} ships
   * @param {string[]} texts The draft. An order that the page does not propose is passed over.
   */
  constructor(tables, ships, texts) {
    this.limits = tables.limits;
    this.ships = new Map(
      ships.map((s) => [s.number, { ...s, hasMoved: false, isSpent: false }]),
    );
    for (const text of texts) {
      const all = tables.proposals.filter((each) => each.text === text);
      const proposal = all.find((each) => this.isInPlace(each)) ?? all[0];
      if (!proposal) continue;
      const objection = this.objection(proposal);
      this.verdicts.set(text, { proposal, objection });
      if (!objection) this.#apply(proposal);
    }
  }

  /**
   * @param {QuadProposal} proposal
   * @returns {PlannedShip[]}
   */
  #crew({ ships = [] }) {
    return ships.flatMap((number) => this.ships.get(number) ?? []);
  }

  /**
   * @param {QuadProposal} proposal
   * @returns {boolean} Whether its ships are where it needs them.
   */
  isInPlace(proposal) {
    const { from, around } = proposal;
    return this.#crew(proposal).every(
      ({ cell }) =>
        (!from || cell === from) &&
        (!around || (cell && isBeside(cell, around))),
    );
  }

  /**
   * @param {QuadProposal} proposal
   * @returns {Record<string, string>}
   */
  #choicesOf({ kind, around, to, building }) {
    return {
      phase: kind === "skip" ? "skip" : "flight",
      ...(kind === "jump" && { portals: `${around} ${to}` }),
      ...(building && { building }),
    };
  }

  /**
   * @param {QuadProposal} proposal
   * @returns {Record<string, number>}
   */
  #usesOf(proposal) {
    const [ship] = this.#crew(proposal);
    const flies = proposal.kind === "move" || proposal.kind === "jump";
    const isPaid = ship?.hasMoved || (ship?.inConvoy && this.#convoyMoves);
    return { ...proposal.uses, logistics: flies && !isPaid ? 1 : 0 };
  }

  /**
   * @param {QuadProposal} proposal
   * @returns {string} Why it could not follow the orders so far, or "".
   */
  objection(proposal) {
    const { kind, to } = proposal;
    for (const [name, choice] of Object.entries(this.#choicesOf(proposal)))
      if ((this.choices[name] ?? choice) !== choice)
        return say(
          name === "phase" ? `not_in_${this.choices.phase}` : `one_${name}`,
        );
    for (const ship of this.#crew(proposal))
      if (ship.isSpent || (kind === "move" && ship.hasMoved))
        return say(ship.isSpent ? "ship_spent" : "ship_moved", ship.number);
    if (!this.isInPlace(proposal)) return say("ships_elsewhere");
    const occupant = [...this.ships.values()].find(({ cell }) => cell === to);
    if (kind === "move" && occupant) return say("cell_taken", occupant.number);
    for (const [limit, amount] of Object.entries(this.#usesOf(proposal))) {
      const [most, why] = this.limits[limit];
      if ((this.used[limit] ?? 0) + amount > most) return why;
    }
    return "";
  }

  /** @param {QuadProposal} proposal */
  #apply(proposal) {
    const { kind, to } = proposal;
    if (kind === "wish") return;
    Object.assign(this.choices, this.#choicesOf(proposal));
    for (const [limit, amount] of Object.entries(this.#usesOf(proposal)))
      this.used[limit] = (this.used[limit] ?? 0) + amount;
    for (const ship of this.#crew(proposal)) {
      ship.isSpent = kind !== "move";
      if (!to) continue;
      this.#convoyMoves ||= ship.inConvoy;
      Object.assign(ship, { cell: to, hasMoved: true });
    }
  }
}
