// The form that makes an offer. src/quadrant/report/html/deal_form.c writes its tables.

/**
 * @typedef {[typed: string, words: string, sort: string]} Good A side holds one of each sort.
 * @typedef {{name: string, opening: string, given: Good[], asked: Good[]}} DealPartner
 */

/**
 * One side of a deal: a list for each sort of goods that has several, and a box for the others.
 * @param {string} title
 * @param {Good[]} goods
 * @returns {HTMLFieldSetElement}
 */
function dealSide(title, goods) {
  const sorts = [...new Set(goods.map(([, , sort]) => sort))];
  const fields = sorts.map((name) => {
    const options = goods.filter(([, , sort]) => sort === name);
    if (options.length === 1) {
      const [[value, words]] = options;
      const box = made("input", { type: "checkbox", className: name, value });
      return made("label", {}, box, ` ${words}`);
    }
    const choices = options.map(([typed, words]) => new Option(words, typed));
    const none = new Option(say(`no_${name}`), "");
    return made(
      "select",
      { className: name, ariaLabel: say(`deal_${name}`) },
      none,
      ...choices,
    );
  });
  return made("fieldset", {}, made("legend", {}, title), ...fields);
}

/**
 * @param {HTMLFieldSetElement} side
 * @returns {(HTMLInputElement | HTMLSelectElement)[]}
 */
function chosenGoods(side) {
  return [
    ...[...side.querySelectorAll("select")].filter(({ value }) => value),
    ...[...side.querySelectorAll("input")].filter(({ checked }) => checked),
  ];
}

/** @param {Composer} composer */
function connectDeals({ draft, unfinished }) {
  /** @type {{between: string, partners: DealPartner[]}} */
  const { between, partners } = pageData("deal-data");
  const partner = made(
    "select",
    {},
    ...partners.map(({ name }) => new Option(name)),
  );
  const sides = made("div");
  const status = made("p", { className: "red", role: "status" });
  const chosen = () => [...sides.querySelectorAll("fieldset")].map(chosenGoods);

  const reset = () => {
    const { given, asked } = partners[partner.selectedIndex];
    sides.replaceChildren(
      dealSide(say("you_give"), given),
      dealSide(say("you_ask"), asked),
    );
    status.textContent = "";
  };
  const add = () => {
    const both = chosen();
    const isGift =
      both.some((side) => side.length === 0) ||
      both.every((side) =>
        side.some(({ className }) => className === "points"),
      );
    status.textContent = isGift ? say("no_gifts") : "";
    if (isGift) return;
    const [given, asked] = both.map((side) =>
      side.map(({ value }) => value).join(", "),
    );
    draft.put(
      `${partners[partner.selectedIndex].opening} ${given} ${between} ${asked}`,
    );
    reset();
  };

  partner.addEventListener("change", reset);
  element("#deal", HTMLElement).append(
    made("label", { className: "choice" }, say("partner"), partner),
    sides,
    buttonFor(say("add"), add),
    status,
  );
  draft.readers.push((text) => {
    const to = partners.find(({ opening }) => text.startsWith(`${opening} `));
    return to && { text, slots: { [to.opening]: say("one_offer") } };
  });
  unfinished.push(() => (chosen().flat().length ? say("deal_not_added") : ""));
  reset();
}
