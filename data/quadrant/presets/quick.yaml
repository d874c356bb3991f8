# `stellaire new --preset quick`: a game of about 20 turns, for an evening alone or a club's first
# game. It is won with fewer points, and ends with turn 30 at the latest.
victory:
  points: 115
  last_round: 29
# A short game has few fights, so the fighters' cards also gain by settling.
cards:
  - id: cygnus
    achievement: {measure: colonies, every: 3, points: 8, times: 3}
  - id: statcom
  - id: hansa
  - id: horde
    traits: {colonize: 3}
    research: {measure: levels, first: 8, step: 6}
    achievement: {measure: kills, every: 2, points: 4, times: 3}
  - id: pioneers
    achievement: {points: 4}
  - id: bastion
  - id: academy
    achievement: {points: 4}
  - id: nomads
    achievement: {points: 4}
