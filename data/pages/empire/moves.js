// The bar under the map: a unit, a target, a verb and a share, among the listed offers.

/**
 * @typedef {{id: string, squadron: boolean, place: number, offers: number[][]}} Unit
 * @typedef {{verb: number, target: number, least: number, directives: number}} Offer
 */

/** @type {Unit[]} */
const units = figures.units.map(([id, squadron, place, ...offers]) => ({
  id,
  squadron: squadron === 1,
  place,
  offers,
}));

/**
 * @param {Unit} unit
 * @param {number} index
 * @returns {Star | Constellation}
 */
function placeFor(unit, index) {
  return unit.squadron ? constellations[index] : stars[index];
}

/**
 * @param {Star | Constellation} place
 * @returns {Star[]}
 */
function starsOf(place) {
  return "stars" in place ? place.stars : [place];
}

/**
 * @param {Unit} unit
 * @param {{directives: number}} offer
 * @returns {boolean} Whether it was listed under the directive chosen for the unit's fleet.
 */
function fleetAllows(unit, { directives }) {
  const { sector } = starsOf(placeFor(unit, unit.place))[0].constellation;
  const choice = element(`[data-sector="${sector}"]`, HTMLSelectElement);
  return (directives & (1 << choice.selectedIndex)) !== 0;
}

/**
 * @param {number[]} packed
 * @returns {Offer[]} One for each of its verbs and targets.
 */
function unpack([verbs, directives, least, ...runs]) {
  const offers = [];
  for (let run = 0, target = 0; run < runs.length; run += 2) {
    target += runs[run];
    for (const end = target + runs[run + 1]; target < end; target++)
      for (let verb = figures.verbs.length - 1; verb >= 0; verb--)
        if (verbs & (1 << verb))
          offers.push({ verb, target, least, directives });
  }
  return offers;
}

/**
 * @param {HTMLSelectElement} select
 * @param {[number | "", string][]} choices Values and labels; the choice made stays if it can.
 */
function refill(select, choices) {
  const chosen = select.value;
  select.replaceChildren(
    ...choices.map(([value, label]) => new Option(label, `${value}`)),
  );
  select.value = chosen;
  if (select.selectedIndex < 0) select.selectedIndex = 0;
}

class MoveBar {
  #unit = element("#unit", HTMLSelectElement);
  #target = element("#target", HTMLSelectElement);
  #verb = element("#verb", HTMLSelectElement);
  #share = element("#share", HTMLInputElement);
  #add = element("#add", HTMLButtonElement);
  /** @type {Offer[]} What the unit in hand may still be told. */
  #offers = [];

  /**
   * @param {Draft} draft
   * @param {Camera} camera
   * @param {(star: Star) => void} showStar
   */
  constructor(draft, camera, showStar) {
    this.showStar = showStar;
    this.draft = draft;
    this.camera = camera;
    /** @type {[number, string][]} */
    const choices = units.map((unit, index) => [
      index,
      `${unit.id} · ${placeFor(unit, unit.place).name}`,
    ]);
    choices.sort((a, b) => collator.compare(a[1], b[1]));
    refill(this.#unit, [["", say("pick")], ...choices]);
    this.#unit.addEventListener("change", () => this.#frameUnit());
    for (const control of [this.#target, this.#verb])
      control.addEventListener("change", () => this.#show());
    this.#share.addEventListener("input", () => this.#enableAdd());
    this.#add.addEventListener("click", () => this.#commit());
    draft.watch(() => this.#show());
  }

  /** @returns {Unit | undefined} */
  get #inHand() {
    return units[parseInt(this.#unit.value)];
  }

  /** @returns {Offer | undefined} */
  get #offer() {
    return this.#offers.find(
      ({ verb, target }) =>
        `${verb}` === this.#verb.value && `${target}` === this.#target.value,
    );
  }

  /**
   * A click on the map: a target for the unit in hand, or else the star's own ships.
   * @param {Star | undefined} star
   */
  pick(star) {
    const unit = this.#inHand;
    const offer = this.#offers.find(
      ({ target }) =>
        unit && star && starsOf(placeFor(unit, target)).includes(star),
    );
    if (offer) {
      this.#target.value = `${offer.target}`;
      this.#verb.replaceChildren();
      this.#show();
    } else
      this.take(star && this.unitsAt(star).find(({ squadron }) => !squadron));
  }

  /**
   * @param {Star} star
   * @returns {Unit[]} Its detachment, then its squadron.
   */
  unitsAt(star) {
    return units
      .filter((unit) => starsOf(placeFor(unit, unit.place)).includes(star))
      .reverse();
  }

  /** @param {Unit | undefined} unit */
  take(unit) {
    this.#unit.value = unit ? `${units.indexOf(unit)}` : "";
    this.#target.value = this.#share.value = "";
    this.#show();
  }

  #frameUnit() {
    const unit = this.#inHand;
    const { clientWidth, clientHeight } = this.camera.canvas;
    const scale = Math.min(clientWidth, clientHeight) / (2 * figures.range + 2);
    if (unit) {
      const place = placeFor(unit, unit.place);
      this.camera.lookAt(place, scale);
      this.showStar(nearest(starsOf(place), place));
    }
    this.take(unit);
  }

  /**
   * @param {boolean} squadron
   * @returns {number}
   */
  #ordersLeft(squadron) {
    const given = this.draft.entries.filter(
      ({ move }) => move && units[move.unit].squadron === squadron,
    );
    return figures.quotas[Number(squadron)] - given.length;
  }

  /**
   * @param {Unit} unit
   * @returns {number} The share of its ships that has no order yet.
   */
  #shareLeft(unit) {
    return this.draft.entries.reduce(
      (left, { move }) =>
        left -
        (move && units[move.unit] === unit && !unit.squadron ? move.share : 0),
      100,
    );
  }

  /**
   * @param {Unit} unit
   * @returns {Offer[]}
   */
  #offersFor(unit) {
    if (
      this.#ordersLeft(unit.squadron) <= 0 &&
      !(unit.squadron && this.draft.holding(unit.id))
    )
      return [];
    const left = this.#shareLeft(unit);
    return unit.offers
      .filter(
        ([, directives, least]) =>
          least <= left && fleetAllows(unit, { directives }),
      )
      .flatMap(unpack);
  }

  /** @param {Unit} unit */
  #showOffers(unit) {
    const origin = placeFor(unit, unit.place);
    const targets = [...new Set(this.#offers.map(({ target }) => target))];
    const away = (/** @type {number} */ target) =>
      distance(origin, placeFor(unit, target));
    /** @type {[number, string][]} */
    const choices = targets
      .sort((a, b) => away(a) - away(b))
      .map((target) => [target, placeFor(unit, target).name]);
    refill(this.#target, [["", say("pick")], ...choices]);
    const open = this.#offers.filter(
      ({ target }) => `${target}` === this.#target.value,
    );
    // The likeliest verb comes first: the boldest, but toward one's own star.
    if (!unit.squadron && stars[open[0]?.target]?.side === Side.OWN)
      open.reverse();
    refill(
      this.#verb,
      open.map(({ verb }) => [verb, figures.verbs[verb][1]]),
    );

    const offer = this.#offer;
    const left = this.#shareLeft(unit);
    const share = Math.min(this.#share.valueAsNumber || left, left);
    this.#share.min = `${offer?.least ?? 1}`;
    this.#share.max = `${left}`;
    this.#share.value = `${Math.max(share, offer?.least ?? 1)}`;
    scene.origins = starsOf(origin).filter(({ forces }) =>
      forces.some(({ side }) => side === Side.OWN),
    );
    scene.targets = targets.flatMap((target) =>
      starsOf(placeFor(unit, target)),
    );
    if (offer) scene.courses.push([origin, placeFor(unit, offer.target)]);
  }

  #show() {
    const unit = this.#inHand;
    this.#offers = unit ? this.#offersFor(unit) : [];
    scene.origins = scene.targets = [];
    scene.courses = this.draft.entries.flatMap(({ move }) => {
      if (!move) return [];
      const mover = units[move.unit];
      return [[placeFor(mover, mover.place), placeFor(mover, move.target)]];
    });
    if (unit) this.#showOffers(unit);
    else
      for (const select of [this.#target, this.#verb]) select.replaceChildren();

    const offer = this.#offer;
    this.#target.disabled = this.#offers.length === 0;
    this.#verb.disabled = !offer;
    this.#share.disabled = !offer || !figures.verbs[offer.verb][2];
    this.#enableAdd();
    const counts = [
      this.draft.entries.length,
      this.#ordersLeft(false),
      this.#ordersLeft(true),
    ];
    element("#quotas", HTMLElement).textContent = say("quotas", ...counts);
    this.camera.onMove();
  }

  #enableAdd() {
    this.#add.disabled = !this.#offer || !this.#share.checkValidity();
  }

  #commit() {
    const unit = this.#inHand;
    const offer = this.#offer;
    if (!unit || !offer) return;
    const [word, , aimed, byName] = figures.verbs[offer.verb];
    const share = aimed ? this.#share.valueAsNumber : 0;
    const subject = byName ? placeFor(unit, unit.place).name : unit.id;
    const course = aimed
      ? ` ${placeFor(unit, offer.target).name} ${share}%`
      : "";
    this.draft.add({
      text: `${subject} ${word}${course}`,
      slots: unit.squadron || !aimed ? [unit.id] : [],
      move: { ...offer, unit: units.indexOf(unit), share },
    });
    this.take(undefined);
    this.#unit.focus({ preventScroll: true });
  }
}
