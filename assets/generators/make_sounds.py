#!/usr/bin/python3
"""Writes Shamble's sounds as mono Ogg Vorbis files. It needs oggenc, from vorbis-tools."""

import argparse
import shutil
import subprocess
from pathlib import Path

import numpy as np

from sounds.catalogue import SOUNDS
from sounds.signals import RATE, Signal

FOLDER = Path(__file__).resolve().parents[1] / "sounds"


def encode(signal: Signal) -> bytes:
    # The stream's serial number is random unless it is given.
    command = ["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}", "--quality=6",
               "--serial=1", "-"]
    samples = np.round(32767 * signal).astype("<i2")
    return bytes(subprocess.check_output(command, input=samples.tobytes()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", metavar="DIR", type=Path, default=FOLDER,
                        help="where to write them (default: assets/sounds)")
    parser.add_argument("names", metavar="NAME", nargs="*", help="such as gunshot (default: all)")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in SOUNDS]:
        parser.error(f"no sound is named '{unknown[0]}': choose from {', '.join(SOUNDS)}")
    if shutil.which("oggenc") is None:
        parser.error("oggenc is missing: install vorbis-tools")
    try:
        arguments.out.mkdir(parents=True, exist_ok=True)
        for name in arguments.names or SOUNDS:
            for file_name, signal in SOUNDS[name].make().items():
                (arguments.out / file_name).write_bytes(encode(signal))
                print(f"{arguments.out / file_name}: {len(signal) / RATE:.2f} s")
    except (OSError, subprocess.CalledProcessError) as error:
        parser.exit(1, f"{parser.prog}: {error}\n")


if __name__ == "__main__":
    main()
