// The orders composed so far, and the block that they make.

/**
 * @typedef {object} Entry
 * @property {string} text
 * @property {string[]} slots An entry replaces those that hold one of its slots.
 * @property {{unit: number, target: number, share: number, directives: number}} [move]
 */

class Draft extends EventTarget {
  /** @type {Entry[]} */
  entries = [];
  /** Tells this report from another that is opened at the same address. */
  #report = `${document.title} ${source.text.length}`;

  constructor() {
    super();
    // The tab's history survives a reload, and no other page can read it.
    if (history.state?.report === this.#report)
      this.entries = history.state.entries;
    addEventListener("hashchange", () => this.#set(this.entries));
  }

  /** @param {Entry[]} entries */
  #set(entries) {
    this.entries = entries;
    history.replaceState({ report: this.#report, entries }, "");
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Entry} entry */
  add(entry) {
    const kept = this.entries.filter(
      ({ slots }) => !slots.some((s) => entry.slots.includes(s)),
    );
    this.#set([...kept, entry]);
  }

  /** @param {Entry | undefined} entry */
  remove(entry) {
    this.#set(this.entries.filter((other) => other !== entry));
  }

  /**
   * @param {string} slot
   * @returns {Entry | undefined}
   */
  holding(slot) {
    return this.entries.find(({ slots }) => slots.includes(slot));
  }

  /** @param {() => void} show Called now, and after each change. */
  watch(show) {
    this.addEventListener("change", show);
    show();
  }
}

/**
 * @param {Draft} draft
 * @param {Entry} entry
 * @returns {HTMLLIElement}
 */
function entryItem(draft, entry) {
  const item = document.createElement("li");
  const text = document.createElement("code");
  const remove = document.createElement("button");
  text.textContent = entry.text;
  remove.textContent = say("remove");
  remove.addEventListener("click", () => draft.remove(entry));
  item.append(text, remove);
  return item;
}

/** @param {Draft} draft */
function connectBlock(draft) {
  const block = element("#block", HTMLTextAreaElement);
  const password = element("#password", HTMLInputElement);
  const mail = element("#mail", HTMLAnchorElement);
  const copied = element("#copied", HTMLElement);
  const { game = "", domain, turn, end } = block.dataset;

  const show = () => {
    const opening = `${domain} ${password.value.trim() || say("password")}`;
    const orders = draft.entries.map(({ text }) => text);
    block.value = [game, opening, turn, ...orders, end, ""].join("\n");
    block.rows = Math.min(20, block.value.split("\n").length);
    const address = encodeURIComponent(mail.dataset.address ?? "").replace(
      "%40",
      "@",
    );
    const subject = encodeURIComponent(`${game}, ${turn}`);
    const body = encodeURIComponent(block.value.replaceAll("\n", "\r\n"));
    mail.href = `mailto:${address}?subject=${subject}&body=${body}`;
    copied.textContent = "";
    element("#draft", HTMLElement).replaceChildren(
      ...draft.entries.map((entry) => entryItem(draft, entry)),
    );
  };
  draft.watch(show);
  password.addEventListener("input", show);
  element("#copy", HTMLButtonElement).addEventListener("click", () => {
    // Unlike the clipboard API, this works wherever a mail program opens the file.
    block.select();
    if (document.execCommand("copy")) copied.textContent = say("copied");
  });
}
