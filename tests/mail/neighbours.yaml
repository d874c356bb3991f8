# Two domains that know each other.
format: 1
game: empire
name: trial
sectors:
  - {name: Aube, constellations: [Orion, Lyre]}
stars:
  - {name: Orion a, x: 0, y: 0, industry_level: 6, environment_level: 6, industry: 90,
     environment: 90, population: 90, defense: 2, stability: 70, owner: vega}
  - {name: Lyre a, x: 6, y: 3, industry_level: 6, environment_level: 6, industry: 90,
     environment: 90, population: 90, defense: 2, stability: 70, owner: altair}
domains:
  - {id: vega, email: vega@example.org, password: vega7pass, home: Orion a, contacts: [altair]}
  - {id: altair, email: altair@example.org, password: altair7pass, home: Lyre a, contacts: [vega]}
