// The forms for directives, budgets, pacts and messages.

/**
 * @param {Draft} draft
 * @param {HTMLSelectElement} select Its options' values are orders, but for one that is empty.
 * @param {string} slot
 */
function connectChoice(draft, select, slot) {
  select.addEventListener("change", () => {
    const { group } = select.selectedOptions[0].dataset;
    if (select.value)
      draft.add({ text: select.value, slots: group ? [slot, group] : [slot] });
    else draft.remove(draft.holding(slot));
  });
  draft.watch(() => (select.value = draft.holding(slot)?.text ?? ""));
}

/**
 * Drops the moves that were listed only under another directive than their fleet now has.
 * @param {Draft} draft
 */
function dropForbiddenMoves(draft) {
  const forbidden = draft.entries.find(
    ({ move }) => move && !fleetAllows(units[move.unit], move),
  );
  if (forbidden) draft.remove(forbidden);
}

/**
 * @param {Draft} draft
 * @param {HTMLFieldSetElement} form
 */
function connectBudget(draft, form) {
  const scope = element("select", HTMLSelectElement, form);
  const total = element("output", HTMLOutputElement, form);
  const lines = [...form.querySelectorAll("input")];
  const [add, reset] = form.querySelectorAll("button");

  const showTotal = () => {
    const sum = lines.reduce((sum, line) => sum + Number(line.value), 0);
    total.value = say("total", sum);
    add.disabled = sum !== 100 || lines.some((line) => !line.checkValidity());
    total.className = add.disabled ? "red" : "faint";
  };
  const showScope = () => {
    const { dataset } = scope.selectedOptions[0];
    dataset.shares
      ?.split(" ")
      .forEach((share, index) => (lines[index].value = share));
    reset.hidden = !dataset.reset;
    showTotal();
  };
  form.addEventListener("input", showTotal);
  scope.addEventListener("change", showScope);
  add.addEventListener("click", () => {
    const shares = lines
      .filter((line) => line.valueAsNumber > 0)
      .map((line) => `${line.name} ${line.valueAsNumber}`);
    draft.add({
      text: [scope.value, ...shares].join(" "),
      slots: [scope.value],
    });
  });
  reset.addEventListener("click", () =>
    draft.add({
      text: scope.selectedOptions[0].dataset.reset ?? "",
      slots: [scope.value],
    }),
  );
  showScope();
}

/** @param {Draft} draft */
function connectLetter(draft) {
  const recipient = element("#recipient", HTMLSelectElement);
  const message = element("#message", HTMLTextAreaElement);
  element("#post", HTMLButtonElement).addEventListener("click", () => {
    const text = message.value.trim();
    if (!text || !recipient.value) return;
    draft.add({
      text: [recipient.value, text, message.dataset.end].join("\n"),
      slots: [],
    });
    message.value = "";
  });
}

/** @param {Draft} draft */
function connectForms(draft) {
  const orders = element("#orders", HTMLElement);
  orders.querySelectorAll("select").forEach((select, index) => {
    if (select.matches(".choice > *"))
      connectChoice(draft, select, `choice ${index}`);
  });
  draft.watch(() => dropForbiddenMoves(draft));
  for (const form of orders.querySelectorAll("fieldset"))
    connectBudget(draft, form);
  if (orders.querySelector("#letter")) connectLetter(draft);
  orders.hidden = false;
}
