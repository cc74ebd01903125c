"""check_includes.py BUILD JOBS: each folder includes only what it may, and each source compiles alone.

The release build compiles a library as one file, which hides a missing include.
"""
import json
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENGINE = {"core", "shaders", "gpu", "content", "sim", "render"}
MAY_USE: dict[str, set[str]] = {
    "core": set(), "shaders": {"core"}, "gpu": {"core"}, "content": {"core"},
    "sim": ENGINE - {"render"}, "render": ENGINE - {"sim"},
    "level": {"core", "content"}, "app": {"core", "gpu"}, "scenes": ENGINE | {"level"},
    "impostor_bake": ENGINE | {"app"}, "simulator": ENGINE | {"level", "scenes", "app"},
    "game": ENGINE | {"level", "scenes", "app", "editor"},
    "editor": ENGINE | {"level", "scenes", "app", "game"}}
# Nearly every file has these, and parsing them once makes the check three times as fast.
COMMON = ["algorithm", "array", "functional", "memory", "optional", "span", "string", "vector", "glm/glm.hpp"]
PRECOMPILED = {"source": COMMON, "test": COMMON + ["gmock/gmock.h"]}


def included_by(file: Path) -> list[str]:
    return re.findall(r'^#include "([^"]+)"', file.read_text(), re.MULTILINE)


def trespasses() -> list[str]:
    return [f"{file.relative_to(ROOT)} includes {header}, which {folder}/ may not use"
            for folder, others in MAY_USE.items() for file in sorted((ROOT / folder).rglob("*.?pp"))
            for header in included_by(file)
            if "/" in header and header.split("/")[0] not in others | {folder}]


def commands(build: Path) -> dict[Path, list[str]]:
    """For each source, the compiler and the flags that say where its headers are."""
    found = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        flags = [word for before, word in zip(words, words[1:])
                 if word.startswith(("-I", "-D", "-isystem")) or before == "-isystem"]
        file = Path(entry["file"])
        for source in map(Path, included_by(file)) if file.suffix == ".cxx" else [file]:
            if source.suffix == ".cpp":
                found[source] = [words[0], "-std=c++20", *flags]
    return found


def errors_of(command: list[str]) -> str:
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    return "" if result.returncode == 0 else result.stderr or f"failed: {shlex.join(command)}"


def main() -> int:
    sources = commands(Path(sys.argv[1]))
    compiler = next(iter(sources.values()))[:2]
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(int(sys.argv[2])) as pool:
        for kind, headers in PRECOMPILED.items():
            Path(scratch, kind).write_text("".join(f"#include <{header}>\n" for header in headers))

        def alone(file: Path) -> list[str]:
            kind = "test" if file.stem.endswith("_test") else "source"
            return [*sources[file], "-fsyntax-only", "-include", f"{scratch}/{kind}", str(file)]

        precompiling = ([*compiler, "-x", "c++-header", f"{scratch}/{kind}"] for kind in PRECOMPILED)
        faults = list(pool.map(errors_of, precompiling))
        faults += pool.map(errors_of, map(alone, sources))
    faults = [fault for fault in faults + trespasses() if fault]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
