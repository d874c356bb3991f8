turn: 40
rules: {victory: {points: 60, last_round: 45}, limits: {colonies: 4}, delays: {ally: 1}}
domains:
- card: cygnus
  home: F1
  technologies: [crypto, reach]
  points: {influence: 15, awards: -2}
  spies_on: altair
  steals: true
  kills: 3
  planets: [{at: J8, megapolis: true}, {at: M10, base: true}, {at: K13}, {at: H11}]
  ships: [{at: H2}, {at: H3, kind: zeus}, {number: 7, kind: trader, at: L9, origin: I, mark_1: 3}]
  relations: [{with: altair, strike: unprovoked, alliance: true, duty_against: deneb, duty_until: 41}]
  chart: [{at: S19, owner: deneb, seen: 3, plundered: true}]
- card: horde
  lost_home: O20
  planets: [{at: I2}]
  ships: [{at: G3}, {at: K8}, {at: K9}, {}]
  offers: [{with: vega, give_points: 5, take_technology: reach}]
  relations: [{with: vega, protests: true, wronged: true}]
- {card: hansa, home: T6}
last_turn:
- {what: points, told: vega, topic: source, subject: 5, cell: H2, number_1: 2}
- {what: message, told: altair, other: vega, message: Привет}
