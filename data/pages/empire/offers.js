// The moves on offer, read from the tables that src/empire/report/html/offers.c works out.

/**
 * In these tables a number mostly stands for one of `rows` or `texts`, or with -1 for none. A row
 * by share stops where its numbers no longer change.
 * @typedef {object} OfferTables
 * @property {(DetachmentRow | SquadronRow)[]} units
 * @property {number[][]} battlefields A star, the words on its opposition, the order that declares
 *   war on its owner, and four cautions: see Battlefield.
 * @property {number[]} arrivals The turn, for each distance up to the range.
 * @property {number[][]} rows
 *
 * @typedef {[id: string, squadron: 0, star: number, ships: number, fights: number[],
 *   here: number, own: number, foreign: number]} DetachmentRow A fight is a star and the chances to
 *   take it and to win its orbit. The last three list, by kind of target, verbs and their refusals.
 * @typedef {[id: string, squadron: 1, constellation: number, fleet: string,
 *   ...offers: number[][]]} SquadronRow
 *
 * @typedef {object} Terms
 * @property {Verb[]} verbs
 * @property {{percent: number, ifEmpty: string}[]} shares
 * @property {Cost} detachmentQuota
 * @property {Cost} squadronQuota
 * @property {string[]} texts
 *
 * @typedef {{pattern: string, label: string, chance?: string,
 *   share?: "all" | "least" | "enough"}} Verb
 * @typedef {{id: string, squadron: boolean, place: Star | Constellation,
 *   offers: () => Offer[]}} Unit
 *
 * @typedef {object} Battlefield
 * @property {string} opposition
 * @property {string} war
 * @property {string[]} cautions For ships that can assault it, and that cannot; then with `war`.
 *
 * @typedef {object} Offer
 * @property {Unit} unit
 * @property {Verb} verb
 * @property {Star | Constellation} target
 * @property {string} refusal
 * @property {Bar[]} bars
 * @property {string[]} cautions As a battlefield's.
 * @property {Star} star Where the ships go.
 * @property {number} arrives
 * @property {number[]} [ships] For each class, its row by share.
 * @property {number[]} [chances] By share, with -1 where no ship can assault.
 * @property {boolean} [byLot]
 */

/** A detachment's fights have a row of chances for each of these missions. */
const Mission = { MOVE: 3, CONQUER: 4 };

/**
 * @param {number[]} row
 * @param {number} share An index among the shares.
 * @returns {number}
 */
function byShare(row, share) {
  return row[Math.min(share, row.length - 1)];
}

/**
 * @param {Star | Constellation} place
 * @returns {Star[]}
 */
function starsOf(place) {
  return "stars" in place ? place.stars : [place];
}

class Offers {
  /** @type {OfferTables} */
  #tables = pageData("offers");
  /** @type {Terms} */
  terms = pageData("terms");
  /** @type {Map<Star, Battlefield>} */
  battlefields = new Map(
    this.#tables.battlefields.map(([star, ...texts]) => {
      const [opposition, war, ...cautions] = this.#texts(texts);
      return [stars[star], { opposition, war, cautions }];
    }),
  );
  units = this.#tables.units.map((row) => {
    /** @type {Unit} */
    const unit = {
      id: row[0],
      squadron: row[1] === 1,
      place: row[1] ? constellations[row[2]] : stars[row[2]],
      offers: () =>
        row[1] ? this.#ofSquadron(unit, row) : this.#ofDetachment(unit, row),
    };
    return unit;
  });

  /**
   * @param {number[]} indexes
   * @returns {string[]}
   */
  #texts(indexes) {
    return indexes.map((index) => this.terms.texts[index]);
  }

  /**
   * @param {Unit} unit
   * @param {DetachmentRow} row
   * @returns {Offer[]}
   */
  #ofDetachment(unit, [, , , ships, fights, here, own, foreign]) {
    const { rows, arrivals } = this.#tables;
    /** @type {Map<Star, Record<number, number>>} */
    const chances = new Map();
    for (let at = 0; at < fights.length; at += 3)
      chances.set(stars[fights[at]], {
        [Mission.CONQUER]: fights[at + 1],
        [Mission.MOVE]: fights[at + 2],
      });
    return stars.flatMap((star) => {
      const arrives = arrivals[Math.ceil(distance(unit.place, star))];
      const away = star.side === Side.OWN ? own : foreign;
      const verbs = arrives ? rows[star === unit.place ? here : away] : [];
      const attack = this.battlefields.get(star)?.cautions ?? [];
      return Array.from({ length: verbs.length / 2 }, (_, index) => {
        const [mission, refusal] = verbs.slice(2 * index);
        const verb = this.terms.verbs[mission];
        return {
          ...{ unit, verb, target: star, star, arrives, bars: [] },
          refusal: this.terms.texts[refusal],
          cautions: mission === Mission.CONQUER ? attack : [],
          ships: verb.share && rows[ships],
          chances: rows[chances.get(star)?.[mission] ?? -1],
        };
      });
    });
  }

  /**
   * @param {Unit} unit
   * @param {SquadronRow} row
   * @returns {Offer[]}
   */
  #ofSquadron(unit, [, , , fleet, ...offers]) {
    const { rows } = this.#tables;
    const directives = element(`[name="${fleet}"]`, HTMLSelectElement).options;
    return offers.map(([verb, target, refusals, caution, ...course]) => {
      const [ships, star, arrives, chances, atWar = caution, byLot] = course;
      const bars = this.#texts(rows[refusals])
        .map((why, at) => ({ slot: fleet, text: directives[at].value, why }))
        .filter(({ why }) => why);
      return {
        ...{ unit, arrives, bars, refusal: "", byLot: byLot === 1 },
        verb: this.terms.verbs[verb],
        target: constellations[target],
        star: stars[star] ?? constellations[target].stars[0],
        cautions: this.#texts([caution, caution, atWar, atWar]),
        ships: rows[ships],
        chances: rows[chances],
      };
    });
  }

  /**
   * @param {Offer} offer
   * @param {number} share
   * @returns {number[]} Those that leave, by class.
   */
  shipsOf({ ships = [] }, share) {
    return ships.map((row) => byShare(this.#tables.rows[row], share));
  }

  /**
   * @param {Star} star
   * @returns {Unit[]} Its detachment, then its squadron.
   */
  unitsAt(star) {
    return this.units
      .filter(({ place }) => starsOf(place).includes(star))
      .reverse();
  }
}
