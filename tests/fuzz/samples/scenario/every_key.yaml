# A scenario that gives every key of Empire Stellaire a value other than its default.
format: 1
game: empire
name: essai
seed: 42
turn: 7
winner: null
victory: null
rules:
  production: {a: 0.02}
sectors:
  - {name: Aube, constellations: [Orion, Lyre]}
  - {name: Crépuscule, constellations: [Céphée]}
stars:
  - {name: Orion a, x: 0, y: 0, owner: vega, industry_level: 6, environment_level: 6,
     industry: 90, environment: 90, population: 90, defense: 2, stability: 70,
     efficiency: {industry: 110, environment: 120, defense: 130}}
  - {name: Orion b, x: 2, y: 1, owner: null, industry_level: 3, environment_level: 4,
     industry: 10, environment: 30, population: 25, defense: 1, stability: 60}
  - {name: Lyre a, x: 6, y: 3, owner: altair, industry_level: 6, environment_level: 6,
     industry: 90, environment: 90, population: 90, defense: 2, stability: 70}
  - {name: Lyre c, x: 7, y: -1, owner: vega, industry_level: 2, environment_level: 2,
     industry: 5, environment: 20, population: 20, defense: 0, stability: 50}
  - {name: Céphée a, x: -9, y: 4, owner: deneb, industry_level: 5, environment_level: 5,
     industry: 50, environment: 50, population: 50, defense: 3, stability: 80}
domains:
  - id: vega
    name: Ligue de Véga
    email: vega@example.org
    password: k7mq2xw9
    language: fr
    home: Orion a
    title: Baron
    title_with_vassals: Prince-Empereur
    imperial_since: 6
    research: {ships: 101, defenses: 102, industry: 103, environment: 104, espionage: 105,
               propulsion: 106}
    research_paid: {ships: 1.5, propulsion: 0.05}
    budgets:
      planetary: {industry: 10, environment: 20, defense: 5, ships: 40, imperial: 25}
      imperial: {espionage: 20, stability: 30, research: 50}
      research: {ships: 50, propulsion: 50}
    imperial_pool: 12.34
    research_pool: 7
    contacts: [altair, deneb, rigel]
    wars: [altair]
    peace_offers: [altair]
    allies: [deneb]
    fleets:
      - {sector: Aube, number: 1, directive: attack, budget: {ships: 100}}
    squadrons:
      - {constellation: Orion, number: 1}
      - {constellation: Lyre, number: 2, standing: {to: Orion, percent: 40}, passed_over: [Lyre a]}
    charted: [Lyre a]
    sightings:
      - {star: Céphée a, seen: 4, defense: 1}
      - star: Orion b
        seen: 7
        defense: 1
        survey: {turn: 2, owner: altair, industry: 9, environment: 28, population: 21, stability: 55}
    ship_sightings: [{star: Lyre a, owner: altair, seen: 5, source: spies, ships: {Es: 8}}]
    first_contacts: [{with: altair, turn: 0, star: Lyre a}]
    dealings:
      - {with: altair, since: 6, peace_signed: 0, declared_war: 6, broke_peace: 6, attacked: 5,
         took_star: 4, stars_taken: 2, ship_efficiency: 140, efficiency_seen: 5}
    tenures: [{star: Lyre c, won: 5, lost: 4}]
  - id: altair
    name: Marches d'Altaïr
    email: altair@example.org
    password: p4vt8zc3
    language: en
    home: Lyre a
    wars: [vega]
    contacts: [deneb]
    squadrons: [{constellation: Lyre, mode: defend}]
  - {id: deneb, name: Deneb, email: deneb@example.org, password: w2hn5rb6, language: fr,
     home: Céphée a, allies: [vega], suzerain: vega, alliance_offers: [altair]}
  - {id: rigel, name: Rigel, email: rigel@example.org, password: t9cd4mk7, language: fr,
     home: Orion b, out: true, contacts: [vega]}
detachments:
  - {owner: vega, star: Orion a, ships: {To: 10, Es: 4, Cr: 2, Cu: 1, Ba: 1}, fatigue: 12}
  - {owner: vega, star: null, origin: Orion a, destination: Lyre a, arrives: 8, order: conquer,
     operation: campaign, ships: {Cr: 3}}
last_turn:
  events:
    - {kind: domain_out, other: rigel}
    - {domain: vega, kind: message, other: deneb, text: "Tenez bon.\nNous arrivons."}
    - {domain: vega, kind: order_failed, star: Orion a, line: 3, amount: 1}
    - {domain: vega, kind: researched, amount: 5, extra: 1}
    - {domain: vega, kind: produced, amount: 150, ships: {To: 4}}
  combatants:
    - {star: Lyre a, kind: assault, camp: 0, domain: vega, ships: {Cr: 1}, lost: {Cr: 1},
       fate: destroyed}
    - {star: Lyre a, kind: assault, camp: 1, domain: altair, ground: true, points: 3,
       points_lost: 1, fate: held}
  volleys:
    - {star: Lyre a, kind: assault, phase: 1, camp: 0, attack: 6, defense: 7, chance: 40, roll: 9,
       lost: {Cr: 1}}
    - {star: Lyre a, kind: assault, phase: 1, camp: 1, attack: 9, defense: 6, chance: 60, roll: 2,
       points_lost: 1}
