"""Stings and the interface's notes, all in D."""

from typing import Sequence

import numpy as np

from .filters import resonate, reverberate, saturate
from .signals import (SAWTOOTH, Random, Signal, burst, curve, decay, layer, mix, thump, tone, unit, wobble)


def note(semitones: float) -> float:
    """The frequency so far above the D next to middle C."""
    return float(293.66 * 2**(semitones / 12))


def chime(semitones: float, lifetime: float) -> Signal:
    seconds = 6 * lifetime
    return (tone(seconds, note(semitones)) * decay(seconds, lifetime, 0.002) +
            tone(seconds, note(semitones), (0, 0.3, 0.1, 0.12)) * decay(seconds, lifetime / 3, 0.002))


def brass(random: Random, seconds: float, chord: Sequence[float], brightness: float) -> Signal:
    """Two players to a note, who grow brighter as they grow louder."""
    effort = np.tanh(3 * decay(seconds, seconds / 2, 0.12))
    pitches = [note(semitones + detune) * (1 + 0.002 * wobble(random, seconds, 6))
               for semitones in chord for detune in (-0.06, 0.06)]
    players = layer(*(tone(seconds, pitch, SAWTOOTH) for pitch in pitches))
    return np.asarray(unit(resonate(players, [200 + brightness * effort**2], [brightness])) * effort)


def drum(random: Random) -> Signal:
    return layer(2.5 * thump(110, note(-24), 0.2), 0.6 * burst(random, 0.04, 100, 1200, 0.5))


def pickup(random: Random, _take: int) -> Signal:
    return mix((0, 0.25 * burst(random, 0.015, 600, 4000)), (0.01, 0.7 * chime(12, 0.05)),
               (0.08, chime(19, 0.08)))


def upgrade(random: Random, _take: int) -> Signal:
    rising = mix(*((0.075 * step, chime(semitones, 0.16))
                   for step, semitones in enumerate((0, 7, 12, 16, 19, 24))))
    return reverberate(random, layer(rising, 0.2 * brass(random, 0.9, (-12, -5), 900)), 0.18, 0.4)


def wave_horn(random: Random, _take: int) -> Signal:
    call = saturate(brass(random, 2.4, (-24, -17, -12, -11), 1100), 2)
    return reverberate(random, layer(call, 0.3 * drum(random)), 0.4, 0.6)


def victory(random: Random, _take: int) -> Signal:
    # B flat, C, and home to D major.
    chords = mix((0, 0.8 * brass(random, 0.6, (-16, -4, 0, 3), 1600)),
                 (0.5, 0.9 * brass(random, 0.6, (-14, -2, 2, 5), 1900)),
                 (1, brass(random, 2.6, (-24, -12, 0, 4, 7, 12), 2400)))
    return reverberate(random, mix((0, chords), (0, 0.5 * drum(random)), (1, drum(random)),
                                   (1, 0.5 * chime(24, 0.4))), 0.3, 0.45)


def defeat(random: Random, _take: int) -> Signal:
    # G minor sinks through E flat to D minor.
    chords = mix((0, brass(random, 1.1, (-19, -7, -4, 0), 900)),
                 (0.9, 0.9 * brass(random, 1.1, (-23, -11, -7, -4), 750)),
                 (1.8, brass(random, 2.4, (-24, -17, -12, -9), 600)))
    return reverberate(random, mix((0, chords), (0, drum(random)), (1.8, drum(random))), 0.35, 0.5)


def menu_move(random: Random, _take: int) -> Signal:
    return layer(chime(12, 0.014), 0.15 * burst(random, 0.002, 1500, 5000))


def menu_select(_random: Random, _take: int) -> Signal:
    return mix((0, 0.6 * thump(220, 147, 0.025)), (0, 0.7 * chime(7, 0.03)), (0.055, chime(12, 0.06)))


def dialogue(_random: Random, _take: int) -> Signal:
    seconds = 0.08
    pitch = curve(seconds, (note(2), note(0)))
    return tone(seconds, pitch, (1, 0.5, 0.25, 0.1)) * decay(seconds, 0.04, 0.006)


def refused(random: Random, _take: int) -> Signal:
    seconds = 0.12
    clash = tone(seconds, note(-12), SAWTOOTH[:12]) + tone(seconds, note(-11), SAWTOOTH[:12])
    buzz = clash * curve(seconds, (0, *[1] * 7, 0.3, 0.05, 0))
    return reverberate(random, mix((0, buzz), (0.13, buzz)), 0.04, 0.15)
