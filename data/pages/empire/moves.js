// The bar under the map: a unit, a target, a verb and a share, with the advice on them.

/**
 * @param {HTMLSelectElement} select
 * @param {string[]} labels
 * @param {number} chosen
 */
function refill(select, labels, chosen) {
  // A list that is replaced under the keyboard forgets what was typed in it.
  if (labels.join() !== [...select.options].map(({ text }) => text).join())
    select.replaceChildren(...labels.map((label) => new Option(label)));
  select.selectedIndex = chosen;
  select.disabled = labels.length === 0;
}

class MoveBar {
  #units = element("#unit", HTMLSelectElement);
  #targets = element("#target", HTMLSelectElement);
  #verbs = element("#verb", HTMLSelectElement);
  #shares = element("#share", HTMLSelectElement);
  #add = element("#add", HTMLButtonElement);
  /** @type {Unit | undefined} The one in hand. */
  unit;
  /** @type {Offer[]} Its own, the nearest first. */
  #offers = [];
  /** @type {Move | undefined} */
  #move;
  /** @type {Order | undefined} The order of the draft that the move is to stand for. */
  #corrected;
  /** @type {Order | undefined} The one whose Edit was pressed: it may change its target too. */
  #edited;
  /** Said while there is no move. */
  #hint = "";

  /**
   * @param {Composer} composer
   * @param {Offers} offers
   * @param {{take: (unit: Unit) => void, aim: (star?: Star) => void}} map Shows what was chosen
   *   in a list.
   */
  constructor({ draft, unfinished }, offers, map) {
    this.draft = draft;
    this.map = map;
    this.adviser = new Adviser(offers, draft);
    this.units = [...offers.units].sort((a, b) => collator.compare(a.id, b.id));
    const labels = this.units.map(({ id, place }) => `${id} · ${place.name}`);
    refill(this.#units, [say("pick"), ...labels], 0);
    draft.readers.push((text) => {
      const order = this.adviser.read(text);
      const move = order && this.adviser.moves.get(order);
      if (move && this.adviser.shareOf(move) >= 0 === !!move.offer.verb.share)
        order.edit = () => this.#edit(order, move);
      return order;
    });
    draft.watch(() => this.#show());
    unfinished.push(() => {
      const text = this.#move && this.adviser.textOf(this.#move);
      return text && !draft.texts.includes(text) ? say("not_added", text) : "";
    });
    this.#connectControls();
  }

  #connectControls() {
    this.#units.addEventListener("change", () => {
      const unit = this.units[this.#units.selectedIndex - 1];
      this.take(unit);
      if (unit) this.map.take(unit);
    });
    this.#targets.addEventListener("change", () => {
      this.#aimAt(this.#places[this.#targets.selectedIndex - 1]);
      this.map.aim(this.#move?.offer.star);
    });
    this.#verbs.addEventListener("change", () =>
      this.#choose(this.#choices[this.#verbs.selectedIndex]),
    );
    this.#shares.addEventListener("change", () => {
      const { percent } = this.adviser.shares[this.#shares.selectedIndex];
      this.#move = this.#move && { offer: this.#move.offer, percent };
      this.#show();
    });
    this.#add.addEventListener("click", () => this.#commit());
    element("#move", HTMLElement).addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      if (this.#move) this.#commit();
      else this.focus();
    });
  }

  /** @returns {(Star | Constellation)[]} */
  get #places() {
    return [...new Set(this.#offers.map(({ target }) => target))];
  }

  /** @returns {Offer[]} For the target chosen. */
  get #choices() {
    const chosen = this.#move?.offer.target;
    return this.#offers.filter(({ target }) => target === chosen);
  }

  /** Puts the keyboard on the next thing to choose. */
  focus() {
    const next = this.#move ? this.#verbs : this.#targets;
    (this.unit ? next : this.#units).focus({ preventScroll: true });
  }

  /** @param {Unit | undefined} unit */
  take(unit) {
    this.unit = unit;
    this.#offers = (unit?.offers() ?? []).sort(
      (a, b) =>
        distance(a.unit.place, a.target) - distance(b.unit.place, b.target),
    );
    this.#edited = undefined;
    this.#aimAt(undefined);
  }

  /** @param {Star} star A target for the unit in hand, or part of one. */
  aim(star) {
    const place = this.#places.find((place) => starsOf(place).includes(star));
    const hint = say("out_of_reach", this.unit?.id ?? "", star.name);
    this.#aimAt(place, place ? "" : hint);
  }

  /**
   * @param {Star | Constellation | undefined} place
   * @param {string} hint
   */
  #aimAt(place, hint = "") {
    const { adviser, unit } = this;
    const choices = this.#offers.filter(({ target }) => target === place);
    const given =
      unit && place && this.draft.holding(adviser.slotOf(unit, place));
    const move = given && adviser.moves.get(given);
    this.#hint = hint;
    this.#corrected = this.#edited;
    if (move && move.offer.target === place && given.edit)
      this.#resume(given, move);
    else this.#choose(choices.find(({ refusal }) => !refusal) ?? choices[0]);
  }

  /** @param {Offer | undefined} offer */
  #choose(offer) {
    const percent =
      offer && this.adviser.suggestedShare(offer, this.#corrected);
    this.#move = percent ? { offer, percent } : undefined;
    this.#show();
  }

  /**
   * @param {Order} order
   * @param {Move} move
   */
  #resume(order, move) {
    this.#corrected = order;
    this.#move = move;
    this.#show();
  }

  /**
   * @param {Order} order
   * @param {Move} move
   */
  #edit(order, move) {
    this.take(move.offer.unit);
    this.map.take(move.offer.unit);
    this.#edited = order;
    this.#resume(order, move);
    this.map.aim(move.offer.star);
    bringUp(move.offer.verb.share ? this.#shares : this.#verbs);
  }

  #commit() {
    const move = this.#move;
    if (!move || this.adviser.refusal(move, this.#corrected)) return;
    const text = this.adviser.textOf(move);
    this.draft.put(text, this.#corrected);
    this.#edited = undefined;
    this.#aimAt(undefined, say("added", text));
    this.map.aim(undefined);
    this.focus();
  }

  #showLists() {
    const { adviser, unit } = this;
    const move = this.#move;
    this.#units.selectedIndex = unit ? this.units.indexOf(unit) + 1 : 0;
    const places = this.#places;
    const labels = places.map((place) => {
      const offer = this.#offers.find(({ target }) => target === place);
      const name = place === unit?.place ? say("here", place.name) : place.name;
      return offer ? adviser.label(name, { offer, percent: 100 }) : name;
    });
    const target = move ? places.indexOf(move.offer.target) + 1 : 0;
    refill(this.#targets, unit ? [say("pick"), ...labels] : [], target);
    const verbs = this.#choices.map(({ verb }) => verb);
    refill(
      this.#verbs,
      verbs.map(({ label }) => label),
      move ? verbs.indexOf(move.offer.verb) : 0,
    );
    const offer = move?.offer.verb.share && move.offer;
    const shares = offer
      ? adviser.shares.map(({ percent }) =>
          adviser.label(say("percent", percent), { offer, percent }),
        )
      : [];
    refill(this.#shares, shares, move ? adviser.shareOf(move) : 0);
  }

  #showScene() {
    const moves = this.draft.orders
      .filter((order) => order !== this.#corrected)
      .map((order) => this.adviser.moves.get(order));
    scene.courses = [...moves, this.#move].flatMap((move) =>
      move ? [[move.offer.unit.place, move.offer.target]] : [],
    );
    scene.origins = (this.unit ? starsOf(this.unit.place) : []).filter(
      ({ forces }) => !forces.every(isForeign),
    );
    scene.targets = this.#places.flatMap(starsOf);
    repaint();
  }

  #show() {
    const { adviser, draft } = this;
    const move = this.#move;
    if (this.#corrected && !draft.orders.includes(this.#corrected))
      this.#corrected = undefined;
    this.#showLists();
    this.#showScene();
    const hint = this.#hint || say(this.unit ? "pick_target" : "pick_unit");
    const advice = move
      ? adviser.adviceOn(move, this.#choices[0], this.#corrected)
      : [hint];
    element("#advice", HTMLElement).replaceChildren(...advice);
    this.#add.textContent = say(this.#corrected ? "change" : "add");
    this.#add.disabled = !move || !!adviser.refusal(move, this.#corrected);
    const { detachmentQuota, squadronQuota } = adviser.offers.terms;
    const left = [detachmentQuota, squadronQuota].map(
      ({ of, most }) => most - draft.spent(of),
    );
    const quotas = say("quotas", draft.orders.length, ...left);
    element("#quotas", HTMLElement).textContent = quotas;
  }
}
