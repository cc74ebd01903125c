"""The player's body and gear, and the places around them."""

import numpy as np

from .filters import band, resonate, reverberate
from .signals import (SAWTOOTH, Random, Signal, burst, crackle, curve, cycles, decay, layer, mix, noise, ring,
                      thump, times, tone, unit, wobble, wrap)
from .weapons import latch


def heartbeat(random: Random, _take: int) -> Signal:
    def beat(pitch: float, lifetime: float) -> Signal:
        return band(layer(thump(1.6 * pitch, pitch, lifetime), 0.2 * burst(random, 0.02, 80, 300)), 30, 260)
    return mix((0, beat(58, 0.045)), (0.24, 0.7 * beat(72, 0.032)))


def footstep(random: Random, _take: int) -> Signal:
    heel = layer(thump(random.uniform(130, 170), 75, 0.016), 0.5 * burst(random, 0.01, 200, 1800, 0.5))
    grit = crackle(random, random.uniform(0.005, 0.11, 12), 1500, 6000, 0.001)
    return mix((0, heel), (random.uniform(0.045, 0.07), 0.2 * burst(random, 0.018, 350, 3000, 0.5)),
               (0, 0.18 * grit))


def torch_click(random: Random, _take: int) -> Signal:
    def click(pitch: float) -> Signal:
        return layer(ring((pitch, 2.2 * pitch), 0.004), 0.5 * burst(random, 0.0015, 1500, 8000))
    return mix((0, click(1500)), (0.06, 0.6 * click(2100)))


def night_vision(random: Random, _take: int) -> Signal:
    seconds = 1.0
    charging = tone(seconds, 5200 - 4400 * np.exp(-times(seconds) / 0.3)) * decay(seconds, 0.35, 0.04)
    static = noise(random, seconds, 1500, 6000) * decay(seconds, 0.12, 0.01)
    return mix((0, latch(random, 1300)), (0, 0.5 * thump(180, 90, 0.03)),
               (0.04, 0.3 * charging + 0.05 * static))


def door(random: Random, _take: int) -> Signal:
    seconds = 0.65
    # A hinge sticks and slips, and each slip knocks on the door.
    rate = curve(seconds, (45, 130, 190, 150, 70)) * np.exp(0.05 * wobble(random, seconds, 25))
    slips = np.diff(np.floor(cycles(seconds, rate)), prepend=0)
    modes = [np.full(len(slips), mode) for mode in (620.0, 1350.0, 2300.0)]
    creak = unit(resonate(slips, modes, (50, 70, 120)))
    panel = layer(thump(120, 70, 0.05), 0.5 * ring((190, 310, 520), 0.04),
                  0.3 * burst(random, 0.01, 200, 2000))
    return reverberate(random, mix((0, 0.6 * latch(random, 900)), (0.07, latch(random, 1250)),
                                   (0.12, 0.16 * band(creak, 250) * curve(seconds, (0, 1, 0.8, 0.9, 0))),
                                   (0.76, 0.8 * panel)), 0.1, 0.35)


def camp_fire(random: Random, _take: int) -> Signal:
    seconds = 9
    flames = noise(random, seconds, 50, 450, 0.5) * np.exp(0.35 * wobble(random, seconds, 5))
    sap = noise(random, seconds, 2000, 7000) * np.exp(0.5 * wobble(random, seconds, 3))
    clusters = random.uniform(0, seconds, 45)
    ticks = crackle(random, random.choice(clusters, 260) + random.exponential(0.08, 260), 1500, 7000, 0.001)
    pops = crackle(random, random.uniform(0, seconds, 22), 500, 2200, 0.004)
    return layer(flames, 0.1 * sap, wrap(layer(4 * ticks, 5 * pops), seconds))


def helicopter(random: Random, _take: int) -> Signal:
    seconds, blade_rate = 4, 12  # Every rate here makes whole cycles in the loop.
    blades = mix(*((blade / blade_rate, (1, 0.85)[blade % 2] *
                    layer(2 * thump(130, 62, 0.018), 0.9 * burst(random, 0.011, 150, 1700, 0.3)))
                   for blade in range(seconds * blade_rate)))
    wash = noise(random, seconds, 90, 2600, 0.5) * (1 + 0.5 * tone(seconds, blade_rate))
    tail_rotor = tone(seconds, 93, SAWTOOTH[:9])
    turbine = tone(seconds, 2900 + 7 * wobble(random, seconds, 4), (1, 0.4))
    return layer(wrap(blades, seconds), 0.27 * wash, 0.09 * tail_rotor, 0.025 * turbine)


def heart_monitor(random: Random, _take: int) -> Signal:
    beep = tone(0.13, 960, (1, 0.05, 0.15)) * curve(0.13, (0, *[1] * 12, 0))
    return wrap(mix((0.1, reverberate(random, beep, 0.08, 0.2))), 1)


def indoor_hum(random: Random, _take: int) -> Signal:
    seconds = 8
    mains = tone(seconds, 100, (1, 0.45, 0.3, 0.12, 0.1)) * np.exp(0.08 * wobble(random, seconds, 1))
    tubes = noise(random, seconds, 2000, 6000) * (0.5 + 0.5 * tone(seconds, 100))**6
    ducts = noise(random, seconds, 45, 900, 0.7) * np.exp(0.08 * wobble(random, seconds, 0.7))
    return np.asarray(0.6 * mains + ducts + 0.09 * tubes * np.exp(0.5 * wobble(random, seconds, 4)))


def night_ambience(random: Random, _take: int) -> Signal:
    seconds = 24
    gusts = wobble(random, seconds, 0.22)
    wind = noise(random, seconds, 90, 1100, 0.6) * np.exp(0.35 * gusts)
    leaves = noise(random, seconds, 1200, 5000, 0.5) * np.exp(0.6 * gusts)
    # A note that wanders quickly at random is a narrow band of noise: wind around a corner.
    whistle = tone(seconds, 430 + 55 * gusts + 14 * wobble(random, seconds, 40)) * np.exp(0.6 * gusts)
    city = noise(random, seconds, 35, 130)
    siren = tone(8, 720 + 130 * tone(8, 0.3), (1, 0.2)) * curve(8, (0, 0.6, 1, 0.5, 0))
    clang = ring((170, 395, 640, 1010), 0.15)
    far_off = mix((3, 0.07 * siren), (14.5, 0.5 * clang), (15.1, 0.25 * clang),
                  (20, 0.9 * thump(80, 45, 0.2)))
    return np.asarray(wind + 0.06 * leaves + 0.1 * whistle + 0.5 * city +
                      wrap(reverberate(random, far_off, 0.5, 1.2), seconds))
