// The order block of a page that came as a file: the player copies it, or opens it as a mail.

/** @param {Composer} composer */
function connectBlock(composer) {
  const { draft, data } = composer;
  const block = element("#block", HTMLTextAreaElement);
  const password = element("#password", HTMLInputElement);
  const mail = element("#mail", HTMLAnchorElement);

  const show = () => {
    const opening = `${data.seat} ${password.value.trim() || say("password_hole")}`;
    const lines = [data.game, opening, data.turn, ...draft.texts, data.end];
    block.value = `${lines.join("\n")}\n`;
    block.rows = Math.min(20, block.value.split("\n").length);
    const address = encodeURIComponent(data.address).replace("%40", "@");
    const subject = encodeURIComponent(`${data.game}, ${data.turn}`);
    const body = encodeURIComponent(block.value.replaceAll("\n", "\r\n"));
    mail.href = `mailto:${address}?subject=${subject}&body=${body}`;
    composer.tell("");
  };
  draft.watch(show);
  password.addEventListener("input", show);
  composer.unfinished.push(() =>
    password.value.trim() ? "" : say("no_password"),
  );
  element("#copy", HTMLButtonElement).addEventListener("click", () => {
    if (!composer.isReady()) return;
    // Unlike the clipboard API, this works wherever a mail program opens the file.
    block.select();
    composer.tell(say(document.execCommand("copy") ? "copied" : "not_copied"));
  });
  mail.addEventListener("click", (event) => {
    if (!composer.isReady()) event.preventDefault();
  });
}
