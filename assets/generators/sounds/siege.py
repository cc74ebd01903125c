"""Heavy weapons, machines and falling walls."""

import numpy as np

from .filters import band, resonate, reverberate, saturate
from .signals import (SAWTOOTH, Random, Signal, burst, crackle, curve, decay, layer, mix, noise, ring, thump,
                      times, tone, unit, wobble, wrap)
from .weapons import latch


def turret_shot(random: Random, _take: int) -> Signal:
    """With no deep bass and little echo, which would turn to mud when dozens fire."""
    report = saturate(layer(burst(random, 0.004, 1200, 8000), 0.9 * burst(random, 0.014, 300, 3500, 0.3),
                            1.2 * thump(random.uniform(380, 440), 160, 0.014)), 3)
    return reverberate(random, mix((0, report), (0.035, 0.1 * latch(random, 2800))), 0.05, 0.2)


def heavy_gun(random: Random, _take: int) -> Signal:
    report = saturate(layer(1.4 * burst(random, 0.006, 700, 8000), 1.6 * burst(random, 0.04, 80, 2600, 0.5),
                            2.6 * thump(160, 46, 0.05)), 5)
    bolt = layer(latch(random, 950), 0.5 * ring((410, 730, 1190), 0.025))
    return reverberate(random, mix((0, report), (0.06, 0.2 * bolt)), 0.16, 0.35)


def jet(random: Random, _take: int) -> Signal:
    """The turbine's whine is heard ahead of it, and the exhaust's roar behind."""
    seconds, overhead = 4.2, 1.6
    along = (times(seconds) - overhead) / 0.4  # in units of its least distance
    distance = np.hypot(1, along)
    receding = along / distance
    doppler = 1 / (1 + 0.35 * receding)
    whine = tone(seconds, 2100 * doppler * (1 + 0.006 * wobble(random, seconds, 200)), (1, 0.35))
    cutoff = doppler * (700 + 3000 / distance)
    rush = unit(resonate(noise(random, seconds, 150, 9000, 0.35), [cutoff], [2400]))
    roar = noise(random, seconds, 45, 520, 0.4) * np.exp(0.3 * wobble(random, seconds, 30))
    heard = (0.45 * whine * (1 - receding) + 0.8 * rush + 0.8 * roar * (1.15 + receding)) / distance
    return saturate(heard * curve(seconds, (0, 1, 1, 1, 1, 0.8, 0)), 1.8)


def truck_engine(random: Random, _take: int) -> Signal:
    seconds, firing_rate = 3, 42  # Every rate here makes whole cycles in the loop.
    cylinders = (1, 0.7, 0.9, 0.65, 0.95, 0.75)
    firings = mix(*((firing / firing_rate, cylinders[firing % 6] *
                     layer(thump(190, 95, 0.007), 0.8 * burst(random, 0.005, 150, 1100),
                           0.3 * burst(random, 0.002, 1400, 4200)))
                    for firing in range(seconds * firing_rate)))
    turbocharger = tone(seconds, 1900 + 9 * wobble(random, seconds, 3))
    return layer(saturate(wrap(firings, seconds), 1.8), 0.07 * noise(random, seconds, 60, 1500, 0.5),
                 0.008 * turbocharger)


def siren(random: Random, _take: int) -> Signal:
    seconds = 3
    pitch = 660 + 200 * tone(seconds, 2 / seconds)  # Its mean makes whole cycles in the loop.
    wail = tone(seconds, pitch, (1, 0.3, 0.45, 0.12, 0.18))
    third_below = tone(seconds, pitch * 5 / 6, (0.5, 0.1, 0.15))
    return wrap(reverberate(random, wail + third_below, 0.12, 0.3), seconds)


def build(random: Random, _take: int) -> Signal:
    weight = layer(1.6 * thump(150, 62, 0.04), 0.6 * burst(random, 0.025, 150, 2200, 0.4),
                   0.6 * ring((310, 545, 880, 1370), 0.06))
    ratchet = ((0.15 + 0.04 * click, 0.35 * latch(random, 1500 + 90 * click)) for click in range(4))
    return reverberate(random, mix((0, weight), *ratchet, (0.34, 0.8 * latch(random, 1050))), 0.07, 0.2)


def breach(random: Random, _take: int) -> Signal:
    seconds = 2.2
    rumble = noise(random, seconds, 40, 700, 0.6) * np.exp(0.45 * wobble(random, seconds, 16))
    blocks = ((start, np.exp(-start) * layer(thump(random.uniform(110, 190), 50, 0.06),
                                             0.6 * burst(random, 0.04, 200, 3000, 0.4)))
              for start in (0, *random.uniform(0.12, 1.1, 7)))
    stones = crackle(random, random.triangular(0, 0, 1.6, 120), 500, 3500, 0.005)
    crash = saturate(layer(0.5 * rumble * decay(seconds, 0.5, 0.004), 2 * mix(*blocks), 0.35 * stones,
                           0.9 * ring((142, 233, 389, 611, 947), 0.25)), 3)
    blare = tone(0.38, curve(0.38, (380, 470, 480, 480)), SAWTOOTH[:8]) * curve(0.38, (0, *[1] * 10, 0))
    alarm = ((0.8 + 0.55 * index, 0.27 * band(blare, 500, 2600)) for index in range(3))
    return reverberate(random, mix((0, crash), *alarm), 0.25, 0.4)
