# Vega, in the west, is at war with Altaïr in the east and neutral toward Deneb in the north.
format: 1
game: empire
name: frontier
seed: 7
turn: 9
rules:
  quotas: {detachments: 3, squadrons: {untitled: 2, Baron: 2}}
sectors:
  - {name: Aube, constellations: [Orion, Grue, Lyre, Céphée]}
stars:
  - {name: Orion a, x: 0, y: 0, owner: vega, defense: 0, stability: 70,
     industry_level: 4, environment_level: 4, industry: 60, environment: 60, population: 60}
  - {name: Orion b, x: 0, y: -3, owner: vega, defense: 0, stability: 70,
     industry_level: 4, environment_level: 4, industry: 60, environment: 60, population: 60}
  - {name: Orion c, x: 3, y: 1, defense: 4, stability: 70,
     industry_level: 4, environment_level: 4, industry: 60, environment: 60, population: 60}
  - {name: Grue a, x: -4, y: 0, owner: vega, defense: 0, stability: 70,
     industry_level: 4, environment_level: 4, industry: 60, environment: 60, population: 60}
  - {name: Grue b, x: -4, y: 3, defense: 0, stability: 70,
     industry_level: 4, environment_level: 4, industry: 60, environment: 60, population: 60}
  - {name: Lyre a, x: 6, y: -2, owner: altair, defense: 3, stability: 70,
     industry_level: 4, environment_level: 4, industry: 60, environment: 60, population: 60}
  - {name: Lyre b, x: 11, y: -2, owner: altair, defense: 0, stability: 70,
     industry_level: 4, environment_level: 4, industry: 60, environment: 60, population: 60}
  - {name: Céphée a, x: 1, y: 5, owner: deneb, defense: 2, stability: 70,
     industry_level: 4, environment_level: 4, industry: 60, environment: 60, population: 60}
domains:
  - id: vega
    name: League of Vega
    password: k7mq2xw9
    language: en
    home: Orion a
    budgets: {planetary: {industry: 30, environment: 30, ships: 30, imperial: 10}}
    contacts: [altair, deneb]
    wars: [altair]
    sightings:
      - {star: Lyre a, seen: 7, defense: 3, survey: {turn: 7, owner: altair}}
      - {star: Lyre b, seen: 7, survey: {turn: 7, owner: altair}}
      - {star: Céphée a, seen: 8, defense: 2, survey: {turn: 8, owner: deneb}}
    ship_sightings: [{star: Lyre a, owner: altair, seen: 7, source: spies, ships: {Es: 40, Cr: 9}}]
  - {id: altair, name: Altaïr, language: fr, home: Lyre a, wars: [vega]}
  - {id: deneb, name: Deneb, language: fr, home: Céphée a, contacts: [vega]}
detachments:
  - {owner: vega, star: Orion a, ships: {To: 60, Es: 20, Cr: 40}}
  - {owner: vega, star: Orion b, ships: {To: 6, Cr: 2}}
  - {owner: vega, star: Grue a, ships: {Es: 10}, fatigue: 70}
  - {owner: altair, star: Lyre a, ships: {Es: 40, Cr: 9}}
