// Turns the page's proposals into buttons and lists that add their orders to the draft.

class Planner {
  /** @type {QuadTables} */
  tables = pageData("proposals");

  /**
   * @param {Composer} composer
   * @param {QuadShip[]} ships
   * @param {(proposal: QuadProposal) => void} onEdit
   */
  constructor({ draft, unfinished }, ships, onEdit) {
    this.draft = draft;
    this.ships = ships;
    this.plan = this.#planOf([]);
    draft.watch(() => (this.plan = this.#planOf(draft.texts)));
    draft.readers.push((text) => {
      const proposal = this.tables.proposals.find((each) => each.text === text);
      const advice = () => this.#objectionTo(text);
      const chance = () => this.#prospectOf(text);
      return proposal && { text, advice, chance, edit: () => onEdit(proposal) };
    });
    unfinished.push(() =>
      [...this.plan.verdicts]
        .filter(([, { objection }]) => objection)
        .map(([text, { objection }]) => say("will_not_run", text, objection))
        .join(" "),
    );
  }

  /**
   * @param {string[]} texts
   * @returns {Plan}
   */
  #planOf(texts) {
    return new Plan(this.tables, this.ships, texts);
  }

  /**
   * @param {string} text Of an order in the draft.
   * @returns {string}
   */
  #objectionTo(text) {
    const objection = this.plan.verdicts.get(text)?.objection;
    return objection ? `⚠ ${objection}` : "";
  }

  /**
   * @param {string} text Of an order in the draft.
   * @returns {string} Its chances, and the points that it brings or costs.
   */
  #prospectOf(text) {
    const verdict = this.plan.verdicts.get(text);
    return verdict?.objection ? "" : (verdict?.proposal.advice ?? "");
  }

  /**
   * @param {(proposal: QuadProposal) => boolean | undefined} wanted
   * @returns {Order[]} Those of the draft.
   */
  ordersThat(wanted) {
    return this.draft.orders.filter(({ text }) => {
      const verdict = this.plan.verdicts.get(text);
      return verdict && wanted(verdict.proposal);
    });
  }

  /**
   * Where a ship could fly, instead of the move that it may already have.
   * @param {number} number
   * @returns {{open: QuadProposal[], objection: string, present?: Order}}
   */
  movesOf(number) {
    /** @type {(proposal: QuadProposal) => boolean} */
    const isOwnMove = ({ kind, ships }) =>
      kind === "move" && ships?.[0] === number;
    const [present] = this.ordersThat(isOwnMove);
    const { texts, orders } = this.draft;
    const isFixed = !present || this.plan.ships.get(number)?.isSpent;
    const before = isFixed
      ? this.plan
      : this.#planOf(texts.slice(0, orders.indexOf(present)));
    const taken = [...this.plan.ships.values()].map(({ cell }) => cell);
    const moves = this.tables.proposals.filter(isOwnMove);
    const open = moves.filter(
      (move) => !before.objection(move) && !taken.includes(move.to ?? ""),
    );
    const objection =
      open.length || !moves.length ? "" : before.objection(moves[0]);
    return { open, objection, present };
  }

  /**
   * @param {Order} order
   * @returns {HTMLElement}
   */
  #orderRow(order) {
    const remove = buttonFor(say("remove"), () => this.draft.remove(order));
    const words = made("span", {}, made("code", {}, order.text), " ");
    words.append(
      made(
        "small",
        {},
        this.#objectionTo(order.text) + this.#prospectOf(order.text),
      ),
    );
    return made("div", { className: "proposal ordered" }, remove, words);
  }

  /**
   * @param {QuadProposal} proposal
   * @returns {HTMLElement}
   */
  #proposalRow(proposal) {
    const objection = this.plan.objection(proposal);
    const button = buttonFor(proposal.label ?? proposal.text, () =>
      this.draft.put(proposal.text),
    );
    button.disabled = objection !== "";
    const words = made("small", {}, objection || (proposal.advice ?? ""));
    return made("div", { className: "proposal" }, button, words);
  }

  /**
   * The orders already given, then those that could be, from where the ships will be.
   * @param {(proposal: QuadProposal) => boolean | undefined} wanted
   * @returns {HTMLElement[]}
   */
  rowsFor(wanted) {
    const { plan } = this;
    const open = this.tables.proposals.filter(
      (proposal) =>
        proposal.kind !== "move" &&
        wanted(proposal) &&
        !plan.verdicts.has(proposal.text) &&
        plan.isInPlace(proposal) &&
        !proposal.ships?.some((number) => plan.ships.get(number)?.isSpent),
    );
    return [
      ...this.ordersThat(wanted).map((order) => this.#orderRow(order)),
      ...open.map((proposal) => this.#proposalRow(proposal)),
    ];
  }

  /** @returns {string} */
  get summary() {
    const { choices, used, limits } = this.plan;
    if (choices.phase === "skip") return say("not_in_skip");
    const [most] = limits.logistics;
    return say("logistics_left", most - used.logistics, most);
  }
}
