"""Synthesises the game's sounds from noise and oscillators."""
