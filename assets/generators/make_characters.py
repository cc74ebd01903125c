#!/usr/bin/python3
"""Writes Shamble's characters as skinned, textured, animated GLB files."""

from characters.assemble import make
from characters.cast import CAST
from modelling.command import MODELS, write_models

if __name__ == "__main__":
    write_models("character", CAST, lambda name: make(CAST[name]), MODELS)
