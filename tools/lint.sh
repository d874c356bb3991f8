#!/usr/bin/env bash
# lint.sh BUILD: every formatter's check, linter and type checker. BUILD has been compiled, with
# warnings as errors.
set -euo pipefail
build=$1

files() {
    git ls-files -z --cached --others --exclude-standard "$@"
}

files '*.c' '*.h' | xargs -0 clang-format --dry-run --Werror
/usr/bin/python3 tools/check_tree.py

files dev .ci/run '*.sh' '*.bash' | xargs -0 shellcheck
files dev .ci/run '*.sh' '*.bash' | xargs -0 shfmt --diff --indent 4

files '*.py' | xargs -0 /usr/bin/python3 -m black --check --quiet --diff
files '*.py' | xargs -0 /usr/bin/python3 -m flake8
files '*.py' ':!tests' | xargs -0 /usr/bin/python3 -m mypy --strict

npm run --silent lint

files '*.c' | xargs -0 -n 4 -P "$(nproc)" clang-tidy --quiet -p "$build" 2>&1 |
    { grep -v ' warnings\? generated\.$' || true; }
