# `stellaire new --preset quick`: a game of 15 to 30 turns, for an evening alone or a club's first
# game. The galaxy is small, the stars are rich, and cheap research lets a lead grow fast.
production: {b: 0.5}
research: {first_cost: 8, cost_growth: 0.1}
victory: {last_turn: 30}
galaxy:
  stars_per_seat: 30
  min_stars: 120
  emperor_percent: 45
  home:
    ships: {To: 24, Es: 12, Cr: 16}
