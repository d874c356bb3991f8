// The turn and the player that a page of the site shows are kept in its address,
// as "#turn=12&seat=3", so that a link, a reload or the Back button finds them.

/**
 * @param {"turn" | "seat"} name
 * @returns {number} NaN if the address has none.
 */
function addressed(name) {
  return parseInt(new URLSearchParams(location.hash.slice(1)).get(name) ?? "");
}

/**
 * @param {number} turn
 * @param {number} seat Negative for none.
 * @returns {string}
 */
function addressOf(turn, seat = -1) {
  return `#turn=${turn}${seat < 0 ? "" : `&seat=${seat}`}`;
}

/**
 * @param {number[]} turns
 * @returns {number} Which of them the address names, or else the last.
 */
function addressedIndex(turns) {
  const index = turns.indexOf(addressed("turn"));
  return index < 0 ? turns.length - 1 : index;
}
