# Every constant of Empire Stellaire. A rules file given to `stellaire new --rules`, or the `rules`
# of a scenario, overrides these key by key; a game keeps the values that it was made with.
# "§" points into R. Danard's rules. † marks a value that they leave to the game master.

production:             # §4.1: (population + industry × environment × a) × b, in pc
  a: 0.003              # †
  b: 0.33               # †
  industry_cost: 3      # pc a point
  environment_cost: 5
  ceiling_per_level: 30 # industry and environment stop at this many times the star's level
  habitable: 10         # the least environment that holds a population
  directive_bonus: 20   # % added to the ship line under ATTAQUER, the defence line under DEFENDRE

population:
  growth: 20            # † % of the gap to its limit that it closes in a turn

defenses:               # §4.2.1.3, for one point
  cost: 2
  upkeep: 1
  ceiling: 20
  attack: 3
  defense: 2

research:               # §4.2.3
  first_cost: 25        # † pc for the point that follows 100 %
  cost_growth: 1        # † % more for each further point
  catch_up: 10          # † points a turn that a star regains on its domain

ships:                  # §5.1; `siege` is the attack against planetary defences
  To: {cost: 2, attack: 2, defense: 1, siege: 0}
  Es: {cost: 4, attack: 5, defense: 3, siege: 0}
  Cr: {cost: 8, attack: 11, defense: 7, siege: 6}
  Cu: {cost: 16, attack: 23, defense: 15, siege: 13}
  Ba: {cost: 32, attack: 47, defense: 31, siege: 0} # destroys the defences without a fight

movement:               # §6.5.1; research adds one unit at 200 %, two at 300 %...
  speed: 4
  range_turns: 2
  detector_radius: 4

fatigue:                # §6.4.6: the most that a detachment may have to leave, and what it adds
  standard: {limit: 100, charge: 0}
  redeploy: {limit: 100, charge: 0}
  explore: {limit: 20, charge: 0}
  move: {limit: 40, charge: 5}
  conquer: {limit: 50, charge: 10}
  recovery: 10          # a turn, at rest
  space_phase: 2        # for each phase fought
  assault_phase: 1

combat:                 # §6.6
  space_phases: 10
  assault_phases: 5
  min_chance: 5         # the bounds of PA
  max_chance: 95
  retreat_losses: 50    # % of its attack that a detachment loses before it retreats
  attack_directive_bonus: 10 # % of the ships' attack
  defend_directive_bonus: 10 # % of the planetary defences' attack and defence
  defend_mode_bonus: 10 # % of the attack of a squadron under DEFENDRE
  stranger_drawn_in: 25 # † % chance for a stranger who arrives during a battle (§7.1)
  vassal_ratio: 5       # a vassal this many times stronger makes his suzerain retreat (§7.5)

stability:              # † §4.2.2.2
  environment_effect: 16 # points gained a turn if all of a star's capacity buys environment
  arms_effect: 4        # points lost if it all buys ships and defences
  tax_effect: 4         # points lost if it all goes to the imperial pool, from whichever line
  victory: 1            # on every star, for each battle won or star taken this turn
  defeat: 2             # lost for each battle or star lost
  max_war_effect: 4     # the most that victories and defeats together change in a turn
  point_cost: 1         # pc of the stability budget for one point on one star, at 100 %
  revolt_below: 20      # only a star under this can rebel; 0 means never
  revolt_chance: 40     # % a turn at stability 0, falling evenly up to revolt_below
  rally_chance: 50      # % that a rebel star joins a stabler neighbour, if it has one
  rally_radius: 4       # how far that neighbour's star may be
  after_conquest: 50    # the stability of a star just taken
  after_revolt: 50      # and of one that has just rebelled

espionage:              # † §4.2.2.1
  war_weight: 4         # the budget is shared among known domains by these weights
  neutral_weight: 2
  friend_weight: 1      # an ally, a suzerain or a vassal
  portion: 5            # pc for each unit of weight; with less than that, wars are served first
  minimum: 1            # pc: every domain counts as spending at least this on counter-espionage
  control_ratio: 200    # spending more than the other reveals his extent; this % of his spending,
  forces_ratio: 400     # his constellations too; and this %, where his forces are
  forces_shown: 10      # how many of his strongest detachments are found

diplomacy:
  peace_turns: 5        # † turns after a peace in which neither side may declare war on the other

quotas:                 # orders a turn (§6.3.6, §6.4.6)
  detachments: 10
  squadrons:            # by title, vassals included
    untitled: 1
    Baron: 1
    Vicomte: 1
    Comte: 2
    Marquis: 4
    Duc: 6
    Prince: 8
    Roi: 10
    Empereur: 12
    Prince-Roi: 8
    Prince-Empereur: 8
    Roi-Empereur: 10

victory:                # §3.3: turns for which an imperial title owed to vassals must be held alone
  king_emperor_turns: 5
  prince_emperor_turns: 10
  last_turn: 0          # † the game ends after this turn; 0 means never

regent:
  after: 2              # † missed turns in a row before the computer stands in; 0 means never

galaxy:                 # † what `stellaire new` generates; a scenario has no use for these
  stars_per_seat: 60    # the size, unless --stars gives one
  min_stars: 300
  scale_below: 400      # with fewer constellations than this, the titles are scaled
  emperor_percent: 50   # so that Empereur needs this % of them
  independent:
    min_level: 1
    max_level: 10
    development: 40     # industry and environment start at up to this % of their ceiling
    barren_percent: 6   # stars that are not habitable
    defended_percent: 70
    max_defense: 8
    stability: 60
  home:
    industry_level: 6
    environment_level: 6
    industry: 120
    environment: 125
    population: 125
    defense: 5
    stability: 80
    ships: {To: 12, Es: 6, Cr: 8, Cu: 0, Ba: 0}

# §3.3: constellations for Baron, Vicomte, Comte, Marquis, Duc, Prince, Roi and Empereur. A small
# generated galaxy scales this table, unless the rules file gives one.
titles: [2, 4, 8, 16, 32, 64, 128, 256]

budgets:                # † until a domain orders others; each totals 100, a line left out is 0
  planetary: {industry: 15, environment: 35, defense: 0, ships: 50, imperial: 0}
  imperial: {espionage: 10, stability: 30, research: 60}
  research: {ships: 30, defenses: 10, industry: 20, environment: 20, espionage: 5, propulsion: 15}
