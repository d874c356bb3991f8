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
 * Björn Ottosson's Oklab, in which equal distances look equally different.
 * @param {number[]} rgb
 * @returns {number[]}
 */
function oklab(rgb) {
  const [r, g, b] = rgb.map((level) => (level / 255) ** 2.2);
  const l = Math.cbrt(0.412 * r + 0.536 * g + 0.051 * b);
  const m = Math.cbrt(0.212 * r + 0.681 * g + 0.107 * b);
  const s = Math.cbrt(0.088 * r + 0.282 * g + 0.63 * b);
  return [
    0.21 * l + 0.794 * m - 0.004 * s,
    1.978 * l - 2.429 * m + 0.451 * s,
    0.026 * l + 0.783 * m - 0.809 * s,
  ];
}

/**
 * Hue counts more than lightness, which the map also uses to fade things.
 * @param {number[]} one
 * @param {number[]} other
 * @returns {number}
 */
function colourGap(one, other) {
  const [[l, a, b], [otherL, otherA, otherB]] = [oklab(one), oklab(other)];
  return Math.hypot(0.6 * (l - otherL), a - otherA, b - otherB);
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
    .filter((rgb) => oklab(rgb)[0] > 0.58)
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
