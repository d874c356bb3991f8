#!/usr/bin/env bash
# fuzz.sh BUILD [SECONDS]: runs each libFuzzer target from its samples in tests/fuzz/samples.
# New inputs and findings go to BUILD/corpus.
set -euo pipefail
build=$1
length=(-seed=1 -runs=2000)
(($# < 2)) || length=("-max_total_time=$2")

for source in tests/fuzz/fuzz_*.c; do
    name=$(basename "$source" .c)
    corpus=$build/corpus/$name
    mkdir -p "$corpus"
    if ! G_SLICE=always-malloc G_DEBUG=fatal-criticals "$build/tests/$name" "${length[@]}" \
        -timeout=20 "-artifact_prefix=$corpus-" "$corpus" "tests/fuzz/samples/${name#fuzz_}" \
        >"$corpus.log" 2>&1; then
        tail -n 60 "$corpus.log"
        exit 1
    fi
    echo "$name: $(tail -n 1 "$corpus.log")"
done
