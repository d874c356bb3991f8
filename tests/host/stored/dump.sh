#!/bin/sh
# Prints a small game of the current format as SQL: dump.sh STELLAIRE [OPTION OF new...]
# It is at turn 2. Mailed orders are held for turns 3 and 4, and their receipts are still queued.
set -eu
stellaire=$1
shift
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
game=$scratch/stored

echo '- {id: vega, name: Véga, email: vega@example.org, password: vega7pass}' >"$scratch/players.yaml"
"$stellaire" new "$game" --players "$scratch/players.yaml" --bots 1 --seed 1 "$@" >&2
"$stellaire" play "$game" --turns 2 >&2
echo 'address: game@example.org' >"$game/game.yaml"
"$stellaire" cron "$game" >&2
"$stellaire" bot "$game" vega >&2
orders=$(sed '1,3d;$d' "$game/orders/vega.txt")
rm "$game/orders/vega.txt"
for turn in 3 4; do
    printf 'From: vega@example.org\n\nTURN %s\nDOMAIN vega vega7pass\n%s\nEND\n' "$turn" "$orders" |
        "$stellaire" receive "$game" >&2
done
sqlite3 "$game/game.db" \
    "SELECT format('PRAGMA application_id = %d;', application_id) FROM pragma_application_id" \
    "SELECT format('PRAGMA user_version = %d;', user_version) FROM pragma_user_version" \
    .dump
