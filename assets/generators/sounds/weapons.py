"""Weapons, and what they do to flesh and stone."""

import numpy as np

from .filters import band, resonate, reverberate, saturate
from .signals import (SAWTOOTH, Random, Signal, burst, crackle, curve, decay, layer, mix, noise, ring, thump,
                      times, tone, unit, wobble, wrap)


def whoosh(random: Random, seconds: float, peak: float) -> Signal:
    """Air past something swung, which is highest and loudest where it is fastest."""
    centre = curve(seconds, (0.25 * peak, 0.6 * peak, peak, 0.45 * peak, 0.25 * peak))
    air = resonate(noise(random, seconds, 200, 8000), [centre], [0.35 * peak])
    return unit(air) * curve(seconds, (0, 0.3, 1, 0.25, 0))


def squelch(random: Random, seconds: float) -> Signal:
    wet = noise(random, seconds, 300, 6000) * np.exp(0.7 * wobble(random, seconds, 90))
    centre = curve(seconds, (random.uniform(1500, 2200), 700, random.uniform(800, 1300)))
    return unit(resonate(wet, [centre], [350])) * decay(seconds, seconds / 4, 0.004)


def latch(random: Random, pitch: float) -> Signal:
    """One small steel part meeting another."""
    return layer(ring((pitch, 1.58 * pitch, 2.37 * pitch), 0.009), 0.6 * burst(random, 0.003, 700, 7000))


def melee_swing(random: Random, take: int) -> Signal:
    return whoosh(random, 0.3, 1100 + 250 * take)


def melee_hit(random: Random, _take: int) -> Signal:
    bone = crackle(random, random.uniform(0.004, 0.07, 9), 900, 3500)
    return saturate(layer(1.6 * thump(random.uniform(170, 220), 65, 0.05), burst(random, 0.018, 180, 1600),
                          0.45 * squelch(random, 0.3), 0.8 * bone), 2)


def flesh_hit(random: Random, _take: int) -> Signal:
    return layer(thump(random.uniform(230, 300), 95, 0.022), 0.7 * burst(random, 0.008, 500, 4000),
                 0.6 * squelch(random, 0.2))


def bite(random: Random, _take: int) -> Signal:
    crunch = crackle(random, 0.02 + random.uniform(0, 0.4, 36)**2, 700, 4500, 0.003)
    tearing = noise(random, 0.25, 900, 3500) * np.exp(wobble(random, 0.25, 120)) * curve(0.25, (0, 1, 0.5, 0))
    return mix((0, ring((950, 2100, 3300), 0.006)), (0, 0.7 * thump(190, 90, 0.03)), (0, crunch),
               (0.03, 0.6 * squelch(random, 0.35)), (0.14, 0.1 * tearing))


def gunshot(random: Random, _take: int) -> Signal:
    report = saturate(layer(1.6 * burst(random, 0.005, 900, 9000), 1.3 * burst(random, 0.03, 130, 4500, 0.4),
                            2 * thump(210, 58, 0.04)), 4)
    slap = band(report, 200, 1600)
    dry = mix((0, report), (0.075, 0.12 * latch(random, 2300)), (random.uniform(0.13, 0.17), 0.14 * slap))
    return reverberate(random, dry, 0.22, 0.4)


def empty_click(random: Random, _take: int) -> Signal:
    return mix((0, 0.35 * latch(random, 2900)), (0.035, latch(random, 1750)))


def ricochet(random: Random, take: int) -> Signal:
    seconds = 0.45
    pitch = 1100 + (2400 + 700 * take) * np.exp(-times(seconds) / 0.2)
    tumbling = 1 + 0.5 * tone(seconds, pitch / 30)
    whine = tone(seconds, pitch * (1 + 0.008 * wobble(random, seconds, 300)), (1, 0.2)) * tumbling
    grit = crackle(random, random.uniform(0.01, 0.15, 10), 2000, 6000)
    return reverberate(random, layer(burst(random, 0.007, 800, 7000), 0.2 * grit,
                                     0.35 * whine * decay(seconds, 0.11, 0.012)), 0.08, 0.3)


def bomb_throw(random: Random, _take: int) -> Signal:
    return mix((0, 0.5 * latch(random, 2100)), (0.004, 0.25 * ring((3100, 4700, 7300), 0.05)),
               (0.04, 0.5 * whoosh(random, 0.42, 700)))


def explosion(random: Random, _take: int) -> Signal:
    seconds = 3.2
    cutoff = 170 + 4000 * np.exp(-times(seconds) / 0.16) + 500 * np.exp(-times(seconds) / 0.9)
    fireball = unit(resonate(noise(random, seconds, 40, 9000, 0.5), [cutoff], [1400]))
    fireball *= decay(seconds, 0.5, 0.003) * np.exp(0.3 * wobble(random, seconds, 18))
    blast = saturate(layer(fireball, 2.2 * thump(120, 36, 0.22), 1.5 * burst(random, 0.02, 300, 8000)), 4)
    debris = crackle(random, 0.25 + random.exponential(0.5, 90).clip(0, 2.2), 600, 4000, 0.004)
    return reverberate(random, layer(blast, 0.07 * debris * np.linspace(1, 0, len(debris))), 0.3, 0.35)


def flamethrower(random: Random, _take: int) -> Signal:
    seconds = 3
    roar = noise(random, seconds, 55, 900, 0.4) * np.exp(0.35 * wobble(random, seconds, 28))
    jet = noise(random, seconds, 900, 6000, 0.5) * np.exp(0.2 * wobble(random, seconds, 12))
    sparks = wrap(crackle(random, random.uniform(0, seconds, 110), 900, 5000), seconds)
    return saturate(roar + 0.33 * jet + 0.7 * sparks, 1.8)


def freeze_spray(random: Random, _take: int) -> Signal:
    seconds = 3
    gas = noise(random, seconds, 1800, 7000, 0.3) * np.exp(0.1 * wobble(random, seconds, 20))
    nozzle = noise(random, seconds, 250, 1200)
    crystals = mix(*((start, random.uniform(0.3, 1) * ring((random.uniform(2500, 7500),), 0.025))
                     for start in random.uniform(0, seconds, 70)))
    return layer(gas, 0.4 * nozzle, 1.6 * wrap(crystals, seconds))


def ice_shatter(random: Random, _take: int) -> Signal:
    def shard(start: float) -> tuple[float, Signal]:
        modes = random.uniform(1500, 4200) * np.array((1, random.uniform(1.3, 1.7), random.uniform(1.9, 2.3)))
        return start, random.uniform(0.1, 0.6) * np.exp(-3 * start) * ring(modes, random.uniform(0.006, 0.03))
    pieces = mix(*(shard(start) for start in random.exponential(0.16, 90).clip(0, 0.8)))
    crack = layer(1.2 * burst(random, 0.025, 900, 8000), 0.9 * thump(280, 120, 0.025))
    return reverberate(random, layer(crack, pieces), 0.07, 0.25)


def x_ray(random: Random, _take: int) -> Signal:
    seconds = 1.2
    pitch = curve(seconds, (70, 105, 110, 110))
    buzz = tone(seconds, 0.993 * pitch, SAWTOOTH) + tone(seconds, 1.007 * pitch, SAWTOOTH)
    scan = unit(resonate(buzz, [curve(seconds, (250, 2600, 1400, 500))], [160]))
    shimmer = tone(seconds, 16 * pitch) * tone(seconds, 13)
    return reverberate(random, (scan + 0.3 * shimmer) * curve(seconds, (0, 1, 0.8, 0.4, 0)), 0.15, 0.4)


def weapon_switch(random: Random, _take: int) -> Signal:
    slide = noise(random, 0.11, 1200, 4500) * curve(0.11, (0, 0.6, 1, 0))
    return mix((0, 0.6 * latch(random, 1500)), (0.015, 0.1 * slide), (0.13, latch(random, 1150)),
               (0.13, 0.4 * thump(260, 150, 0.015)))
