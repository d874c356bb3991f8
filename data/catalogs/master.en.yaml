# What a turn tells the game master about the files in orders/.
file_refused: "orders/{0}: orders not run. {1}"
file_kept: "orders/{0} belongs to no player of this game, and stays where it is. Name it ID.txt, or correct its header."
unreadable: "{0}."
