# Bash completion for stellaire. Commands and options come from its own --help.
_stellaire() {
    local typed=${COMP_WORDS[COMP_CWORD]} words
    if ((COMP_CWORD == 1)); then
        words=$("$1" --help | sed -n 's/^  \([a-z-]*\)  .*/\1/p')
    elif [[ $3 == --format ]]; then
        words="text html json"
    elif [[ $typed == -* ]]; then
        words="--help $("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(--[a-z-]*\).*/\1/p')"
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words-}" -- "$typed")
}

complete -o default -F _stellaire stellaire
