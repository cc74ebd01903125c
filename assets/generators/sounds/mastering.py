"""Gives every sound its loudness, clean ends and room below full scale."""

import numpy as np

from .filters import band
from .signals import Signal, count

CEILING = 0.8  # The encoder and the resampler both overshoot a little.
QUIETEST = 10**(-50 / 20)  # Against the peak; a tail below this is cut.
LEAD_IN = 0.012  # Seconds of silence. The encoder smears an attack backwards, into a click at the start.
WINDOW = 0.2  # Seconds, about as long as the ear takes to judge loudness.


def loudness(signal: Signal, looping: bool) -> float:
    """Decibels against full scale, of a whole loop or of a one-shot's loudest moment.

    Deep bass counts for little, and the treble that the ear favours counts for more.
    """
    power = band(signal, 100, looping=looping)**2 + 1.5 * band(signal, 1700, looping=looping)**2
    if looping:
        return float(10 * np.log10(np.mean(power)))
    window = count(WINDOW)
    energy = np.cumsum(np.pad(power, window))
    return float(10 * np.log10(np.max(energy[window:] - energy[:-window]) / window))


def trim(signal: Signal) -> Signal:
    """Cuts the inaudible tail, and brings the end to zero."""
    end = np.flatnonzero(np.abs(signal) > QUIETEST * np.max(np.abs(signal)))[-1]
    place = np.arange(end + 1)
    return np.asarray(signal[:end + 1] * np.minimum(place[::-1] / count(0.02), 1))


def master(signal: Signal, decibels: float, looping: bool) -> Signal:
    if not looping:
        signal = np.pad(signal, (count(LEAD_IN), count(0.1)))
    # Rounding off the peaks costs loudness and may shift the mean, so it takes a few rounds to settle.
    for _ in range(3):
        signal = band(signal, 22, looping=looping)
        signal *= 10**((decibels - loudness(signal, looping)) / 20)
        signal /= (1 + (signal / CEILING)**8)**(1 / 8)
    return signal if looping else trim(signal)
