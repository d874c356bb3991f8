// The forms for budgets. One is in the draft as soon as its lines total 100.

class BudgetForm {
  /** @type {Map<HTMLOptionElement, string[]>} By scope, what was typed and is no budget yet. */
  #unfinished = new Map();

  /**
   * @param {Composer} composer
   * @param {HTMLFieldSetElement} form Each option of its list is a scope, such as a sector. The
   *   option's value starts its order, and its data-shares are those in force.
   */
  constructor({ draft, unfinished }, form) {
    this.draft = draft;
    this.scopes = element("select", HTMLSelectElement, form);
    this.total = element("output", HTMLOutputElement, form);
    this.reset = element("button", HTMLButtonElement, form);
    this.lines = [...form.querySelectorAll("input")];

    draft.readers.push((text) => this.#read(text));
    draft.watch(() => this.#show());
    this.scopes.addEventListener("change", () => this.#show());
    for (const line of this.lines)
      line.addEventListener("input", () => this.#write());
    this.reset.addEventListener("click", () => {
      this.#unfinished.delete(this.#scope);
      draft.put(this.#scope.dataset.reset ?? "");
    });
    const title = element("legend", HTMLElement, form).textContent;
    unfinished.push(() =>
      this.#unfinished.size > 0 ? say("budget_unfinished", title) : "",
    );
  }

  /** @returns {HTMLOptionElement} */
  get #scope() {
    return this.scopes.selectedOptions[0];
  }

  /**
   * @param {string} text
   * @returns {Order | undefined}
   */
  #read(text) {
    const scope = [...this.scopes.options].find(({ value }) =>
      text.startsWith(`${value} `),
    );
    if (!scope) return undefined;
    const edit = () => {
      scope.selected = true;
      this.#show();
      bringUp(this.lines[0]);
    };
    return { text, slots: { [scope.value]: "" }, edit };
  }

  /**
   * @param {HTMLOptionElement} scope
   * @returns {number[] | undefined} The shares that the draft orders there.
   */
  #ordered({ value, dataset }) {
    const text = this.draft.holding(value)?.text;
    if (!text) return undefined;
    if (text === dataset.reset) return this.#shares(this.scopes.options[0]);
    const words = text.slice(value.length).split(" ");
    return this.lines.map(({ name }) => Number(words[words.indexOf(name) + 1]));
  }

  /**
   * @param {HTMLOptionElement} scope
   * @returns {number[]} Those that apply there without an order of its own.
   */
  #inForce(scope) {
    const [domain] = this.scopes.options;
    if (scope !== domain && !scope.dataset.reset) return this.#shares(domain);
    return (scope.dataset.shares ?? "").split(" ").map(Number);
  }

  /**
   * @param {HTMLOptionElement} scope
   * @returns {number[]}
   */
  #shares(scope) {
    return this.#ordered(scope) ?? this.#inForce(scope);
  }

  /** @returns {number[]} */
  get #typed() {
    return this.lines.map(({ value }) => Number(value));
  }

  /** @returns {number} */
  get #sum() {
    return this.#typed.reduce((sum, share) => sum + share);
  }

  #write() {
    const scope = this.#scope;
    if (this.#sum !== 100 || this.lines.some((line) => !line.validity.valid)) {
      this.#unfinished.set(
        scope,
        this.lines.map(({ value }) => value),
      );
      this.#showTotal();
      return;
    }
    this.#unfinished.delete(scope);
    const shares = this.#typed.flatMap((share, index) =>
      share ? [this.lines[index].name, share] : [],
    );
    if (this.#typed.join() === this.#inForce(scope).join())
      this.draft.remove(this.draft.holding(scope.value), false);
    else this.draft.put([scope.value, ...shares].join(" "));
    this.#showTotal();
  }

  #showTotal() {
    const unfinished = this.#unfinished.has(this.#scope);
    const state = this.#ordered(this.#scope)
      ? "budget_ordered"
      : "budget_in_force";
    this.total.value = unfinished ? say("total", this.#sum) : say(state);
    this.total.className = unfinished ? "red" : "faint";
  }

  #show() {
    const scope = this.#scope;
    const shares = this.#unfinished.get(scope) ?? this.#shares(scope);
    this.lines.forEach((line, index) => {
      if (line !== document.activeElement) line.value = `${shares[index]}`;
    });
    this.reset.hidden = !scope.dataset.reset;
    this.#showTotal();
  }
}
