// Ties the map, the stars' cards, the tables and the composer together.

const PICK_RADIUS = 24;

element("#panel", HTMLElement).hidden = false;
const canvas = element("#map", HTMLCanvasElement);
let frame = 0;
const camera = new Camera(canvas, stars, repaint, pickSpot);
const offers = document.querySelector("#offers") ? new Offers() : undefined;
const moveBar = offers && startComposer(offers);

function repaint() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => paintMap(camera));
}

/**
 * @param {Offers} offers
 * @returns {MoveBar}
 */
function startComposer(offers) {
  const composer = new Composer();
  const bar = new MoveBar(composer, offers, {
    take: frameUnit,
    aim: showTarget,
  });
  for (const form of document.querySelectorAll("fieldset"))
    new BudgetForm(composer, form);
  composer.start();
  return bar;
}

/**
 * @param {Element} box
 * @returns {boolean}
 */
function isInView(box) {
  const { top, bottom } = box.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** @param {Element} box A table's frame, which scrolls to the row of the star picked. */
function revealPicked(box) {
  const row = box.querySelector(".picked");
  if (row instanceof HTMLElement)
    box.scrollTop = row.offsetTop - box.clientHeight / 2;
}

/** @param {Star} star */
function markLines(star) {
  for (const tied of document.querySelectorAll(".picked"))
    tied.classList.remove("picked");
  for (const tied of document.querySelectorAll(
    `[data-place="${star.index}"]`,
  )) {
    tied.classList.add("picked");
    const box = tied.closest(".scroll");
    if (box && isInView(box) && !box.matches(":hover, :focus-within"))
      revealPicked(box);
  }
}

/**
 * @param {Star} star
 * @param {Unit} [former] The unit that was in hand, which the player may have meant to send here.
 */
function showStar(star, former) {
  const buttons = (offers?.unitsAt(star) ?? []).map((unit) => {
    const onclick = () => {
      moveBar?.take(unit);
      showStar(star);
      moveBar?.focus();
    };
    return made(
      "button",
      { onclick, ariaPressed: `${unit === moveBar?.unit}` },
      unit.id,
    );
  });
  const origin = scene.star;
  if (
    former &&
    origin &&
    former.offers().some(({ target }) => starsOf(target).includes(star))
  ) {
    const onclick = () => {
      moveBar?.take(former);
      showStar(origin);
      aimAt(star);
      moveBar?.focus();
    };
    buttons.push(made("button", { onclick }, say("send_here", former.id)));
  }
  scene.star = star;
  element("#card", HTMLElement).replaceChildren(
    ...cardOf(star, made("div", { className: "units" }, ...buttons)),
  );
  if (offers) showTarget(undefined);
  markLines(star);
  repaint();
}

/** @param {Star | undefined} star */
function showTarget(star) {
  element("#target-card", HTMLElement).replaceChildren(
    ...(star ? cardOf(star) : []),
  );
  if (star) markLines(star);
}

/** @param {Star} star */
function aimAt(star) {
  moveBar?.aim(star);
  showTarget(star);
}

/** @param {Unit} unit */
function frameUnit({ place }) {
  const side = Math.min(canvas.clientWidth, canvas.clientHeight);
  camera.lookAt(place, side / (2 * figures.range + 2));
  showStar(nearest(starsOf(place), place));
}

/**
 * The unit in hand is always one of the star whose card is shown. An own star's detachment
 * therefore comes into hand, and any other star is a target.
 * @param {Star} star
 */
function pickStar(star) {
  const former = moveBar?.unit;
  const detachment = offers?.unitsAt(star).find(({ squadron }) => !squadron);
  if (former && !(detachment && star.side === Side.OWN)) {
    aimAt(star);
    return;
  }
  moveBar?.take(detachment);
  showStar(star, star === scene.star ? undefined : former);
}

function dropUnit() {
  moveBar?.take(undefined);
  if (scene.star) showStar(scene.star);
}

/** @param {Spot} spot */
function pickSpot(spot) {
  const star = nearest(stars, spot);
  if (distance(star, spot) * camera.scale < PICK_RADIUS) pickStar(star);
  else dropUnit();
}

/** @param {Star} star One that was named, in the report or in the search. */
function goToStar(star) {
  camera.lookAt(star, Math.max(camera.scale, DETAIL.starNames));
  pickStar(star);
  element("#pane", HTMLElement).scrollIntoView({ block: "nearest" });
}

/** @param {Event} event A click or a key in the report, maybe on a line about a star. */
function followLine({ target, type }) {
  const line = target instanceof Element && target.closest("[data-place]");
  if (!line) return;
  goToStar(stars[Number(line.getAttribute("data-place"))]);
  if (type === "keydown" && moveBar?.unit) moveBar.focus();
}

/** @param {KeyboardEvent} event Tab reaches a table's first row, and the arrows the others. */
function walkLines(event) {
  const { key, target } = event;
  if (
    key === "Enter" &&
    target instanceof HTMLElement &&
    target.dataset.place
  ) {
    followLine(event);
    event.preventDefault();
  }
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (!step || !(target instanceof HTMLTableRowElement)) return;
  const rows = [...(target.closest("table")?.rows ?? [])].filter(
    (row) => row.dataset.place,
  );
  rows[rows.indexOf(target) + step]?.focus();
  event.preventDefault();
}

function connectReport() {
  const report = element("main", HTMLElement);
  report.addEventListener("click", followLine);
  report.addEventListener("keydown", walkLines);
  for (const line of report.querySelectorAll("[data-place]"))
    line.setAttribute("tabindex", line.matches("tr") ? "-1" : "0");
  const watcher = new IntersectionObserver((entries) => {
    for (const { isIntersecting, target } of entries)
      if (isIntersecting) revealPicked(target);
  });
  for (const box of report.querySelectorAll(".scroll")) {
    box.querySelector("[data-place]")?.setAttribute("tabindex", "0");
    watcher.observe(box);
  }

  // A star's letter stays on the line of its name.
  for (const news of report.querySelectorAll("p[data-place]"))
    news.textContent = news.textContent.replace(/ ([a-z][,.])/g, "\u00a0$1");
}

function connectMap() {
  const home = () =>
    camera.lookAt(
      { x: 0, y: 0 },
      Math.max(camera.wholeScale, DETAIL.constellationNames),
    );
  element("#zoom-in", HTMLElement).addEventListener("click", () =>
    camera.zoom(1.5),
  );
  element("#zoom-out", HTMLElement).addEventListener("click", () =>
    camera.zoom(1 / 1.5),
  );
  element("#zoom-home", HTMLElement).addEventListener("click", home);
  matchMedia("(prefers-color-scheme: dark)").addEventListener(
    "change",
    repaint,
  );
  // Paper is light whatever the theme, and waits for no frame.
  matchMedia("print").addEventListener("change", () => paintMap(camera));
  for (const type of ["focus", "blur"]) canvas.addEventListener(type, repaint);
  element("#pane", HTMLElement).addEventListener(
    "keydown",
    ({ key }) => key === "Escape" && dropUnit(),
  );
  connectSearch(stars, (star) => {
    goToStar(star);
    if (moveBar?.unit) moveBar.focus();
    else canvas.focus({ preventScroll: true });
  });
  new ResizeObserver(repaint).observe(canvas);
  home();
}

connectReport();
connectMap();
connectContents();
