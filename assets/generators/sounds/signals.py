"""Sources, envelopes and ways to join them. Times are in seconds and frequencies in hertz."""

from typing import Iterable, Sequence, Union

import numpy as np
from numpy.typing import NDArray

RATE = 22050
SAWTOOTH = tuple(1 / number for number in range(1, 30))  # the strengths of its harmonics

Signal = NDArray[np.float64]
Control = Union[float, Signal]
Random = np.random.Generator


def count(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Signal:
    return np.arange(count(seconds), dtype=np.float64) / RATE


def unit(signal: Signal) -> Signal:
    """Scaled to a root mean square of 1."""
    return np.asarray(signal / np.sqrt(np.mean(signal**2)))


def curve(seconds: float, values: Sequence[float]) -> Signal:
    """Eases through evenly spaced values."""
    place = np.linspace(0, len(values) - 1, count(seconds))
    eased = place - np.sin(2 * np.pi * place) / (2 * np.pi)
    return np.asarray(np.interp(eased, np.arange(len(values)), values))


def decay(seconds: float, lifetime: float, attack: float = 0.001) -> Signal:
    """Rises in about `attack`, falls by a factor of e in each `lifetime`, and ends at zero."""
    time = times(seconds)
    ending = np.minimum(4 * (1 - time / seconds), 1)
    return np.asarray(-np.expm1(-time / attack) * np.exp(-time / lifetime) * ending)


def noise(random: Random, seconds: float, low: float, high: float, tilt: float = 0.0) -> Signal:
    """A band of noise that loops. A tilt of 0.5 makes it pink, and of 1 brown."""
    frequency = np.fft.rfftfreq(count(seconds), 1 / RATE) + 1e-6
    gain = frequency**-tilt / np.sqrt((1 + (low / frequency)**6) * (1 + (frequency / high)**6))
    spectrum = gain * (random.normal(size=len(gain)) + 1j * random.normal(size=len(gain)))
    spectrum[0] = 0
    return unit(np.fft.irfft(spectrum, count(seconds)))


def wobble(random: Random, seconds: float, rate: float) -> Signal:
    """A smooth random wandering about zero, which loops."""
    return noise(random, seconds, rate / 4, rate)


def cycles(seconds: float, frequency: Control) -> Signal:
    """How many periods have passed at each sample."""
    return np.asarray(np.cumsum(np.broadcast_to(frequency, count(seconds))) / RATE)


def tone(seconds: float, frequency: Control, harmonics: Sequence[float] = (1,)) -> Signal:
    """Harmonics of the given strengths, less those too high for the sample rate."""
    phase = 2 * np.pi * cycles(seconds, frequency)
    kept = harmonics[:int(0.45 * RATE / np.max(frequency))]
    return np.asarray(sum(strength * np.sin(number * phase) for number, strength in enumerate(kept, 1)))


def burst(random: Random, lifetime: float, low: float, high: float, tilt: float = 0.0) -> Signal:
    """Noise that starts at once and dies away."""
    seconds = 7 * lifetime
    return noise(random, seconds, low, high, tilt) * decay(seconds, lifetime, min(lifetime / 10, 0.001))


def thump(start: float, end: float, lifetime: float) -> Signal:
    """A drum's falling note, with harmonics that let small speakers suggest it."""
    seconds = 7 * lifetime
    frequency = end + (start - end) * np.exp(-times(seconds) / (0.5 * lifetime))
    return tone(seconds, frequency, (1, 0.35, 0.15)) * decay(seconds, lifetime, 0.002)


def ring(frequencies: Iterable[float], lifetime: float) -> Signal:
    """A struck object. Each mode is weaker and dies sooner than the one before."""
    seconds = 7 * lifetime
    return np.asarray(sum(tone(seconds, frequency) * decay(seconds, lifetime / number**0.6, 0.0004) / number
                          for number, frequency in enumerate(frequencies, 1)))


def mix(*parts: tuple[float, Signal]) -> Signal:
    """Adds signals, each from its own start."""
    total = np.zeros(max(count(start) + len(signal) for start, signal in parts))
    for start, signal in parts:
        total[count(start):count(start) + len(signal)] += signal
    return total


def layer(*signals: Signal) -> Signal:
    return mix(*((0.0, signal) for signal in signals))


def wrap(signal: Signal, seconds: float) -> Signal:
    """Makes a loop by adding what overhangs the end to the start."""
    length = count(seconds)
    return np.asarray(np.pad(signal, (0, -len(signal) % length)).reshape(-1, length).sum(axis=0))


def speed_up(signal: Signal, factor: float) -> Signal:
    return np.asarray(np.interp(np.arange(0, len(signal) - 1, factor), np.arange(len(signal)), signal))


def crackle(random: Random, starts: Iterable[float], low: float, high: float,
            lifetime: float = 0.002) -> Signal:
    """Small snaps, of which a few are much louder than the rest."""
    def snap() -> Signal:
        centre = low * (high / low)**random.random()
        strength = 0.15 + random.random()**4
        return strength * burst(random, lifetime * random.uniform(0.6, 1.6), centre / 1.6, centre * 1.6)
    return mix(*((start, snap()) for start in starts))
