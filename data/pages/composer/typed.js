// An order typed by hand, for what no form offers.

/**
 * @param {Composer} composer
 * @returns {(order: Order) => void} Brings up an order to correct.
 */
function connectTyping({ draft, data, unfinished }) {
  const field = element("#typed", HTMLInputElement);
  /** @type {Order | undefined} */
  let corrected;

  const add = () => {
    const text = field.value.trim();
    const framing = startsWithKeyword(text, data.frameKeywords);
    field.setCustomValidity(framing ? say("not_an_order") : "");
    if (!text || !field.reportValidity()) return;
    draft.put(text, corrected);
    field.value = "";
    corrected = undefined;
  };
  field.addEventListener("keydown", ({ key }) => key === "Enter" && add());
  field.addEventListener("input", () => field.setCustomValidity(""));
  element("#add-typed", HTMLElement).addEventListener("click", add);
  unfinished.push(() => {
    const text = field.value.trim();
    return text && text !== corrected?.text ? say("not_added", text) : "";
  });
  return (order) => {
    corrected = order;
    field.value = order.text;
    bringUp(field);
  };
}
