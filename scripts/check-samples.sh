#!/bin/sh
# Builds the problems and judges every sample: `cargo judge check`, from any folder.
# Usage: scripts/check-samples.sh [PROBLEM...] [OPTION...]
# Exit codes: 0 all pass, 1 a case fails, 2 a usage or set-up error.
set -eu

script=$0
while [ -L "$script" ]; do
    link=$(readlink "$script")
    case $link in
        /*) script=$link ;;
        *) script=$(dirname "$script")/$link ;;
    esac
done
root=$(CDPATH='' cd -- "$(dirname "$script")/.." && pwd)

if ! command -v cargo >/dev/null; then
    echo 'error: cargo is not on PATH; install Rust from https://rustup.rs' >&2
    exit 2
fi

# Only the first build is long enough to need its progress shown.
quiet=
[ -x "${CARGO_TARGET_DIR:-$root/target}/debug/judge-lite" ] && quiet=--quiet

# `cargo run` would do, but it exits with 101 when the workspace is broken.
log=$(cargo build $quiet --manifest-path "$root/Cargo.toml" --package judge-lite \
    --message-format json-render-diagnostics) || exit 2
# On Windows the path has backslashes, which JSON doubles.
judge=$(printf '%s\n' "$log" | sed -n 's|\\\\|/|g; s/.*"executable":"\([^"]*\)".*/\1/p')
exec "$judge" check --workspace "$root" "$@"
