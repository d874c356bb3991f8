// The orders composed so far. Only their texts are stored: the forms read the rest from them.

/**
 * What an order needs of the others comes with its reason, worded by the game's judge.
 * @typedef {object} Order
 * @property {string} text As the block will have it.
 * @property {Record<string, string>} [slots] It replaces whatever holds one of these. With "" for
 *   a reason, that is a plain correction and nothing is said.
 * @property {Cost[]} [costs]
 * @property {Bar[]} [bars]
 * @property {() => string} [chance] Shown under it in the list.
 * @property {() => string} [advice] Likewise, until there is a verdict.
 * @property {Verdict} [verdict] The judge's last, on a page that the game serves.
 * @property {() => void} [edit] Brings up its form. Without one, it is edited as text.
 *
 * @typedef {{of: string, amount: number, most: number, why: string}} Cost
 *   The orders together spend `most` at most of one thing, such as a quota.
 * @typedef {{slot: string, text: string, why: string}} Bar
 *   The order cannot stand while the slot holds that text, where "" is no order.
 * @typedef {(text: string) => Order | undefined} OrderReader Knows the texts of one form.
 */

/**
 * @param {string} text
 * @returns {string}
 */
function firstLine(text) {
  return text.split("\n")[0];
}

class Draft extends EventTarget {
  /** @type {Order[]} */
  orders = [];
  /** @type {OrderReader[]} */
  readers = [];
  /** @type {{orders: Order[], notice: string}[]} The last changes that took an order away. */
  losses = [];
  /** False where the browser refuses to store anything, as in some previews. */
  isKept = true;
  #key = "";
  /** @type {string[]} What the game holds, from which the draft started. */
  held = [];

  /** @returns {string[]} */
  get texts() {
    return this.orders.map(({ text }) => text);
  }

  /** @returns {boolean} Whether the game holds just these orders. */
  get isHeld() {
    return this.texts.join("\n") === this.held.join("\n");
  }

  /**
   * Takes up the stored draft, once every form has given its reader.
   * @param {string} key Names the game, the seat and the turn.
   * @param {string[]} held
   */
  open(key, held) {
    this.#key = key;
    this.held = held;
    const stored = this.#load();
    this.orders = (stored?.texts ?? held).map((text) => this.read(text));
    if (stored && stored.held.join("\n") !== held.join("\n") && !this.isHeld)
      this.#change(
        held.map((text) => this.read(text)),
        say("held_changed"),
      );
    else this.#announce();
    addEventListener("storage", (event) => {
      const other = event.key === key && this.#load();
      if (!other) return;
      this.held = other.held;
      this.orders = other.texts.map((text) => this.read(text));
      this.losses = [];
      this.#announce();
    });
  }

  /** @returns {{held: string[], texts: string[]} | null} */
  #load() {
    try {
      return JSON.parse(localStorage.getItem(this.#key) ?? "null");
    } catch {
      this.isKept = false;
      return null;
    }
  }

  #save() {
    const { held, texts } = this;
    try {
      if (this.isHeld) localStorage.removeItem(this.#key);
      else localStorage.setItem(this.#key, JSON.stringify({ held, texts }));
    } catch {
      this.isKept = false;
    }
    this.#announce();
  }

  #announce() {
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {Order[]} orders
   * @param {string} notice What is lost, or "".
   */
  #change(orders, notice) {
    this.losses = notice
      ? [...this.losses, { orders: this.orders, notice }]
      : [];
    this.orders = orders;
    this.#save();
  }

  /**
   * @param {string} text
   * @returns {Order}
   */
  read(text) {
    for (const reader of this.readers) {
      const order = reader(text);
      if (order) return order;
    }
    return { text };
  }

  /**
   * @param {string} slot
   * @param {Order[]} orders
   * @returns {Order | undefined}
   */
  holding(slot, orders = this.orders) {
    return orders.find(({ slots }) => slots && slot in slots);
  }

  /**
   * @param {string} of
   * @param {Order[]} orders
   * @returns {number}
   */
  spent(of, orders = this.orders) {
    return orders
      .flatMap(({ costs }) => costs ?? [])
      .reduce((sum, cost) => sum + (cost.of === of ? cost.amount : 0), 0);
  }

  /**
   * @param {Order} order
   * @param {Order} [corrected]
   * @returns {Map<Order, string>} Those that it would replace, and why.
   */
  replacedBy(order, corrected) {
    const replaced = new Map();
    for (const [slot, why] of Object.entries(order.slots ?? {})) {
      const holder = this.holding(slot);
      if (holder) replaced.set(holder, holder.text === order.text ? "" : why);
    }
    return corrected ? replaced.set(corrected, "") : replaced;
  }

  /**
   * @param {Order} order
   * @param {Order[]} orders
   * @returns {string | undefined}
   */
  #barred({ bars }, orders) {
    return bars?.find(
      ({ slot, text }) => (this.holding(slot, orders)?.text ?? "") === text,
    )?.why;
  }

  /**
   * @param {Order} order
   * @param {Order} [corrected] The one that it is to stand for.
   * @returns {string | undefined} Why the rest of the draft leaves no room for it.
   */
  objection(order, corrected) {
    const replaced = this.replacedBy(order, corrected);
    const others = this.orders.filter((other) => !replaced.has(other));
    const excess = order.costs?.find(
      ({ of, amount, most }) => this.spent(of, others) + amount > most,
    );
    return this.#barred(order, others) ?? excess?.why;
  }

  /**
   * Makes a change, and drops what can then no longer stand.
   * @param {Order[]} orders
   * @param {Map<Order, string>} lost Those already left out, and why.
   * @param {string[]} notices
   */
  #settle(orders, lost, notices = []) {
    for (const order of orders) {
      const why = this.#barred(order, orders);
      if (why) lost.set(order, why);
    }
    for (const [{ text }, why] of lost)
      if (why) notices.push(say("dropped", firstLine(text), why));
    this.#change(
      orders.filter((order) => !lost.has(order)),
      notices.join(" "),
    );
  }

  /**
   * Adds an order, in the place of the one that it corrects or replaces.
   * @param {string} text
   * @param {Order} [corrected]
   */
  put(text, corrected) {
    const order = this.read(text);
    const replaced = this.replacedBy(order, corrected);
    const place = this.orders.findIndex((other) => replaced.has(other));
    const orders = this.orders.filter((other) => !replaced.has(other));
    orders.splice(place < 0 ? orders.length : place, 0, order);
    this.#settle(orders, replaced);
  }

  /**
   * @param {Order | undefined} order
   * @param {boolean} tells False where the player has just emptied its form.
   */
  remove(order, tells = true) {
    if (!order) return;
    this.#settle(
      this.orders.filter((other) => other !== order),
      new Map(),
      tells ? [say("removed", firstLine(order.text))] : [],
    );
  }

  undo() {
    this.orders = this.losses.pop()?.orders ?? this.orders;
    this.#save();
  }

  /** @param {string[]} texts What the game holds from now on. */
  markHeld(texts) {
    this.held = texts;
    this.#save();
  }

  /** @param {() => void} show Called when the draft opens, and after each change. */
  watch(show) {
    this.addEventListener("change", show);
  }
}
