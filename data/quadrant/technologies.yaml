# One technology for each result of 2d6. Its `traits` are added to those of its owner's card.
technologies:
  - roll: 2
    id: crypto
    name: {en: Crypto-attack, ru: Криптоатака}
    traits: {crypto: 4}
  - roll: 3
    id: wrath
    name: {en: Righteous wrath, ru: Праведный гнев}
    traits: {wrath: 3}
  - roll: 4
    id: lasers
    name: {en: Lasers, ru: Лазеры}
    traits: {attack: 1}
  - roll: 5
    id: drive
    name: {en: Ion drive, ru: Ионный двигатель}
    traits: {speed: 1}
  - roll: 6
    id: scanners
    name: {en: Scanners, ru: Сканеры}
    traits: {sight: 1, spy: -1}
  - roll: 7
    id: shipyards
    name: {en: Shipyards, ru: Верфи}
    traits: {builds: 1, portal_loss: -1}
  - roll: 8
    id: terraforming
    name: {en: Terraforming, ru: Терраформирование}
    traits: {colonize: -1, loss: -1}
  - roll: 9
    id: supply
    name: {en: Supply, ru: Снабжение}
    traits: {logistics: 1}
  - roll: 10
    id: shields
    name: {en: Shields, ru: Щиты}
    traits: {defense: 1}
  - roll: 11
    id: grapples
    name: {en: Grapples, ru: Абордажные крючья}
    traits: {board: -1, kill_points: 1}
  - roll: 12
    id: reach
    name: {en: Attack across a cell, ru: Атака через клетку}
    traits: {reach: 1}
