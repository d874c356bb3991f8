#!/bin/sh
# Prints a small game of the current format as SQL: dump.sh STELLAIRE [OPTION OF new...]
set -eu
stellaire=$1
shift
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

echo '- {id: vega, name: Véga, password: vega7pass}' >"$scratch/players.yaml"
"$stellaire" new "$scratch/stored" --players "$scratch/players.yaml" --bots 1 --seed 1 "$@" >&2
"$stellaire" play "$scratch/stored" --turns 2 >&2
sqlite3 "$scratch/stored/game.db" \
    "SELECT format('PRAGMA application_id = %d;', application_id) FROM pragma_application_id" \
    "SELECT format('PRAGMA user_version = %d;', user_version) FROM pragma_user_version" \
    .dump
