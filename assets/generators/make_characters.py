#!/usr/bin/python3
"""Writes Shamble's characters as skinned, textured, animated GLB files."""

import argparse
from pathlib import Path

from characters.assemble import make
from characters.cast import CAST

MODELS = Path(__file__).resolve().parents[1] / "models"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", metavar="DIR", type=Path, default=MODELS,
                        help="where to write them (default: assets/models)")
    parser.add_argument("names", metavar="NAME", nargs="*", help=f"any of {', '.join(CAST)} (default: all)")
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in CAST:
            parser.error(f"no character is named '{name}': choose from {', '.join(CAST)}")
    try:
        arguments.out.mkdir(parents=True, exist_ok=True)
        for name in arguments.names or CAST:
            path = arguments.out / f"{name}.glb"
            print(f"{path}: {path.write_bytes(make(CAST[name])) // 1024} KiB")
    except OSError as error:
        parser.exit(1, f"{parser.prog}: {error}\n")


if __name__ == "__main__":
    main()
