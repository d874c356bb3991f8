# Empire Stellaire on the archive site.
title: "Title"
atlas_key: "A star has its owner's colour, and grows with its production. ★ is a home, ▲ a main fleet, and a white ring a battle."
report_note: "The archive keeps the text report, less its advice, its chart and its map."

rises: "{0} becomes {1}."
falls: "{0} falls to the rank of {1}."
untitled: "{0} has a title no more."
out: "{0} loses its last star and leaves the game."
war: "{0} declares war on {1}."
peace: "{0} and {1} make peace."
oath: "{0} swears allegiance to {1}."
oath_ended: "{0} is a vassal of {1} no more."
alliance: "{0} and {1} become allies."
alliance_ended: "{0} and {1} are allies no more."
home_lost: "The home star of {0} falls to {1}."
battle_won: "Battle of {0}: {1} defeats {2}. The victor loses {3} of {4} {4|ship|ships}, and the loser {5} of {6}."
battle_drawn: "Battle of {0}, with no victor: {1} loses {3} of {4} {4|ship|ships}, and {2} loses {5} of {6}."

# {0} the winner, {1} his title, {2} constellations, {3} stars, {4} constellations with his
# vassals', {5} turns for which he has held the title.
won_emperor: "{0} wins by becoming Emperor, with {2} {2|constellation|constellations} and {3} {3|star|stars}."
won_by_vassals: "{0} wins by holding the title of {1} alone for {5} {5|turn|turns}, with {4} {4|constellation|constellations}, its vassals' included."
won_last_domain: "{0} wins as the last domain in the game."
won_last_turn: "{0} wins by ranking highest at the last turn: {1}, with {2} {2|constellation|constellations} and {3} {3|star|stars}."
