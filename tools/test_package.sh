#!/usr/bin/env bash
# test_package.sh PACKAGE LIBCURL: tries the Debian package as it is shipped, with no sanitizer.
# Mail is carried once by the system's libcurl, and once by the library LIBCURL.
set -euo pipefail
package=$1
libcurl=$(realpath "$2")
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT

lintian --fail-on error,warning "$package"
dpkg-deb --extract "$package" "$root"
stellaire=$root/usr/bin/stellaire

for game in empire quadrant; do
    "$stellaire" new "$root/$game" --game "$game" --bots 4 --seed package >/dev/null
    "$stellaire" play "$root/$game" --turns 20 >/dev/null
    "$stellaire" verify "$root/$game"
done

/usr/bin/python3 -B tests/web/test_server.py "$stellaire"

printf '#!/bin/sh\nLD_PRELOAD=%q exec %q "$@"\n' "$libcurl" "$stellaire" >"$root/with-libcurl"
chmod +x "$root/with-libcurl"
for command in "$stellaire" "$root/with-libcurl"; do
    for test in tests/mail/test_{servers,providers}.py; do
        /usr/bin/python3 -B "$test" "$command"
    done
done
