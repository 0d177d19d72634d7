#!/usr/bin/env bash
# Measures every figure in docs/performance.md, each beside its baseline in the same run.
# Usage: scripts/bench.sh [SECTION...]
# The first and scale sections need the git history. The languages section needs python3, g++, a JDK and Node.
# The javascript section needs Node and the wasm target, or WASM_RUSTC naming a rustc that has it.
set -euo pipefail

sections=(first matrix check stress bundle javascript scale watch interactive languages)
for section in "$@"; do
    if [[ " ${sections[*]} " != *" $section "* ]]; then
        echo "error: no section is named $section; there are: ${sections[*]}" >&2
        exit 2
    fi
done
[ $# -eq 0 ] || sections=("$@")

# The work is done in a copy, since it adds cases and problems.
cd "$(dirname "$0")/.."
work=$PWD/target/bench
rm -rf "$work/copy"
mkdir -p "$work/copy"
cp -Rp Cargo.toml Cargo.lock README.md rustfmt.toml .cargo .git{attributes,ignore} crates docs samples scripts "$work/copy"
# Two figures compare with the last release, which had 25 problems.
release=bc7e8c5
project=$PWD
cd "$work/copy"
export CARGO_TARGET_DIR=$work/target
bin=$CARGO_TARGET_DIR/release
problems=()
for folder in crates/problems/*; do
    problems+=(--package "${folder##*/}")
done
cargo fetch
cargo build --release --package bench "${problems[@]}"
# The tool cleans a package that Cargo built without it, and builds only what it judges.
cp "$bin/matrix-operations-three-deques" "$bin/three-deques"
cargo build --package judge-lite
rustc --edition 2021 -O crates/problems/matrix-operations/tests/checks/second.rs --out-dir "$bin"
shapes=(50000x2 33333x3 316x316 2x50000)
for shape in "${shapes[@]}"; do
    "$bin/matrix-input" "${shape%x*}" "${shape#*x}" 100000 1 >"$shape.in"
done

# row FORMAT EXPRESSIONS: prints the times on stdin, which awk knows as a, b and c.
row() {
    awk "{ a = \$1; b = \$2; c = \$3; printf \"  $1\\n\", $2 }"
}

# seconds COMMAND...: runs it once and prints its wall time.
seconds() {
    local TIMEFORMAT=%R
    if ! { time "$@" >/dev/null 2>&1; } 2>&1; then
        echo "error: this failed: $*" >&2
        return 1
    fi
}

# Makes ../release, a copy of the last release.
fetch_release() {
    rm -rf ../release
    git -C "$project" archive --prefix release/ $release | tar -xC ..
    (cd ../release && cargo fetch)
}

first() {
    echo "First use, from an empty target folder, against $release:"
    local -x CARGO_TARGET_DIR=$work/first
    fetch_release
    rm -rf "$work/first"
    old=$(seconds ../release/scripts/check-samples.sh)
    rm -rf "$work/first"
    script=$(seconds scripts/check-samples.sh)
    tests=$(seconds cargo test --workspace)
    echo "$old $script" | row 'check-samples.sh: %.0f s against %.0f s, %.2fx' 'b, a, b / a'
    echo "$script $tests $(du -sk "$work/first")" |
        row 'then cargo test: %.0f s, %.2fx that, and %.1f GB in all' 'b, b / a, c / 1048576'
    rm -rf "$work/first"
    practice=$(seconds sh -c 'cargo judge practice exam-proctors && ! cargo judge check exam-proctors')
    echo "$script $practice" | row 'only practice, and a check of the attempt: %.0f s, %.2fx the script' 'b, b / a'
    rm -rf "$work/first" practice
}

matrix() {
    echo 'matrix-operations at the official maximum, whole process:'
    for shape in "${shapes[@]}"; do
        cp "$shape.in" samples/matrix-operations
        "$bin/three-deques" <"$shape.in" >"samples/matrix-operations/$shape.out"
        memory=$(cargo judge check matrix-operations --case "$shape" --json | sed 's/.*"memory_kb":\([0-9]*\).*/\1/')
        size=$(wc -c <"samples/matrix-operations/$shape.out")
        rm "samples/matrix-operations/$shape".*
        "$bin/side-by-side" 201 "$bin/matrix-operations" from "$shape.in" \
            vs "$bin/three-deques" from "$shape.in" vs "$bin/copy-bytes" $((size)) from "$shape.in" |
            row "$shape: %.1f ms, %.1f MB; %.2fx the time of plain; %.1fx the time of copying" "a, $memory / 1024, a / b, a / c"
    done
    "$bin/matrix-input" 1000 1000 1000000 1 >large.in
    "$bin/side-by-side" 51 "$bin/matrix-operations" from 316x316.in vs "$bin/matrix-operations" from large.in |
        row 'ten times the input: %.1fx the time' 'b / a'
}

check() {
    echo 'cargo judge check, start-up included:'
    mv samples/three-six-nine kept
    mkdir samples/three-six-nine
    for number in $(seq 1000); do
        echo "$number" >"samples/three-six-nine/$number.in"
        echo "$number" | "$bin/three-six-nine" >"samples/three-six-nine/$number.out"
    done
    # shellcheck disable=SC2016 # The loop's own shell expands these.
    local loop='for f in samples/three-six-nine/*.in; do "$0" <"$f" | diff - "${f%.in}.out" || exit; done'
    # shellcheck disable=SC2016
    local plain='for f in samples/three-six-nine/*.in; do "$0" <"$f" >got; diff got "${f%.in}.out" || exit; done'
    "$bin/side-by-side" 7 cargo judge check three-six-nine vs bash -c "$plain" "$bin/three-six-nine" \
        vs bash -c "$loop" "$bin/three-six-nine" |
        row '1,000 cases: %.0f ms, %.2fx the time of a shell loop with diff, %.2fx if that pipes' 'a, a / b, a / c'
    rm -r samples/three-six-nine
    mv kept samples/three-six-nine
    local three=(dice-rolling --case 1 --case 2 --case 3)
    "$bin/side-by-side" 21 cargo judge check "${three[@]}" vs scripts/check-samples.sh "${three[@]}" |
        row 'three cases: %.0f ms, or %.0f ms through the script' 'a, b'
    for separator in '\n' ' '; do
        seq 100000 399999 | tr '\n' "$separator" >samples/dice-rolling/long.out
        sed 's/399990/wrong/' samples/dice-rolling/long.out >samples/dice-rolling/long.in
        "$bin/side-by-side" 5 sh -c '! cargo judge check dice-rolling --case long --with cat' |
            row "the diff of 2 MB in $(grep -c '' samples/dice-rolling/long.out) lines: %.0f ms" a
    done
    rm samples/dice-rolling/long.*
    seq 10000 | awk '{ print "[" $1 ", 1]\t" $1 }' >rows.tsv
    cargo judge new many-rows --function >/dev/null
    echo "  add --table with 10,000 rows: $(seconds cargo judge add many-rows rows.tsv) s"
    rm -r crates/problems/many-rows samples/many-rows
}

stress() {
    echo 'cargo judge stress:'
    local smallest=0
    for seed in $(seq 10); do
        saved=$({ cargo judge stress matrix-operations --seed "$seed" --with "'$bin/second' inner-cell-stays" || true; } |
            grep -o 'samples/.*\.in')
        [ "$(sed -n '1p;5p' "$saved" | xargs)" != '3 3 2' ] || smallest=$((smallest + 1))
        rm "${saved%.in}".*
    done
    echo "  the planted bug shrinks to 3x3 and two operations for $smallest of 10 seeds"
    # shellcheck disable=SC2016 # The loop's own shell expands these.
    local loop='for seed in $(seq 3000); do
        "$0/matrix-input" 3 3 6 "$seed" >in; "$0/three-deques" <in >want; "$0/matrix-operations" <in >got
        cmp want got || exit
    done'
    "$bin/side-by-side" 3 cargo judge stress matrix-operations --seed 1 --rounds 3000 vs bash -c "$loop" "$bin" |
        row 'a round: %.1f ms, %.2fx the time of a shell loop' 'a / 3000, a / b'
}

bundle() {
    echo 'cargo judge bundle --for codeforces (time before verification, size, size with --minify):'
    cargo judge new a-plus-b >/dev/null
    echo 'fn main() { proconio::input! { a: i64, b: i64 } println!("{}", a + b); }' >crates/problems/a-plus-b/src/main.rs
    printf '1 2\n---\n3\n' | cargo judge add a-plus-b >/dev/null
    for folder in crates/problems/*; do
        problem=${folder##*/}
        minified=$(cargo judge bundle "$problem" --for codeforces --quick --minify -o - 2>/dev/null | wc -c)
        cargo judge bundle "$problem" --for codeforces --quick 2>&1 |
            sed -n "s/^Bundled \(.*\) for codeforces in \(.*\):\(.*\)/  \1: \2,\3, $(((minified + 500) / 1000)) KB/p"
    done
    local quick=(cargo judge bundle a-plus-b --quick --for)
    "${quick[@]}" atcoder >/dev/null 2>&1
    "$bin/side-by-side" 11 "${quick[@]}" atcoder vs "${quick[@]}" codeforces 2>/dev/null |
        row 'a-plus-b with --quick, whole command: %.0f ms for atcoder, %.2fx the time for codeforces' 'a, a / b'
    rm -r crates/problems/a-plus-b samples/a-plus-b
    rustc --edition 2021 -O "$CARGO_TARGET_DIR/bundle/codeforces/matrix-operations.rs" -o "$bin/bundled"
    for shape in "${shapes[@]}"; do
        "$bin/side-by-side" 201 "$bin/bundled" from "$shape.in" vs "$bin/matrix-operations" from "$shape.in" |
            row "bundled matrix-operations, $shape: %.2fx the time of Cargo's build" 'a / b'
    done
}

javascript() {
    echo "cargo judge bundle --for programmers, under Node $(node --version):"
    for table in samples/*/table.tsv; do
        cargo judge bundle "$(basename "$(dirname "$table")")" --for programmers ${WASM_RUSTC:+--rustc "$WASM_RUSTC"} 2>&1 |
            sed -n 's/^Bundled \(.*\) for .*:/  \1:/p; /^error/p'
    done
    node crates/bench/matrix.js "$CARGO_TARGET_DIR/bundle/programmers/matrix-operations.js"
}

# Makes ../crowded, a copy with 300 problems.
crowd() {
    rm -rf ../crowded
    mkdir ../crowded
    cp -Rp Cargo.toml Cargo.lock .cargo crates samples ../crowded
    local folders=(crates/problems/*)
    for number in $(seq $((300 - ${#folders[@]}))); do
        "$CARGO_TARGET_DIR/debug/judge-lite" --workspace ../crowded new "extra-$number" >/dev/null 2>&1
    done
}

scale() {
    echo 'cargo judge check of one problem:'
    crowd
    local folders=(crates/problems/*)
    # shellcheck disable=SC2016 # The inner shell expands these.
    local check='cd "$0" && CARGO_TARGET_DIR=$1 exec cargo judge check dice-rolling'
    fetch_release
    "$bin/side-by-side" 31 sh -c "$check" . "$CARGO_TARGET_DIR" vs sh -c "$check" ../release "$work/release-target" \
        vs sh -c "$check" ../crowded "$work/crowded-target" |
        row "among ${#folders[@]}: %.0f ms, %.2fx the time in $release; among 300: %.0f ms, %.2fx" 'a, a / b, c, c / a'
}

watch() {
    echo 'From a save to the verdict of cargo judge watch, against cargo run --release:'
    for name in paths paths-plain; do
        cargo judge new "$name" >/dev/null
        cp crates/bench/src/bin/shortest-paths.rs "crates/problems/$name/src/main.rs"
    done
    printf '3 2\n1 2 5\n2 3 1\n---\n0 5 6\n' | cargo judge add paths >/dev/null
    crowd
    local folders=(crates/problems/*)
    "$bin/save-to-verdict" 15 paths | row "among ${#folders[@]}: %.0f ms against %.0f ms, %.2fx" 'a, b, a / b'
    (cd ../crowded && CARGO_TARGET_DIR=$work/crowded-target "$bin/save-to-verdict" 15 paths) |
        row 'among 300: %.0f ms against %.0f ms, %.2fx' 'a, b, a / b'
    rm -r crates/problems/paths* samples/paths*
}

interactive() {
    echo 'An interactive case, start-up included:'
    cargo judge new ping-pong >/dev/null
    local manifest=crates/problems/ping-pong/Cargo.toml
    printf '[package]\nname = "ping-pong"\nedition = "2021"\n[package.metadata.judge]\ntime-limit = 60\n' >$manifest
    printf 'io = "interactive"\ninteractor = "./ping-pong interactor"\n' >>$manifest
    cp "$bin/ping-pong" crates/problems/ping-pong
    echo 100000 >samples/ping-pong/1.in
    "$bin/side-by-side" 7 cargo judge check ping-pong --with "'$bin/ping-pong' solution" \
        vs "$bin/ping-pong" both samples/ping-pong/1.in |
        row '100,000 exchanges: %.0f ms, %.2fx the time of bare pipes' 'a, a / b'
    rm -r crates/problems/ping-pong samples/ping-pong
}

languages() {
    echo 'A passing check --full of resignation, against a shell loop that runs the program on as many inputs:'
    local attempts=crates/bench/attempts count file
    g++ -O2 $attempts/resignation.cpp -o resignation
    javac -d . $attempts/Main.java
    count=$(($(cargo judge check resignation --full --json | wc -l) + 199))
    for pair in "resignation.py:python3 $attempts/resignation.py" 'Main.java:java -XX:+UseSerialGC Main' \
        "resignation.js:node $attempts/resignation.js" resignation.cpp:./resignation; do
        file=${pair%%:*}
        "$bin/side-by-side" 3 cargo judge check resignation --full --solution "$attempts/$file" \
            vs bash -c "for _ in \$(seq $count); do ${pair#*:} <samples/resignation/1.in; done" |
            row "$file: %.1f s, %.2fx" 'a / 1000, a / b'
    done
    echo 'while True: pass' >endless.py
    seconds sh -c '! cargo judge check resignation --full --fail-fast --solution endless.py' |
        row 'an endless loop in Python with --fail-fast: %.1f s, %.2f time limits' 'a, a / 8'
}

for section in "${sections[@]}"; do
    case $section in
        first) first ;;
        matrix) matrix ;;
        check) check ;;
        stress) stress ;;
        bundle) bundle ;;
        javascript) javascript ;;
        scale) scale ;;
        watch) watch ;;
        interactive) interactive ;;
        languages) languages ;;
    esac
done
