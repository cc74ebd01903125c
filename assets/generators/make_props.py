#!/usr/bin/python3
"""Writes Shamble's props as still, vertex-coloured GLB files."""

from modelling.command import MODELS, write_models
from props.catalogue import PROPS, make

if __name__ == "__main__":
    write_models("prop", PROPS, lambda name: {f"{name}.glb": make(name)}, MODELS / "props")
