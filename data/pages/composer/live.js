// A page that the game serves: its judge checks the draft, and Send hands the orders in.

/**
 * @typedef {{line: number, order: string, refusal: ?string, remark: ?string}} Verdict
 * @typedef {{verdicts: Verdict[], forecast?: ?string, receipt?: ?string}} Reply
 */

/** In milliseconds: typing a letter asks for one check, and not one a key. */
const CHECK_DELAY = 400;

/**
 * The page holds no link of its own, so that a saved copy gives none away.
 * @param {"check" | "orders"} request
 * @param {number} turn
 * @param {Order[]} orders
 * @returns {Promise<Reply>} Rejected with words for the player.
 */
async function post(request, turn, orders) {
  const link = location.pathname.replace(/\/$/, "");
  // The draft starts from the orders held, so an empty one withdraws them.
  const response = await fetch(`${link}/${request}?turn=${turn}&withdraw=yes`, {
    method: "POST",
    body: orders.map(({ text }) => `${text}\n`).join(""),
  }).catch(() => undefined);
  const reply = await response?.json().catch(() => undefined);
  if (response?.ok && reply) return reply;
  throw new Error(reply?.error ?? say("no_answer"));
}

/** The width at which the game wraps its plain text. */
const TEXT_COLUMNS = 78;

/**
 * @param {string} text Wrapped for a mail, which would wrap a second time in a narrower box.
 * @returns {HTMLElement[]} Its paragraphs, whole again, and indented as they were.
 */
function paragraphsOf(text) {
  /** @type {{indent: number, words: string}[]} */
  const paragraphs = [];
  let room = Infinity;
  for (const line of text.split("\n").filter(Boolean)) {
    const words = line.trim();
    const indent = line.indexOf(words);
    const last = paragraphs.at(-1);
    const hangs =
      last &&
      indent ===
        last.indent + (last.indent || last.words.startsWith("- ") ? 2 : 0);
    if (hangs && !words.startsWith("- ") && words.split(" ")[0].length >= room)
      last.words += ` ${words}`;
    else paragraphs.push({ indent, words });
    room = TEXT_COLUMNS - line.length;
  }
  return paragraphs.map(({ indent, words }) => {
    const paragraph = made("p", {}, words);
    paragraph.style.marginLeft = `${indent}ch`;
    return paragraph;
  });
}

class LiveGame {
  #timer = 0;
  /** @type {Order[] | undefined} The draft on which the judge last spoke. */
  #judged;
  #isSending = false;

  /**
   * @param {Composer} composer
   * @param {LiveData} live
   */
  constructor(composer, live) {
    const { draft } = composer;
    this.composer = composer;
    this.live = live;
    draft.watch(() => this.#changed());
    element("#send", HTMLElement).addEventListener("click", ({ detail }) => {
      if (detail < 2) this.#handIn();
    });
    addEventListener("beforeunload", (event) => {
      if (!live.solo && !draft.isHeld) event.preventDefault();
    });
    composer.unfinished.push(() =>
      draft.orders
        .filter(({ verdict }) => verdict?.refusal)
        .map(({ text }) => say("will_be_refused", firstLine(text)))
        .join(" "),
    );
  }

  #changed() {
    const { composer, live } = this;
    const { draft } = composer;
    const state = live.hasHeld ? "held" : "none_held";
    const held = element("#held", HTMLElement);
    held.textContent = live.solo ? "" : say(draft.isHeld ? state : "not_sent");
    held.className = draft.isHeld ? "" : "gold";
    if (this.#judged === draft.orders) return;
    composer.tell("");
    element("#receipt", HTMLElement).hidden = true;
    element("#forecast", HTMLElement).ariaBusy = "true";
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(), CHECK_DELAY);
  }

  async #check() {
    const { draft } = this.composer;
    const { orders } = draft;
    clearTimeout(this.#timer);
    try {
      this.#show(orders, await post("check", this.live.turn, orders));
    } catch (error) {
      if (orders !== draft.orders || !(error instanceof Error)) return;
      this.#show(orders, { verdicts: [] });
      this.composer.tell(`${say("not_checked")} ${error.message}`);
    }
  }

  /**
   * @param {Order[]} orders Unless they are still the draft, the reply has come too late.
   * @param {Reply} reply
   */
  #show(orders, { verdicts, forecast }) {
    const { draft } = this.composer;
    if (orders !== draft.orders) return;
    let first = 1;
    for (const order of orders) {
      order.verdict = verdicts.find(({ line }) => line === first);
      first += order.text.split("\n").length;
    }
    const box = element("#forecast", HTMLElement);
    box.replaceChildren(...paragraphsOf(forecast ?? ""));
    box.ariaBusy = "false";
    this.#judged = orders;
    draft.dispatchEvent(new Event("judged"));
  }

  async #handIn() {
    if (this.#isSending) return;
    this.#isSending = true;
    if (this.#judged !== this.composer.draft.orders) await this.#check();
    if (this.composer.isReady()) await this.#post();
    else this.#isSending = false;
  }

  async #post() {
    const { composer, live } = this;
    const { orders, texts } = composer.draft;
    composer.tell(say("sending"));
    try {
      const reply = await post("orders", live.turn, orders);
      live.hasHeld = true;
      composer.draft.markHeld(texts);
      if (live.solo) {
        // A new visit starts at the top, where a reload would keep the scroll.
        location.replace(location.pathname);
        return;
      }
      this.#show(orders, reply);
      composer.tell("");
      const receipt = element("#receipt", HTMLElement);
      receipt.textContent = reply.receipt ?? say("held");
      receipt.hidden = false;
      bringUp(receipt);
    } catch (error) {
      if (error instanceof Error)
        composer.tell(`${say("send_failed")} ${error.message}`, true);
    }
    this.#isSending = false;
  }
}
