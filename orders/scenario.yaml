# The demo game: two domains, and a rich constellation between them.
format: 1
game: empire
name: demo
seed: demo
rules: # a faster economy than the default, so that three turns have something to show
  production: {a: 0.01, b: 0.5}
  research: {first_cost: 5, cost_growth: 3}
  population: {growth: 10}
  stability: {environment_effect: 8, tax_effect: 6, max_war_effect: 5, point_cost: 2}
  budgets: {planetary: {industry: 30, environment: 30, ships: 30, imperial: 10}}
sectors:
  - {name: Aube, constellations: [Orion, Cygne, Céphée, Lyre]}
domains:
  - {id: vega, name: Ligue de Véga, password: k7mq2xw9, language: fr, home: Orion a}
  - {id: altair, name: Marches d'Altaïr, password: p4vt8zc3, language: en, home: Lyre a}
detachments:
  - {owner: vega, star: Orion a, ships: {To: 20, Es: 10, Cr: 6}}
  - {owner: altair, star: Lyre a, ships: {To: 20, Es: 10, Cr: 6}}
stars:
  - {name: Orion a, x: 0, y: 0, owner: vega, industry_level: 6, environment_level: 6,
     industry: 100, environment: 100, population: 100, defense: 5, stability: 80}
  - {name: Orion b, x: 2, y: 1, industry_level: 4, environment_level: 5,
     industry: 12, environment: 30, population: 28, defense: 0, stability: 60}
  - {name: Orion c, x: -2, y: 2, industry_level: 7, environment_level: 3,
     industry: 35, environment: 22, population: 22, defense: 2, stability: 60}
  - {name: Orion d, x: -1, y: -3, industry_level: 3, environment_level: 8,
     industry: 10, environment: 55, population: 50, defense: 0, stability: 60}
  - {name: Orion e, x: 2, y: -2, industry_level: 5, environment_level: 1,
     industry: 0, environment: 6, population: 0, defense: 0, stability: 60}
  - {name: Cygne a, x: -6, y: 1, industry_level: 8, environment_level: 7,
     industry: 60, environment: 65, population: 60, defense: 6, stability: 60}
  - {name: Cygne b, x: -8, y: 3, industry_level: 2, environment_level: 4,
     industry: 5, environment: 20, population: 20, defense: 0, stability: 60}
  - {name: Cygne c, x: -5, y: -2, industry_level: 5, environment_level: 5,
     industry: 25, environment: 30, population: 30, defense: 1, stability: 60}
  - {name: Cygne d, x: -8, y: -1, industry_level: 6, environment_level: 2,
     industry: 20, environment: 14, population: 12, defense: 0, stability: 60}
  - {name: Cygne e, x: -6, y: 5, industry_level: 3, environment_level: 9,
     industry: 8, environment: 70, population: 66, defense: 3, stability: 60}
  - {name: Céphée a, x: 4, y: 2, industry_level: 9, environment_level: 8,
     industry: 70, environment: 75, population: 70, defense: 2, stability: 60}
  - {name: Céphée b, x: 5, y: -1, industry_level: 4, environment_level: 4,
     industry: 14, environment: 26, population: 24, defense: 0, stability: 60}
  - {name: Céphée c, x: 6, y: 4, industry_level: 5, environment_level: 6,
     industry: 20, environment: 40, population: 36, defense: 0, stability: 60}
  - {name: Céphée d, x: 3, y: 5, industry_level: 2, environment_level: 7,
     industry: 4, environment: 44, population: 40, defense: 1, stability: 60}
  - {name: Céphée e, x: 7, y: 1, industry_level: 6, environment_level: 3,
     industry: 30, environment: 18, population: 18, defense: 0, stability: 60}
  - {name: Lyre a, x: 10, y: 2, owner: altair, industry_level: 6, environment_level: 6,
     industry: 100, environment: 100, population: 100, defense: 5, stability: 80}
  - {name: Lyre b, x: 9, y: -1, industry_level: 4, environment_level: 5,
     industry: 12, environment: 30, population: 28, defense: 0, stability: 60}
  - {name: Lyre c, x: 12, y: 4, industry_level: 7, environment_level: 3,
     industry: 35, environment: 22, population: 22, defense: 2, stability: 60}
  - {name: Lyre d, x: 13, y: 0, industry_level: 3, environment_level: 8,
     industry: 10, environment: 55, population: 50, defense: 0, stability: 60}
  - {name: Lyre e, x: 9, y: 5, industry_level: 5, environment_level: 1,
     industry: 0, environment: 6, population: 0, defense: 0, stability: 60}
