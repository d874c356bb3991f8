- &first {id: vega, name: Ligue de Véga, email: vega@example.org, language: fr, password: k7mq2xw9}
- id: altair
  open: true
- {id: robot, computer: warlord}
