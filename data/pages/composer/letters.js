// A letter to each recipient, which is in the draft from its first character.

/**
 * @param {string} line
 * @param {string[]} keywords
 * @returns {boolean} Whether it starts with one, as the host would read it.
 */
function startsWithKeyword(line, keywords) {
  /** @param {string} text */
  const words = (text) =>
    `${folded(text)
      .replace(/\P{L}+/gu, " ")
      .trim()} `;
  return keywords.some((keyword) => words(line).startsWith(words(keyword)));
}

/**
 * @param {Draft} draft
 * @param {ComposerData} data
 */
function connectLetters(draft, { endOfLetter, letterKeywords }) {
  const recipient = element("#recipient", HTMLSelectElement);
  const message = element("#message", HTMLTextAreaElement);

  /** @param {string} line In quotes, if it could be taken for the letter's end. */
  const harmless = (line) =>
    startsWithKeyword(line, letterKeywords) ? `"${line}"` : line;
  const written = () => {
    const lines = message.value.trim().split("\n").map(harmless);
    return message.value.trim()
      ? [recipient.value, ...lines, endOfLetter].join("\n")
      : undefined;
  };
  const show = () => {
    const text = draft.holding(recipient.value)?.text;
    if (text !== written())
      message.value = text?.split("\n").slice(1, -1).join("\n") ?? "";
  };

  draft.readers.push((text) => {
    const opening = firstLine(text);
    if (![...recipient.options].some(({ value }) => value === opening))
      return undefined;
    const edit = () => {
      recipient.value = opening;
      show();
      bringUp(message);
    };
    return { text, slots: { [opening]: "" }, edit };
  });
  message.addEventListener("input", () => {
    const text = written();
    if (text) draft.put(text);
    else draft.remove(draft.holding(recipient.value), false);
  });
  recipient.addEventListener("change", show);
  draft.watch(show);
}
