"""The release build's compile commands, for the checks that run a compiler on them again."""

import json
import re
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Unit:
    """Sources that are compiled as one file."""

    target: str
    sources: list[Path]
    compiler: list[str]
    flags: list[str]  # Those of the language, its warnings, its macros and where its headers are.


def included_by(file: Path) -> list[str]:
    return re.findall(r'^#include "([^"]+)"', file.read_text(), re.MULTILINE)


def read_units(build: Path) -> list[Unit]:
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        words = shlex.split(entry["command"])
        target = re.findall(r"CMakeFiles/([^/]+)\.dir", words[words.index("-o") + 1])[0]
        flags = [word for before, word in zip(words, words[1:])
                 if word.startswith(("-I", "-D", "-W", "-isystem")) or before == "-isystem"]
        if file.suffix in (".cpp", ".cxx"):
            sources = list(map(Path, included_by(file))) if file.suffix == ".cxx" else [file]
            units.append(Unit(target, sources, words[:1], ["-std=c++20", *flags]))
    return units


def errors_of(command: list[str], source: str = "") -> str:
    """Nothing if the command, which can read `source` on its standard input, succeeds."""
    result = subprocess.run(command, input=source, capture_output=True, text=True, check=False)
    return "" if result.returncode == 0 else result.stderr or f"failed: {shlex.join(command)}"


def precompile(compiler: list[str], headers: list[str], file: Path) -> str:
    """Makes a file for `-include`, and returns the errors."""
    file.write_text("".join(f"#include <{header}>\n" for header in headers))
    return errors_of([*compiler, "-std=c++20", "-x", "c++-header", str(file)])
