// What the page knows, read from the figures that src/empire/report/html/ writes.

/**
 * @typedef {object} Figures
 * @property {number} turn
 * @property {number} range
 * @property {number} detectors
 * @property {number[][]} constellations
 * @property {number[][]} stars
 * @property {number[][]} detachments
 * @property {number[][]} sightings
 * @property {number[]} battles
 *
 * @typedef {Spot & {name: string, stars: Star[]}} Place
 * @typedef {Place & {sector: number, size: number, owned: number,
 *   controlled: boolean, supplies: number}} Constellation
 * @typedef {Spot & {index: number, name: string, constellation: Constellation,
 *   side: number, seen: number, levels: number[], surveyed?: number,
 *   owner?: string, works: number[], forces: Force[]}} Star
 * @typedef {{star: Star, side: number, owner?: string, origin?: Star,
 *   arrives: number, fatigue: number, seen: number, source: number, attack: number,
 *   ships: number[]}} Force
 */

const Side = { UNKNOWN: 0, FREE: 1, NEUTRAL: 2, FRIEND: 3, ENEMY: 4, OWN: 5 };

/** @type {Figures} */
const figures = pageData("figures");
/** @type {Record<"sectors" | "constellations" | "owners" | "sides" | "classes" | "sources", string[]>} */
const names = pageData("names");

/** @type {Place[]} */
const sectors = names.sectors.map((name) => ({
  name,
  x: 0,
  y: 0,
  stars: [],
}));

/** @type {Constellation[]} */
const constellations = names.constellations.map((name, index) => {
  const [sector, size, owned, held, supplies] = figures.constellations[index];
  const controlled = held === 1;
  return {
    name,
    x: 0,
    y: 0,
    stars: [],
    sector,
    size,
    owned,
    controlled,
    supplies,
  };
});

/** @type {Star[]} */
const stars = figures.stars.map(
  ([group, letter, x, y, side, seen, ...rest], index) => ({
    index,
    x,
    y,
    side,
    seen,
    name: `${constellations[group].name} ${String.fromCharCode(97 + letter)}`,
    constellation: constellations[group],
    levels: rest.slice(0, 3),
    surveyed: rest[3],
    owner: names.owners[rest[4]],
    works: rest.slice(5),
    forces: [],
  }),
);

/** @type {Force[]} */
const forces = [
  ...figures.detachments.map(
    ([star, origin, arrives, fatigue, attack, ...ships]) => ({
      ...{ arrives, fatigue, attack, ships, seen: figures.turn, source: 0 },
      star: stars[star],
      origin: stars[origin],
      side: Side.OWN,
    }),
  ),
  ...figures.sightings.map(
    ([star, side, owner, seen, source, attack, ...ships]) => ({
      ...{ side, seen, source, attack, ships, arrives: 0, fatigue: 0 },
      star: stars[star],
      owner: names.owners[owner],
    }),
  ),
];

/**
 * @param {Force} force
 * @returns {boolean}
 */
function isForeign({ side }) {
  return side !== Side.OWN;
}

/** @param {Place} place */
function centre(place) {
  place.x = place.stars.reduce((sum, { x }) => sum + x, 0) / place.stars.length;
  place.y = place.stars.reduce((sum, { y }) => sum + y, 0) / place.stars.length;
}

/** @type {Map<string, Place>} The stars of each other domain. */
const realms = new Map();

for (const star of stars) {
  star.constellation.stars.push(star);
  sectors[star.constellation.sector].stars.push(star);
  if (!star.owner) continue;
  const realm = realms.get(star.owner) ?? {
    name: star.owner,
    x: 0,
    y: 0,
    stars: [],
  };
  realms.set(star.owner, realm);
  realm.stars.push(star);
}
for (const force of forces) if (!force.arrives) force.star.forces.push(force);
[...constellations, ...sectors, ...realms.values()].forEach(centre);
