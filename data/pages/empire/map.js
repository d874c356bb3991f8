// The map's layers, from the back to the front.

/**
 * @typedef {object} Scene What the player is doing.
 * @property {Star} [star] The one picked, whose card is shown.
 * @property {Spot[]} origins Where the unit in hand is.
 * @property {Star[]} targets
 * @property {[Spot, Spot][]} courses Of the orders composed, or being composed.
 */

/** @type {Scene} */
const scene = { origins: [], targets: [], courses: [] };

/** From these scales up, the map shows more. */
const DETAIL = { figures: 5, constellationNames: 9, starNames: 24 };

/**
 * @param {Star[]} members
 * @returns {[Star, Star][]} The shortest lines that join them all.
 */
function figureOf(members) {
  const [first, ...loose] = members;
  const joined = [first];
  return members.slice(1).map(() => {
    const [from, to] = loose
      .map((star) => [nearest(joined, star), star])
      .reduce((a, b) => (distance(b[0], b[1]) < distance(a[0], a[1]) ? b : a));
    joined.push(...loose.splice(loose.indexOf(to), 1));
    return [from, to];
  });
}

/**
 * @param {Spot[]} spots
 * @param {number} margin
 * @returns {Spot[]} A convex outline around them.
 */
function outlineOf(spots, margin) {
  return Array.from({ length: 24 }, (_, step) => {
    const dx = Math.cos((step * Math.PI) / 12);
    const dy = Math.sin((step * Math.PI) / 12);
    const { x, y } = spots.reduce((a, b) =>
      (b.x - a.x) * dx + (b.y - a.y) * dy > 0 ? b : a,
    );
    return { x: x + margin * dx, y: y + margin * dy };
  });
}

const constellationLines = constellations.flatMap(({ stars }) =>
  figureOf(stars),
);
const sectorOutlines = sectors.map(({ stars }) => outlineOf(stars, 1));
const controlledOutlines = constellations
  .filter(({ controlled }) => controlled)
  .map(({ stars }) => outlineOf(stars, 0.6));

/** @param {Painter} painter */
function paintGround(painter) {
  const { scale } = painter.camera;
  painter.use("cover");
  for (const star of stars)
    if (star.side === Side.OWN && painter.shows(star, figures.detectors))
      painter.shape(painter.pixel(star), figures.detectors * scale).fill();
  painter.use("blue", 0.16);
  for (const outline of controlledOutlines)
    if (outline.some((spot) => painter.shows(spot, figures.range)))
      painter.path(outline).fill();
  if (scale < DETAIL.figures) return;
  painter.use("faint", 0.35, 1, [2, 5]);
  for (const outline of sectorOutlines)
    if (outline.some((spot) => painter.shows(spot, figures.range)))
      painter.path([...outline, outline[0]]).stroke();
  painter.use("faint", 0.4);
  for (const line of constellationLines)
    if (painter.shows(line[0], distance(...line))) painter.path(line).stroke();
}

/**
 * @param {Painter} painter
 * @param {Star} star
 * @returns {number} In pixels: richer stars are larger.
 */
function radiusOf({ camera }, { levels, side }) {
  const base = Math.max(1.5, Math.min(5.5, camera.scale / 3.6));
  const size = 0.7 + Math.min(20, levels[0] + levels[1]) / 32;
  return base * size * (side === Side.UNKNOWN ? 0.65 : 1);
}

/**
 * @param {Painter} painter
 * @param {Star[]} shown
 */
function paintStars(painter, shown) {
  LOOKS.forEach(({ colour, corners, tilt }, side) => {
    painter.use(colour, 1, 1.5);
    for (const star of shown) {
      if (star.side !== side) continue;
      const age = figures.turn - star.seen;
      painter.pen.globalAlpha = age ? Math.max(0.35, 0.6 - age / 80) : 1;
      const pen = painter.shape(
        painter.pixel(star),
        radiusOf(painter, star),
        corners,
        tilt,
      );
      if (side === Side.FREE) pen.stroke();
      else pen.fill();
    }
  });
  painter.use("blue", 1, 1.5);
  painter
    .shape(
      painter.pixel({ x: 0, y: 0 }),
      Math.min(10, 4 + painter.camera.scale / 4),
    )
    .stroke();
}

/** @param {Painter} painter */
function paintCourses(painter) {
  painter.use("blue", 0.45, 1.5);
  const detailed = painter.camera.scale >= DETAIL.constellationNames;
  for (const from of constellations)
    if (from.supplies >= 0 && painter.shows(from, figures.range))
      painter.arrow(from, constellations[from.supplies]);
  painter.use("ink", 1, 1, [4, 3]);
  for (const { origin, star } of forces) {
    if (!origin || !painter.shows(star, distance(origin, star))) continue;
    if (star.side === Side.OWN && !detailed) continue;
    painter.pen.globalAlpha = star.side === Side.OWN ? 0.25 : 0.85;
    painter.arrow(origin, star);
  }
}

const strongest = forces.reduce(
  (most, { attack }) => Math.max(most, attack),
  1,
);

/**
 * @param {Painter} painter
 * @param {Star[]} shown
 */
function paintForces(painter, shown) {
  const zoom = Math.min(1, painter.camera.scale / DETAIL.starNames + 0.3);
  LOOKS.forEach(({ colour }, side) => {
    painter.use(side === Side.OWN ? "ink" : colour, 1, 1.2);
    for (const star of shown)
      star.forces.forEach((force, rank) => {
        const least = isForeign(force) ? 3.5 : 2;
        const size = zoom * (least + 4 * Math.sqrt(force.attack / strongest));
        if (force.side !== side || size < 1.6) return;
        const [x, y] = painter.pixel(star);
        const right = x + zoom * (10 + 9 * rank);
        const pen = painter.shape([right, y - 8 * zoom], size, 3, 0.75);
        if (force.seen === figures.turn) pen.fill();
        else pen.stroke();
      });
  });
  painter.use("red", 1, 4 * zoom, [1.5, 3.5]);
  for (const index of figures.battles)
    painter.shape(painter.pixel(stars[index]), 13 * zoom).stroke();
}

/** @param {Painter} painter */
function paintScene(painter) {
  const { scale } = painter.camera;
  painter.use("gold", 0.6, 1, [6, 4]);
  for (const origin of scene.origins)
    painter.shape(painter.pixel(origin), figures.range * scale).stroke();
  painter.use("gold", 0.8);
  for (const star of scene.targets)
    painter.shape(painter.pixel(star), radiusOf(painter, star) + 3).stroke();
  painter.use("gold", 1, 2);
  for (const [from, to] of scene.courses)
    if (from !== to) painter.arrow(from, to);
  painter.use("ink", 1, 1.5);
  if (scene.star)
    painter
      .shape(
        painter.pixel(scene.star),
        radiusOf(painter, scene.star) + 4,
        4,
        0.5,
      )
      .stroke();
}

/**
 * @param {Painter} painter
 * @param {Star[]} shown
 */
function paintNames(painter, shown) {
  const { scale } = painter.camera;
  painter.useFont("ink", "11px sans-serif");
  if (scale >= DETAIL.starNames) {
    for (const star of shown)
      if (!painter.label(star.name, star, 19))
        painter.label(star.name, star, -13);
    painter.useFont("faint", "11px sans-serif");
    for (const { x, y, forces } of shown) {
      const seen = Math.min(...forces.map(({ seen }) => seen));
      const beside = { x: x + (17 + 9 * forces.length) / scale, y };
      if (seen < figures.turn) painter.label(`${seen}`, beside, -5);
    }
    for (const { origin, star, arrives } of forces) {
      const halfway = origin && {
        x: (origin.x + star.x) / 2,
        y: (origin.y + star.y) / 2,
      };
      if (halfway && painter.shows(halfway, 1))
        painter.label(`${arrives}`, halfway, 4);
    }
  } else if (scale >= DETAIL.constellationNames)
    for (const { name, x, stars } of constellations) {
      const foot = { x, y: Math.min(...stars.map(({ y }) => y)) };
      if (painter.shows(foot, 5)) painter.label(name, foot, 17);
    }
}

const capitals = [...realms.values()].map((realm) =>
  nearest(realm.stars, realm),
);

/**
 * The first labels written take the room.
 * @param {Painter} painter
 * @param {Star[]} shown
 */
function paintLabels(painter, shown) {
  for (const capital of capitals) {
    painter.useFont(LOOKS[capital.side].colour, "bold 13px sans-serif");
    painter.label(capital.owner ?? "", capital, -14);
  }
  paintNames(painter, shown);
  painter.useFont("faint", "italic 12px Georgia, serif");
  for (const place of sectors) {
    const top = {
      x: place.x,
      y: place.stars.reduce((most, { y }) => Math.max(most, y), -Infinity) + 1,
    };
    const spot = painter.camera.scale >= DETAIL.starNames ? top : place;
    if (painter.shows(spot, 5))
      painter.label(place.name.toUpperCase(), spot, -4);
  }
}

/** @param {Camera} camera */
function paintMap(camera) {
  const painter = new Painter(camera);
  const shown = stars.filter((star) => painter.shows(star, 2));
  paintGround(painter);
  paintCourses(painter);
  paintStars(painter, shown);
  paintForces(painter, shown);
  paintScene(painter);
  paintLabels(painter, shown);
  if (camera.canvas.matches(":focus-visible")) {
    painter.use("gold");
    painter.shape(painter.pixel(camera), 2).fill();
  }
}
