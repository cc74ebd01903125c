"""The command line of a model generator."""

import argparse
from pathlib import Path
from typing import Callable, Collection

MODELS = Path(__file__).resolve().parents[2] / "models"


def write_models(kind: str, names: Collection[str], make: Callable[[str], dict[str, bytes]],
                 folder: Path) -> None:
    """Writes the files that `make` gives for each name that the command line asks for."""
    parser = argparse.ArgumentParser(description=f"Writes Shamble's {kind}s as GLB files.")
    parser.add_argument("--out", metavar="DIR", type=Path, default=folder,
                        help=f"where to write them (default: {folder.relative_to(MODELS.parents[1])})")
    parser.add_argument("names", metavar="NAME", nargs="*", help=f"any of {', '.join(names)} (default: all)")
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in names:
            parser.error(f"no {kind} is named '{name}': choose from {', '.join(names)}")
    try:
        for name in arguments.names or names:
            for file, content in make(name).items():
                path = arguments.out / file
                path.parent.mkdir(parents=True, exist_ok=True)
                print(f"{path}: {path.write_bytes(content) // 1024} KiB")
    except OSError as error:
        parser.exit(1, f"{parser.prog}: {error}\n")
