#!/bin/sh
# Plays whole games without a window, and counts the wins of the bot on easy and on hard, and of those who
# should lose even on easy.
#
#     scripts/balance.sh [SEEDS [FLAGS...]]    such as: MODE=siege scripts/balance.sh 3 --zombies 3000
#
# $MODE is horde, the default, or siege. $SHAMBLE names the program, by default build/bin/shamble.
set -eu

shamble=${SHAMBLE:-$(dirname "$0")/../build/bin/shamble}
mode=${MODE:-horde}
seeds=${1:-10}
[ $# -eq 0 ] || shift

count_wins() {
    player=$1
    shift
    wins=0
    for seed in $(seq "$seeds"); do
        result=$("$shamble" --mode "$mode" --headless --seed "$seed" "$@")
        echo "  $player, seed $seed: $result" >&2
        case $result in won*) wins=$((wins + 1)) ;; esac
    done
    echo "$player: won $wins of $seeds"
}

count_wins "bot on easy" --autoplay --difficulty easy "$@"
count_wins "bot on hard" --autoplay --difficulty hard "$@"
count_wins "standing still on easy" --difficulty easy "$@"
if [ "$mode" = siege ]; then
    count_wins "turrets alone on easy" --autoplay --bot turrets --difficulty easy "$@"
    count_wins "hiding on easy" --autoplay --bot hiding --difficulty easy "$@"
fi
