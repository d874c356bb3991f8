// A move as an order of the draft, and what the tables say of it.

/** @typedef {{offer: Offer, percent: number}} Move */

/** With this chance, in percent, more ships are not worth suggesting. */
const SAFE_ENOUGH = 95;

class Adviser {
  /** @type {WeakMap<Order, Move>} */
  moves = new WeakMap();

  /**
   * @param {Offers} offers
   * @param {Draft} draft
   */
  constructor(offers, draft) {
    this.offers = offers;
    this.draft = draft;
    this.shares = offers.terms.shares;
  }

  /**
   * @param {Unit} unit
   * @param {Star | Constellation} target
   * @returns {string} What a move holds in the draft: a squadron has one for all its targets.
   */
  slotOf(unit, target) {
    return unit.squadron ? unit.id : `${unit.id} ${target.name}`;
  }

  /**
   * @param {Move} move
   * @returns {string}
   */
  textOf({ offer: { unit, verb, target }, percent }) {
    return fill(verb.pattern, unit.id, unit.place.name, target.name, percent);
  }

  /**
   * @param {Move} move
   * @returns {Order}
   */
  orderOf(move) {
    const { unit, verb, target, bars } = move.offer;
    const { detachmentQuota, squadronQuota } = this.offers.terms;
    const costs = [unit.squadron ? squadronQuota : detachmentQuota];
    const why = say("ships_given");
    if (!unit.squadron && verb.share)
      costs.push({ of: unit.id, amount: move.percent, most: 100, why });
    const alone = unit.squadron ? "one_squadron_order" : "one_order_a_target";
    const order = {
      ...{ text: this.textOf(move), costs, bars },
      slots: { [this.slotOf(unit, target)]: say(alone) },
      chance: () => this.chance(move),
      advice: () => `${this.departure(move)} ${this.cautions(move)}`.trim(),
    };
    this.moves.set(order, move);
    return order;
  }

  /**
   * @param {string} text
   * @returns {Order | undefined}
   */
  read(text) {
    const percent = Number(text.match(/\d+/g)?.at(-1));
    const offer = this.offers.units
      .filter(({ id, place }) =>
        [id, place.name].some((name) => text.startsWith(`${name} `)),
      )
      .flatMap((unit) => unit.offers())
      .find((offer) => this.textOf({ offer, percent }) === text);
    return offer && this.orderOf({ offer, percent });
  }

  /**
   * @param {Move} move
   * @returns {number} Its place among the shares, or -1 for one that was typed between two.
   */
  shareOf({ percent }) {
    return this.shares.findIndex((share) => share.percent === percent);
  }

  /**
   * @param {Move} move
   * @returns {string} "" if no ship leaves.
   */
  ships(move) {
    const share = this.shareOf(move);
    return share < 0 ? "" : shipsText(this.offers.shipsOf(move.offer, share));
  }

  /**
   * @param {Unit} unit
   * @returns {boolean} Whether it is a squadron from which the draft takes ships, unlike the tables.
   */
  #isDepleted({ squadron, place }) {
    const members = squadron ? starsOf(place) : [];
    return members.some(
      (star) => this.draft.spent(this.offers.unitsAt(star)[0].id) > 0,
    );
  }

  /**
   * @param {Move} move
   * @returns {number | undefined} In percent, where there is a fight.
   */
  odds(move) {
    const { chances, unit } = move.offer;
    return chances && this.ships(move) && !this.#isDepleted(unit)
      ? Math.max(0, byShare(chances, this.shareOf(move)))
      : undefined;
  }

  /**
   * @param {string} name Of a choice in a list.
   * @param {Move} move What it leads to.
   * @returns {string}
   */
  label(name, move) {
    const odds = move.offer.refusal ? undefined : this.odds(move);
    return odds === undefined ? name : say("with_chance", name, odds);
  }

  /**
   * @param {Move} move
   * @returns {string}
   */
  chance(move) {
    const { verb, star } = move.offer;
    const odds = this.odds(move);
    return odds === undefined ? "" : fill(verb.chance ?? "", star.name, odds);
  }

  /**
   * @param {Move} move
   * @returns {string}
   */
  departure(move) {
    const { unit, star, arrives, byLot } = move.offer;
    const ships = this.ships(move);
    if (!ships) return "";
    if (star === unit.place) return say("on_the_spot", ships);
    const sentences = [say("departure", star.name, ships, arrives)];
    if (byLot) sentences.push(say("by_lot"));
    if (this.#isDepleted(unit)) sentences.push(say("less_detachments"));
    return sentences.join(" ");
  }

  /**
   * @param {Move} move
   * @returns {string}
   */
  cautions(move) {
    const { cautions, chances, star } = move.offer;
    const war = this.offers.battlefields.get(star)?.war ?? "";
    const atWar = this.draft.texts.includes(war);
    const helpless = !!chances && byShare(chances, this.shareOf(move)) < 0;
    return cautions[2 * Number(atWar) + Number(helpless)] ?? "";
  }

  /**
   * @param {Move} move
   * @param {Order} [corrected]
   * @returns {string} Why it cannot be added, or "".
   */
  refusal(move, corrected) {
    const { offer } = move;
    const whole = { offer, percent: 100 };
    const empty = this.ships(whole) && !this.ships(move);
    return (
      offer.refusal ||
      this.draft.objection(this.orderOf(move), corrected) ||
      (empty && this.shares[this.shareOf(move)]?.ifEmpty) ||
      ""
    );
  }

  /**
   * @param {Move} move
   * @param {Offer} likeliest For its target. If fatigue forbids that one, the player is told.
   * @param {Order} [corrected]
   * @returns {HTMLElement[]} All that there is to say of a move before it is added.
   */
  adviceOn(move, likeliest, corrected) {
    const refusal = this.refusal(move, corrected);
    if (refusal) return [made("b", { className: "red" }, refusal)];
    const { star, chances } = move.offer;
    const field = chances && this.offers.battlefields.get(star);
    const replaced = [...this.draft.replacedBy(this.orderOf(move), corrected)]
      .filter(([, why]) => why)
      .map(([{ text }, why]) => say("replaces", text, why));
    const cautions = [likeliest.refusal, this.cautions(move), ...replaced];
    return [
      made("b", {}, this.chance(move)),
      made("span", {}, ` ${this.departure(move)} `),
      made("span", { className: "gold" }, `${cautions.join(" ")} `),
      made("span", { className: "faint" }, field?.opposition ?? ""),
    ];
  }

  /**
   * @param {Offer} offer
   * @param {Order} [corrected]
   * @returns {number} The share to start from, in percent.
   */
  suggestedShare(offer, corrected) {
    const open = this.shares
      .map(({ percent }) => ({ offer, percent }))
      .filter((move) => !this.refusal(move, corrected));
    const most = open.at(-1);
    if (!most) return 100;
    if (offer.verb.share === "least") return open[0].percent;
    // Another domain may have sent more ships since they were counted.
    const contested = offer.star.owner || offer.star.forces.some(isForeign);
    const best = Math.min(this.odds(most) ?? 0, SAFE_ENOUGH);
    const enough =
      best > 50 && open.find((move) => (this.odds(move) ?? 0) >= best);
    return offer.verb.share === "enough" && !contested && enough
      ? enough.percent
      : most.percent;
  }
}
