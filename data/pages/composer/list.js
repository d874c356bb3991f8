// The list of the orders composed, and the notice that offers to undo a loss.

/**
 * Opens the folds around a control, and goes to it.
 * @param {HTMLElement} control
 */
function bringUp(control) {
  control.closest("details")?.setAttribute("open", "");
  control.scrollIntoView({ block: "center" });
  control.focus({ preventScroll: true });
}

/**
 * @param {string} label
 * @param {() => void} act
 * @returns {HTMLButtonElement} One that ignores the second half of a double click, which lands on
 *   whatever has taken its place.
 */
function buttonFor(label, act) {
  return made(
    "button",
    { onclick: ({ detail }) => detail < 2 && act() },
    label,
  );
}

/**
 * @param {Draft} draft
 * @param {(order: Order) => void} editAsText
 */
function connectList(draft, editAsText) {
  const list = element("#draft", HTMLElement);
  /**
   * @param {Order} order
   * @param {number} index
   */
  const itemOf = (order, index) => {
    const remove = () => {
      draft.remove(order);
      const next = list.children[index] ?? list.lastElementChild;
      const stop = next?.querySelector("button") ?? list;
      stop.focus({ preventScroll: true });
    };
    return made(
      "li",
      {},
      made("code", {}, order.text),
      buttonFor(say("edit"), order.edit ?? (() => editAsText(order))),
      buttonFor(say("remove"), remove),
      made("small"),
    );
  };
  const showRemarks = () =>
    list.querySelectorAll("small").forEach((note, index) => {
      const { chance, advice, verdict } = draft.orders[index];
      const remark = verdict ? verdict.remark : advice?.();
      const lead = verdict?.refusal ? say("refused") : chance?.();
      note.textContent = [lead, remark].filter(Boolean).join(" ");
      note.className = verdict?.refusal ? "red" : "faint";
    });
  draft.addEventListener("judged", showRemarks);
  draft.watch(() => {
    list.replaceChildren(...draft.orders.map(itemOf));
    showRemarks();
    element("#no-orders", HTMLElement).hidden = draft.orders.length > 0;
  });
}

/** @param {Draft} draft */
function connectUndo(draft) {
  const notice = element("#notice", HTMLElement);
  const close = made("button", { ariaLabel: say("close") }, "×");
  close.addEventListener("click", () => notice.replaceChildren());
  draft.watch(() => {
    const loss = draft.losses.at(-1);
    const undo = buttonFor(say("undo"), () => draft.undo());
    if (loss) notice.replaceChildren(made("p", {}, loss.notice), undo, close);
    else notice.replaceChildren();
  });
}
