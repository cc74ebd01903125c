"""Throats, living and dead: glottal pulses and breath, through moving formants."""

from dataclasses import dataclass
from typing import Sequence

import numpy as np

from .filters import band, resonate, reverberate, saturate
from .signals import Random, Signal, count, curve, cycles, layer, mix, noise, speed_up, unit, wobble, wrap

# The first three formants of a man's vowels, rounded: father, bed, law, boot, but, bird, and a closed mouth.
VOWELS = {"a": (730, 1100, 2450), "e": (550, 1800, 2500), "o": (550, 850, 2400), "u": (320, 850, 2250),
          "^": (640, 1200, 2400), "r": (480, 1350, 1700), "m": (260, 1000, 2200)}
UPPER_FORMANTS = (3400, 4400, 5500)
FORMANT_WIDTHS = (110, 130, 200, 300, 400, 600)


@dataclass(frozen=True)
class Throat:
    size: float = 1.0  # against a man's; formants fall as it grows
    jitter: float = 0.01  # of the pitch, from one pulse to the next
    creak: float = 0.0  # how uneven the pulses are in strength
    breath: float = 0.15  # noise against voice
    gargle: float = 0.0  # depth of a wet flutter at some 30 Hz
    strain: float = 4.0  # gain of the treble that is added
    drive: float = 1.0


def glottis(random: Random, seconds: float, pitch: Signal, throat: Throat) -> Signal:
    """The rate of change of the air's flow: a slow opening and an abrupt closing, with breath between."""
    open_part = 0.6
    unsteadiness = throat.jitter * (wobble(random, seconds, 70) + 0.7 * wobble(random, seconds, 7))
    pulse, phase = np.divmod(cycles(seconds, pitch * np.exp(unsteadiness)), 1)
    opening = np.minimum(phase / open_part, 1)
    flow = opening**2 * (1 - opening) * 27 / 4
    # Weakening every other pulse adds the octave below, which is heard as a growl.
    strengths = np.exp(0.5 * throat.creak * random.normal(size=int(pulse[-1]) + 1))
    strengths[::2] *= 1 - 0.7 * throat.creak
    voiced = unit(np.diff(flow * strengths[pulse.astype(int)], prepend=0))
    return np.asarray(voiced + throat.breath * noise(random, seconds, 400, 7000, 0.3) * (0.5 + flow))


def utter(random: Random, seconds: float, vowels: str, pitches: Sequence[float], effort: Sequence[float],
          throat: Throat) -> Signal:
    """A cry that moves evenly through the vowels, the pitches and the levels of effort."""
    source = glottis(random, seconds, curve(seconds, pitches), throat)
    formants = [curve(seconds, [VOWELS[vowel][number] for vowel in vowels]) for number in range(3)]
    formants += [np.full(count(seconds), float(formant)) for formant in UPPER_FORMANTS]
    voice = resonate(source, [formant / throat.size for formant in formants], FORMANT_WIDTHS)
    # A strained throat is brighter than a speaking one, and a real one has formants above the last here.
    voice += throat.strain * band(band(voice, 1500), 1500)
    voice *= np.exp(throat.gargle * wobble(random, seconds, 35))
    edges = np.minimum(np.linspace(0, seconds, len(voice)) / 0.02, 1)
    return unit(band(saturate(voice * curve(seconds, effort) * edges, throat.drive), 70, 6000))


def zombie_groan(random: Random, take: int) -> Signal:
    vowels = ("m^aou", "uoa^m", "r^^rm", "ma^ru", "oaaou", "mre^ou")[take % 6]
    contour = ((0.8, 1.1, 1.2, 0.95, 0.65), (1.1, 1.25, 0.9, 1.0, 0.6), (0.75, 0.9, 1.3, 0.7))[take % 3]
    effort = ((0, 0.7, 1, 0.9, 0.5, 0), (0, 1, 0.8, 0.35, 0.8, 0.4, 0))[take % 2]
    throat = Throat(size=random.uniform(1.0, 1.25), jitter=0.045, creak=random.uniform(0.45, 0.8),
                    breath=0.3, gargle=random.uniform(0.1, 0.3), drive=2.0)
    pitch = random.uniform(68, 118)
    return utter(random, random.uniform(1.4, 2.2), vowels, [pitch * step for step in contour], effort, throat)


def zombie_snarl(random: Random, take: int) -> Signal:
    vowels = ("raa^", "eaar", "r^ae", "^ear")[take % 4]
    throat = Throat(size=random.uniform(0.92, 1.12), jitter=0.09, creak=0.9, breath=0.8, gargle=0.4, strain=7,
                    drive=3)
    pitch = random.uniform(115, 190)
    return utter(random, random.uniform(0.65, 1.0), vowels, (0.7 * pitch, 1.25 * pitch, pitch, 0.6 * pitch),
                 (0.25, 1, 0.9, 0.7, 0.3, 0), throat)


def zombie_death(random: Random, take: int) -> Signal:
    vowels = ("ea^ou", "aa^rm", "eaoum", "a^oru")[take % 4]
    throat = Throat(size=random.uniform(0.95, 1.2), jitter=0.06, creak=0.65, breath=0.5, gargle=0.35, drive=3)
    pitch = random.uniform(170, 270)
    return utter(random, random.uniform(0.8, 1.2), vowels, (pitch, 1.1 * pitch, 0.6 * pitch, 65, 38),
                 (0.8, 1, 0.6, 0.35, 0.2, 0), throat)


def player_hurt(random: Random, take: int) -> Signal:
    pitch = random.uniform(150, 185)
    return utter(random, random.uniform(0.26, 0.36), ("^^m", "aa^", "e^r")[take % 3],
                 (pitch, 1.15 * pitch, 0.9 * pitch, 0.65 * pitch), (0.8, 1, 0.4, 0),
                 Throat(jitter=0.02, creak=0.2, breath=0.35, drive=1.8))


def player_death(random: Random, _take: int) -> Signal:
    scream = utter(random, 1.5, "eaaa^o", (230, 320, 300, 250, 160, 85), (0.6, 1, 0.9, 0.6, 0.25, 0),
                   Throat(jitter=0.02, creak=0.3, breath=0.3, gargle=0.08, drive=2.5))
    last_breath = utter(random, 0.8, "^ou", (70, 40), (0, 1, 0.5, 0), Throat(creak=0.8, breath=3))
    return reverberate(random, mix((0, scream), (1.4, 0.15 * last_breath)), 0.2, 0.25)


def horde_roar(random: Random, _take: int) -> Signal:
    seconds, cries = 14, 360
    throats = [cry(random, take) for cry in (zombie_groan, zombie_groan, zombie_snarl) for take in range(6)]
    # Evenly spread starts keep the level steady, so that nothing marks the loop's length. A few
    # cries stand out from the rest, or the crowd would be only noise.
    crowd = mix(*((seconds * (index + random.random()) / cries,
                   (0.25 + random.random()**6) * speed_up(throats[random.integers(len(throats))],
                                                          random.uniform(0.75, 1.6)))
                  for index in range(cries)))
    chorus = band(wrap(reverberate(random, crowd, 0.35, 0.55), seconds), 80, 3200, looping=True)
    feet = noise(random, seconds, 40, 160) * np.exp(0.25 * wobble(random, seconds, 9))
    return layer(unit(chorus), 0.3 * feet)


def screams(random: Random, _take: int) -> Signal:
    def scream(index: int) -> Signal:
        size, pitch = ((0.85, 620), (0.8, 820), (1.0, 310))[index % 3]
        contour = pitch * random.uniform(0.8, 1.25) * np.array((0.75, 1.05, random.uniform(0.9, 1.15), 0.65))
        throat = Throat(size=size, jitter=0.012, breath=0.2, drive=2)
        return utter(random, random.uniform(0.55, 1.2), ("eaa^", "aaao", "^aae", "oaau")[index % 4],
                     contour.tolist(), (0.2, 1, 0.9, 0.6, 0), throat)
    cries = 24
    # Every fourth is nearer than the rest, or the crowd would be only noise.
    crowd = mix(*((1.9 * (index + random.random()) / cries, (0.3 if index % 4 else 1) * scream(index))
                  for index in range(cries)))
    return reverberate(random, band(crowd, 280, 2200), 0.22, 0.5)
