rules:
  board: [H......H, ........, ........, O......O, ........, ........, O..2...O, ........]
  ships: {basic: {speed: 5, attack: 1}}
  technologies: [{roll: 7, id: magic, name: {en: Magic, ru: Магия}, traits: {sight: -2, speed: 3}}]
  cards:
  - {id: elves, name: Elves, technology: magic, fleet: {basic: 14, zeus: 2}, traits: {builds: 5},
     research: {measure: jumps, first: 0}, achievement: {measure: levels, every: 1, times: 9}}
domains:
- {card: elves, ships: [{}, {}, {kind: zeus}], technologies: [magic]}
- {card: elves, ships: [{}]}
