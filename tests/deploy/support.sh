# shellcheck shell=bash
# What the tests of deployment share: a scratch folder, and servers that end with the test.
scratch=$(mktemp -d)
started=()

clean_up() {
    kill -KILL "${started[@]}" 2>/dev/null || true
    rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
    echo "$*" >&2
    exit 1
}

# CTest reports this status as a skip.
skip_without() {
    local program
    for program in "$@"; do
        command -v "$program" >/dev/null || { echo "$program is missing." && exit 77; }
    done
}

# Takes what was found, and a part that it must have.
expect() {
    [[ $1 == *"$2"* ]] || fail "Expected $2 in: $1"
}

# Runs the command until it succeeds, for 20 s at most.
await() {
    for _ in {1..200}; do
        "$@" >/dev/null 2>&1 && return
        sleep 0.1
    done
    fail "Never succeeded: $*"
}

get() {
    curl --silent --noproxy '*' --max-time 60 "$@"
}

# Takes the program and its flags, and sets `address`.
start_server() {
    local output=$scratch/server-${#started[@]}
    "$@" --port 0 >"$output" 2>"$output.log" &
    started+=($!)
    disown
    await grep -q listening "$output"
    # shellcheck disable=SC2034
    address=$(sed 's|.*//||' "$output")
}
