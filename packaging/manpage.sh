#!/bin/sh
# manpage.sh PROGRAM TEMPLATE OUTPUT: the manual page, whose commands are their own --help.
set -eu
program=$1

commands() {
    "$program" --help | sed -n 's/^  \([a-z-]*\)  .*/\1/p' | while read -r command; do
        printf '.SS %s\n.nf\n' "$command"
        "$program" "$command" --help | sed 's/\\/\\e/g; s/-/\\-/g; s/^usage: //; s/^./\\\&&/'
        echo .fi
    done
}

{
    sed '/^@COMMANDS@$/,$d' "$2"
    commands
    sed '1,/^@COMMANDS@$/d' "$2"
} | gzip -9n >"$3"
