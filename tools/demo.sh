#!/usr/bin/env bash
# demo.sh PROGRAM FOLDER: plays the game of orders/ in FOLDER/duel, then a whole game between
# computer players in FOLDER/galaxy.
set -euo pipefail
program=$1
folder=$2

rm -rf "$folder/duel" "$folder/galaxy"
mkdir -p "$folder"

"$program" new "$folder/duel" --from orders/scenario.yaml
for turn in orders/[0-9]*/; do
    cp "$turn"*.txt "$folder/duel/orders/"
    "$program" turn "$folder/duel"
done
echo
"$program" report "$folder/duel" vega

printf '\nNow six computer players fight over a new galaxy.\n\n'
"$program" new "$folder/galaxy" --stars 500 --bots 6 --seed demo
"$program" play "$folder/galaxy" --turns 300
"$program" report "$folder/galaxy" akkad --format html >"$folder/report.html"
"$program" site "$folder/galaxy" "$folder/site" --language en
printf '\nOpen %s for one of their reports, or %s for the whole war.\n' \
    "$folder/report.html" "$folder/site/index.html"
printf 'To play a game of your own in the browser, run: %s solo\n' "$program"
