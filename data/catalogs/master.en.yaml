# What a turn tells the game master about the files in orders/.
file_refused: "orders/{0}: orders not run. {1}"
file_kept: "orders/{0} stays where it is. Correct its header or its name (ID.txt) for the next turn, or remove it."
folder_unread: "orders/{0} is a folder, and no file in it is read."
unreadable: "{0}."
