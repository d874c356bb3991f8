// What the page says of one star.

/**
 * @param {number[]} ships By class.
 * @returns {string}
 */
function shipsText(ships) {
  return ships
    .flatMap((count, rank) =>
      count ? [fill("{0}\u00a0{1}", count, names.classes[rank])] : [],
    )
    .join(", ");
}

/**
 * @param {Force} force
 * @returns {HTMLElement}
 */
function forceLine({ ships, side, owner, arrives, fatigue, seen, source }) {
  const mark = seen < figures.turn ? "▷" : "➤";
  const own = arrives ? say("due", arrives) : say("fatigue", fatigue);
  const detail =
    side === Side.OWN
      ? own
      : `${owner ?? names.sides[side]}, ${fill(names.sources[source], seen)}`;
  return made(
    "div",
    { className: side === Side.OWN ? "" : LOOKS[side].colour },
    `${arrives ? "⇢" : mark} ${shipsText(ships)} (${detail})`,
  );
}

/**
 * @param {Star} star
 * @param {HTMLElement[]} buttons They follow its ships, so that a long card does not hide them.
 * @returns {HTMLElement[]}
 */
function cardOf(star, ...buttons) {
  const { name, owned, size, sector } = star.constellation;
  const where = [
    `(${star.x}, ${star.y})`,
    [star.owner, names.sides[star.side]].filter(Boolean).join(", "),
    `${name} ${owned}/${size}`,
    sectors[sector].name,
  ];
  const facts = [say("levels", ...star.levels)];
  if (star.seen < figures.turn) facts.push(say("seen", star.seen));
  if (star.surveyed !== undefined) facts.push(say("works", ...star.works));
  if (star.surveyed !== undefined && star.surveyed < figures.turn)
    facts.push(say("surveyed", star.surveyed));
  const coming = forces.filter((force) => force.arrives && force.star === star);
  return [
    made("b", {}, `${star.name} `),
    made("span", { className: "faint" }, where.join(" · ")),
    ...star.forces.map(forceLine),
    ...buttons,
    made("div", {}, facts.join(" · ")),
    ...coming.map(forceLine),
  ];
}
