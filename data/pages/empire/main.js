// Ties the map, the star's card, the tables and the composer together.

const PICK_RADIUS = 24;

element("#live", HTMLElement).hidden = false;
const canvas = element("#map", HTMLCanvasElement);
let frame = 0;
const camera = new Camera(canvas, stars, repaint, pickSpot);
const moveBar = document.querySelector("#orders") ? startComposer() : undefined;

function repaint() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => paintMap(camera));
}

/** @returns {MoveBar} */
function startComposer() {
  const draft = new Draft();
  connectForms(draft);
  connectBlock(draft);
  return new MoveBar(draft, camera, showStar);
}

/**
 * @param {Force} force
 * @returns {string}
 */
function describeForce({ ships, owner, fatigue }) {
  const classes = namesOf("classes");
  const list = ships.flatMap((count, rank) =>
    count ? [`${count} ${classes[rank]}`] : [],
  );
  return `➤ ${list.join(", ")} (${owner ?? say("fatigue", fatigue)})`;
}

/**
 * @param {Star} star
 * @returns {HTMLElement[]}
 */
function cardOf(star) {
  const { name, owned, size, sector } = star.constellation;
  const side = namesOf("sides")[star.side];
  const facts = [say("levels", ...star.levels)];
  if (star.seen < figures.turn) facts.push(say("seen", star.seen));
  if (star.surveyed !== undefined) facts.push(say("works", ...star.works));
  if (star.surveyed !== undefined && star.surveyed < figures.turn)
    facts.push(say("surveyed", star.surveyed));
  const buttons = (moveBar?.unitsAt(star) ?? []).map((unit) => {
    const button = made("button", {}, unit.id);
    button.addEventListener("click", () => moveBar?.take(unit));
    return button;
  });
  return [
    ...buttons,
    made("b", {}, `${star.name} `),
    made(
      "span",
      {},
      `(${star.x}, ${star.y}) · ${star.owner ? `${star.owner}, ${side}` : side} · ${name} ${owned}/${size} · ${sectors[sector].name}`,
    ),
    made("div", {}, star.forces.map(describeForce).join(" ")),
    made("div", {}, facts.join(" · ")),
  ];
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
function showStar(star) {
  scene.star = star;
  element("#card", HTMLElement).replaceChildren(...cardOf(star));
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
  repaint();
}

/** @param {Spot} spot */
function pickSpot(spot) {
  const star = nearest(stars, spot);
  const hit = distance(star, spot) * camera.scale < PICK_RADIUS;
  if (hit) showStar(star);
  moveBar?.pick(hit ? star : undefined);
}

/** @param {Event} event A click or a key in the report, maybe on a line about a star. */
function followLine({ target }) {
  const line = target instanceof Element && target.closest("[data-place]");
  if (!line) return;
  const star = stars[Number(line.getAttribute("data-place"))];
  camera.lookAt(star, Math.max(camera.scale, DETAIL.starNames));
  pickSpot(star);
  canvas.scrollIntoView({ block: "nearest" });
}

/** @param {KeyboardEvent} event Tab reaches a table's first row, and the arrows the others. */
function walkLines(event) {
  const { key, target } = event;
  if (key === "Enter") followLine(event);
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

  const contents = element("#contents", HTMLElement);
  report.querySelectorAll("section").forEach((section, index) => {
    const link = made(
      "a",
      {},
      element("h2", HTMLElement, section).textContent ?? "",
    );
    section.id ||= `section-${index}`;
    link.setAttribute("href", `#${section.id}`);
    contents.append(link);
  });
  contents.hidden = false;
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
  for (const type of ["focus", "blur"]) canvas.addEventListener(type, repaint);
  canvas.addEventListener(
    "keydown",
    ({ key }) => key === "Escape" && moveBar?.take(undefined),
  );
  new ResizeObserver(repaint).observe(canvas);
  home();
}

connectReport();
connectMap();
