#!/bin/sh
# Plays whole horde runs without a window, and counts the wins of the bot on easy and on hard, and of a
# player who stands still on easy.
#
#     scripts/balance.sh [SEEDS [FLAGS...]]    such as: scripts/balance.sh 10 --zombies 2000
#
# $SHAMBLE names the program, by default build/bin/shamble.
set -eu

shamble=${SHAMBLE:-$(dirname "$0")/../build/bin/shamble}
seeds=${1:-10}
[ $# -eq 0 ] || shift

count_wins() {
    player=$1
    shift
    wins=0
    for seed in $(seq "$seeds"); do
        result=$("$shamble" --mode horde --headless --seed "$seed" "$@")
        echo "  $player, seed $seed: $result" >&2
        case $result in won*) wins=$((wins + 1)) ;; esac
    done
    echo "$player: won $wins of $seeds"
}

count_wins "bot on easy" --autoplay --difficulty easy "$@"
count_wins "bot on hard" --autoplay --difficulty hard "$@"
count_wins "standing still on easy" --difficulty easy "$@"
