"""Filters and rooms, applied through Fourier transforms. All are causal, so attacks stay sharp."""

from typing import Sequence

import numpy as np
from numpy.typing import NDArray

from .signals import RATE, Control, Random, Signal, count, decay, layer, noise

Response = NDArray[np.complex128]


def resonance(frequency: Signal, centre: Control, width: Control) -> Response:
    """A two-pole low-pass filter that peaks at `centre`."""
    return np.asarray(1 / (1 - (frequency / centre)**2 + 1j * frequency * width / centre**2))


def resonate(signal: Signal, centres: Sequence[Signal], widths: Sequence[float]) -> Signal:
    """Passes a signal through resonances in series, whose centres are given for each sample."""
    hop, size = 128, 1024
    steps = len(signal) // hop + 2
    padded = np.pad(signal, (hop, 2 * hop))
    starts = np.arange(steps) * hop
    frames = padded[starts[:, None] + np.arange(2 * hop)] * np.hanning(2 * hop + 1)[:-1]
    spectra = np.fft.rfft(frames, size)
    frequency = np.fft.rfftfreq(size, 1 / RATE)
    for centre, width in zip(centres, widths):
        spectra *= resonance(frequency, centre[np.minimum(starts, len(signal) - 1), None], width)
    result = np.zeros(steps * hop + size)
    for start, frame in zip(starts, np.fft.irfft(spectra)):
        result[start:start + size] += frame
    return result[hop:hop + len(signal)]


def band(signal: Signal, low: float, high: float = RATE, looping: bool = False) -> Signal:
    """Takes 12 dB an octave from what is below `low` and above `high`."""
    size = len(signal) if looping else 1 << (len(signal) + count(0.2)).bit_length()
    frequency = np.fft.rfftfreq(size, 1 / RATE)
    response = -(frequency / low)**2 * resonance(frequency, low, np.sqrt(2) * low)
    if high < RATE:
        response *= resonance(frequency, high, np.sqrt(2) * high)
    return np.fft.irfft(np.fft.rfft(signal, size) * response, size)[:len(signal)]


def reverberate(random: Random, signal: Signal, lifetime: float, wetness: float) -> Signal:
    """Adds the echoes of streets or rooms, in which treble dies first."""
    seconds = 7 * lifetime
    echoes = (noise(random, seconds, 90, 1100) * decay(seconds, lifetime, 0.02) +
              noise(random, seconds, 1100, 5000) * decay(seconds, lifetime / 2, 0.01))
    echoes /= np.sqrt(np.sum(echoes**2))
    length = len(signal) + len(echoes)
    size = 1 << length.bit_length()
    wet = np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(echoes, size), size)[:length]
    return layer(signal, wetness * wet)


def saturate(signal: Signal, drive: float) -> Signal:
    """Squashes the peaks, which adds grit. The highest is pushed `drive` times beyond the knee."""
    return np.asarray(np.tanh(drive * signal / np.max(np.abs(signal))))
