// The composer that both games share. A game makes one, gives it its forms, then starts it.

/**
 * @typedef {object} ComposerData What src/render/composer.c writes.
 * @property {string} key Under which the draft is stored.
 * @property {string} game The lines of the block's frame: these four.
 * @property {string} seat
 * @property {string} turn
 * @property {string} end
 * @property {string} address
 * @property {string} endOfLetter
 * @property {string[]} letterKeywords Those that can end a letter, in every language.
 * @property {string[]} frameKeywords Those that start no order of one line.
 * @property {LiveData} [live] Where the game serves the page.
 *
 * @typedef {{turn: number, solo: boolean, hasHeld: boolean, held: string[]}} LiveData
 */

class Composer {
  /** @type {ComposerData} */
  data = pageData("composer-data");
  draft = new Draft();
  /** @type {(() => string)[]} Each says what its form holds that the draft lacks, or gives "". */
  unfinished = [];
  #status = element("#status", HTMLElement);

  start() {
    const { draft, data } = this;
    const section = element("#orders", HTMLElement);
    for (const select of section.querySelectorAll("select"))
      if (select.name) connectChoice(draft, select);
    if (section.querySelector("#message")) connectLetters(draft, data);
    connectList(draft, connectTyping(this));
    connectUndo(draft);
    if (data.live) new LiveGame(this, data.live);
    else connectBlock(this);
    draft.watch(
      () => (element("#not-kept", HTMLElement).hidden = draft.isKept),
    );
    section.hidden = false;
    draft.open(data.key, data.live?.held ?? []);
  }

  /**
   * @param {string} text Shown beside the button that hands the orders in.
   * @param {boolean} warns
   */
  tell(text, warns = false) {
    this.#status.textContent = text;
    this.#status.className = warns ? "red" : "";
    if (warns) this.#status.scrollIntoView({ block: "nearest" });
  }

  /** @returns {boolean} Whether nothing is left out, or the player has just been told what is. */
  isReady() {
    const gaps = this.unfinished.map((gap) => gap()).filter(Boolean);
    const warning = [...gaps, say("press_again")].join(" ");
    if (gaps.length === 0 || this.#status.textContent === warning) return true;
    this.tell(warning, true);
    return false;
  }
}
