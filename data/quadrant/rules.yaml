# Quadrant's constants. `stellaire new --rules FILE` overrides them key by key; that file may also
# hold `board`, `cards` and `technologies`, as in the files beside this one.
victory:
  points: 150
  last_round: 0             # turns after the set-up; 0 for no limit
regent:
  after: 0                  # missed turns before the computer stands in; 0 is never
points:
  small_planet: 1
  medium_planet: 3
  large_planet: 5
  building: 5
  technology: 10
  starting_technology: 10
  peacemaker: 10
  influence: 15
  superiority: 15
  home_lost: 10
  fine: 5
  cargo_deduction: 3
  theft: 1
limits:
  colonies: 12
  attempts: 2               # to colonise or capture, a turn
  abandons: 3               # a skip
  buildings: 3              # of each kind
  technologies: 3           # an empire
  holders: 3                # of one technology
  superiorities: 1          # times that protests pay one attacker
  given: 10                 # net worth that deals may move from one empire to another, a game
delays:
  influence: 2              # further turns with the condition held
  influence_grace: 1        # turns in which a lost bonus returns at once
  ally: 3                   # turns that a defensive ally has to attack
  espionage: 2              # the first turn with spies, counted after the set-up
bonuses:
  zeus_attack: 1
  achilles_defense: 1
  megapolis_defense: 1
ships:
  basic: {speed: 3, attack: 0, defense: 0}
  trader: {speed: 2, attack: -2, defense: 1}
  zeus: {speed: 2, attack: 0, defense: 0}
  achilles: {speed: 2, attack: 0, defense: 0}
