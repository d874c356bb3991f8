# What the players are told of a game master's repairs.
subject_undone: "Turn {0} stands after all"
undone: "The game master has taken his rollback back: the game stands at the end of turn {0} again, and the report below counts."
orders_carried: "The orders that you have sent for turn {0} since the rollback named no turn, so they are now held for turn {1}. If they do not suit that turn, send others."
orders_dropped: "The orders that you have sent for turn {0} since the rollback will NOT run, because that turn stands as it was played. The next turn is {1}."
