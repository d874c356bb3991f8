// A colour for each player, to be seen on the dark ground of the map.

/** The first six are Okabe and Ito's, which colour-blind readers tell apart. */
const FIRST_COLOURS = [
  [230, 159, 0],
  [86, 180, 233],
  [0, 158, 115],
  [204, 121, 167],
  [240, 228, 66],
  [213, 78, 20],
];
/** Unowned places, and the rings of battles. */
const RESERVED_COLOURS = [
  [96, 106, 130],
  [255, 255, 255],
];
const COLOUR_LEVELS = [0, 36, 73, 109, 146, 182, 219, 255];

/**
 * @param {number[]} one
 * @param {number[]} other
 * @returns {number} The eye is keenest on green.
 */
function colourGap([r, g, b], [otherR, otherG, otherB]) {
  return Math.hypot(1.6 * (r - otherR), 2 * (g - otherG), 1.3 * (b - otherB));
}

/**
 * Each new colour is the one farthest from all those before it.
 * @param {number} count
 * @returns {string[]}
 */
function distinctColours(count) {
  const candidates = COLOUR_LEVELS.flatMap((r) =>
    COLOUR_LEVELS.flatMap((g) => COLOUR_LEVELS.map((b) => [r, g, b])),
  )
    .filter(([r, g, b]) => 0.3 * r + 0.59 * g + 0.11 * b > 95)
    .filter((rgb) => Math.max(...rgb) - Math.min(...rgb) > 60)
    .map((rgb) => ({
      rgb,
      gap: Math.min(...RESERVED_COLOURS.map((taken) => colourGap(rgb, taken))),
    }));
  return Array.from({ length: count }, (_, place) => {
    const chosen =
      FIRST_COLOURS[place] ??
      candidates.reduce((a, b) => (b.gap > a.gap ? b : a)).rgb;
    for (const each of candidates)
      each.gap = Math.min(each.gap, colourGap(each.rgb, chosen));
    return `rgb(${chosen.join(" ")})`;
  });
}
