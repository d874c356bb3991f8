help: "HELP"
rules: "RULES"
join: "JOIN"
confirm: "CONFIRM"
password: "PASSWORD"
report: "REPORT"
full: "FULL"
odds: "ODDS"
address: "ADDRESS"
absence: "ABSENCE"
substitute: "SUBSTITUTE"
resign: "RESIGN"
html: "HTML"
language: "LANGUAGE"
now: "NOW"
"yes": "YES"
"no": "NO"
help_join: "This game of {0} has open seats. To take one, send a mail whose first line is JOIN and the name that you choose, such as \"JOIN League of Vega\"."
help_orders: "Orders go in a block: a line \"DOMAIN id password\", one order a line, then a line \"END\". Put it in the mail or in a .txt file; a ready one comes with each report. The last block that you send replaces the others. With a line \"TURN 7\", it is kept for that turn."
help_alone: "These requests may be the first line of a mail from your registered address, or a line of a block:"
help_alone_list: "HELP: this text.\n\
  RULES: the players' manual.\n\
  PASSWORD: your id, your password and a ready block.\n\
  STATUS: the deadline, and the orders that are held for you.\n\
  GAMES: the games at this address, and their open seats.\n\
  REPORT 3: the report of turn 3; with no number, the latest. REPORT 3 FULL sums nothing up.\n\
  ODDS and two forces: the chances of a fight, where the game has them (see the rules)."
help_inside: "These need your password, so they go inside a block. A block that holds only requests leaves your orders as they are."
help_inside_list: "MESSAGE id NOW, then your text, then a line END_MESSAGE: a letter to a player whom you know, sent at once. Neither sees the other's address.\n\
  ABSENCE 3: the computer minds your affairs for 3 turns; 0 ends it.\n\
  SUBSTITUTE friend@example.org 3: he plays for you for 3 turns; SUBSTITUTE NO ends it.\n\
  ADDRESS new@example.org: your mail goes there once it is confirmed.\n\
  HTML NO, or YES: whether the report also comes as a web page.\n\
  LANGUAGE en: the language of your mail and reports.\n\
  RESIGN: you leave the game, once you have confirmed it."
rules_attached: "The rules of {0} are attached."
needs_password: "The request {0} needs your password: put it between the DOMAIN and END lines of a block."
not_for_substitute: "The request {0} is for the player alone, not for a substitute."
too_many: "Only the first {0} requests of a mail are served."
bad_number: "The request {0} must end with a number from {1} to {2}."
bad_address: "\"{0}\" is not an address that can be used."
bad_language: "This game is played in these languages: {0}."
bad_code: "This code is wrong, has expired, or was sent to another address than the one that you write from."
bad_odds: "The request ODDS: {0}"
no_odds: "This game gives no odds."
yes_or_no: "The request HTML takes YES or NO."
html_on: "Your reports will also come as a web page."
html_off: "Your reports will come as text only."
language_set: "Your mail and reports will be in English."
away: "You are away up to and including turn {0}. In any turn for which no orders come, the computer will mind your affairs, and nobody will wait for you."
back: "You are no longer marked as away."
letter_sent: "Your letter to {0} is on its way. (A seat that the computer plays reads no mail.)"
letter_unknown: "Your letter was not sent: you know nobody whose id is {0}."
letter_foot: "This letter is from {0}. A plain reply will not reach them: in an order block, write \"MESSAGE {1} NOW\", then your text, then \"END_MESSAGE\"."
name_too_long: "The name that you chose has more than {0} characters. Please send a shorter one."
address_taken: "This address already has a seat in this game, and cannot have another."
ask_address: "The player of {0} wants the game's mail to come to this address."
ask_substitute: "The player of {0} asks you to stand in up to and including turn {1}."
ask_resign: "You have asked to leave the game for good. The computer would take over {0}."
unconfirmed: "Nothing is confirmed yet: your mail did not begin with the code."
confirm_again: "To confirm, reply with \"CONFIRM {0}\" as the first line."
confirm_how: "To confirm, reply from this address within {1} {1|day|days}, with these two words as the first line:\n\
  \n\
      \"CONFIRM {0}\"\n\
  \n\
  Otherwise, just ignore this mail."
code_sent: "A code has been sent to {0}. Nothing changes until it is confirmed from there."
address_set: "The game's mail now comes to this address. Your password is unchanged."
substitute_set: "Your substitute {0} has accepted, and may play up to and including turn {1}. You will get a copy of each receipt."
no_substitute: "You no longer have a substitute. Any orders that he has sent stand until you replace them."
resigned: "You have left the game, and the computer now leads {0}. Thank you for playing."
ask_orders: "A block with your password has come from <{0}>. Many wrong passwords have been tried for your seat today, so it counts only once you confirm it; please do so before the deadline. If you did not send it, ask the game master for a new password."
letter_not_sent: "Your letter to {0} was not sent."
ask_join: "You have asked for a seat in \"{1}\", a game of {0}."
game_full: "Sorry, this game has no open seat, and its waiting list is full."
