# The empires' cards. Each starts from `baseline` and says only where it differs.
baseline:
  traits:
    attack: 0
    defense: 0
    colonize: 3             # the least roll that colonises or captures
    loss: 1                 # an attempt loses a ship on this roll or less
    portal_loss: 1          # likewise, for each ship that jumps
    logistics: 3
    speed: 0                # added to each ship's
    sight: 2
    reach: 1                # cells from which a ship attacks
    builds: 2               # ships a skip
    megapolis_planets: 2
    spy: 4                  # the least roll that learns something
    board: 5                # the least roll that takes a trader
    deduction: 1            # points taken off the booty for each segment passed
    crypto: 0               # faces of the die on which a crypto-attack works
    wrath: 0                # faces on which a destroyed ship takes its attacker along
    kill_points: 1
    capture_points: 1
  fleet: {basic: 8, trader: 1, zeus: 1, achilles: 1}
  start: {basic: 5, trader: 0, zeus: 0, achilles: 0}
  technology: roll          # or the id of the one that the empire starts with
  # The first technology researched needs `first` of the measure, each next one `step` more.
  # `limit` counts the starting technology too.
  research: {measure: colonies, first: 4, step: 3, limit: 3}
  # `points` for each `every` of the measure, `times` times at most.
  achievement: {measure: colonies, every: 4, points: 5, times: 3}

cards:
  - id: cygnus
    name: {en: Cygnus, ru: Лебедь}
    traits: {attack: 1, megapolis_planets: 3, board: 4, deduction: 0}
    research: {measure: segments, first: 2, step: 1, limit: 2}
    achievement: {measure: boardings, every: 1, points: 7, times: 3}
  - id: statcom
    name: {en: Statcom, ru: Статком}
    traits: {spy: 3, sight: 3, capture_points: 0}
    fleet: {basic: 6}
    research: {measure: intelligence, first: 2, step: 4}
    achievement: {measure: intelligence, every: 7, points: 4, times: 3}
  - id: hansa
    name: {en: Hansa, ru: Ганза}
    traits: {capture_points: 0}
    fleet: {basic: 7, trader: 3}
    start: {trader: 1}
    research: {measure: segments, first: 2, step: 1}
    achievement: {measure: runs, every: 1, points: 7, times: 2}
  - id: horde
    name: {en: Horde, ru: Орда}
    traits: {attack: 1, defense: -1, colonize: 4, builds: 3, capture_points: 2}
    fleet: {basic: 10, trader: 0}
    start: {basic: 6}
    technology: wrath
    research: {measure: captures, first: 1, step: 2}
    achievement: {measure: kills, every: 5, points: 4, times: 3}
  - id: pioneers
    name: {en: Pioneers, ru: Первопроходцы}
    traits: {attack: -1, colonize: 2, loss: 0}
    research: {measure: colonies, first: 4, step: 3}
    achievement: {measure: colonies, every: 2, points: 6, times: 5}
  - id: bastion
    name: {en: Bastion, ru: Бастион}
    traits: {attack: -1, defense: 1}
    start: {basic: 4, achilles: 1}
    research: {measure: buildings, first: 2, step: 2}
    achievement: {measure: buildings, every: 2, points: 5, times: 3}
  - id: academy
    name: {en: Academy, ru: Академия}
    traits: {capture_points: 2}
    technology: terraforming
    fleet: {basic: 7, trader: 2}
    research: {measure: levels, first: 4, step: 4}
    achievement: {measure: levels, every: 4, points: 6, times: 4}
  - id: nomads
    name: {en: Nomads, ru: Кочевники}
    traits: {defense: -1, logistics: 4, portal_loss: 0}
    research: {measure: jumps, first: 2, step: 4}
    achievement: {measure: segments, every: 2, points: 8, times: 2}
