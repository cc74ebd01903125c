#!/usr/bin/python3
"""Writes Shamble's characters as skinned, textured, animated GLB files."""

from characters.assemble import make
from characters.dead import DEAD
from characters.people import PEOPLE
from modelling.command import MODELS, write_models

CAST = {design.name: design for design in (*DEAD, *PEOPLE)}

if __name__ == "__main__":
    write_models("character", CAST, lambda name: make(CAST[name]), MODELS)
