// The lists that composer_open_choice writes: each option's value is a whole order, or "".

/**
 * @param {Draft} draft
 * @param {HTMLSelectElement} select Its name is the slot that its orders hold.
 */
function connectChoice(draft, select) {
  draft.readers.push((text) => {
    const option = [...select.options].find(({ value }) => value === text);
    if (!option) return undefined;
    const { group, why = "" } = option.dataset;
    return {
      text,
      slots: { [select.name]: "", ...(group && { [group]: why }) },
      advice: () => option.dataset.advice ?? "",
      edit: () => bringUp(select),
    };
  });
  select.addEventListener("change", () => {
    if (select.value) draft.put(select.value);
    else draft.remove(draft.holding(select.name), false);
  });
  draft.watch(() => (select.value = draft.holding(select.name)?.text ?? ""));
}
