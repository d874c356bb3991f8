production: {a: 0.02, b: 0.5, industry_cost: 3, ceiling_per_level: 30}
research: {first_cost: 5, cost_growth: 3, catch_up: 10}
ships: {Cr: {cost: 8, attack: 11, defense: 7, siege: 6}}
movement: {speed: 4, range_turns: 2, detector_radius: 4}
stability: {revolt_below: 90, point_cost: 2}
galaxy: {home: {industry: 100, population: 100, ships: {To: 20, Ba: 1}}}
titles: [1, 2, 3, 4, 5, 6, 7, 8]
