# `stellaire new --preset quick`: a game of 15 to 30 turns, for an evening alone or a club's first
# game. The galaxy is small, and each domain starts with a larger navy.
galaxy:
  stars_per_seat: 30
  min_stars: 120
  emperor_percent: 50
  home:
    ships: {To: 24, Es: 12, Cr: 16}
