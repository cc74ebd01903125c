"""check_includes.py BUILD JOBS: each folder includes only what it may, and each source compiles alone.

The release build compiles a library as one file, which hides a missing include.
"""
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from compile_commands import errors_of, included_by, precompile, read_units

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
COMMON = ["algorithm", "array", "functional", "memory", "optional", "span", "string", "vector",
          "fmt/format.h", "glm/glm.hpp"]
PRECOMPILED = {"source": COMMON, "test": COMMON + ["gmock/gmock.h"]}


def trespasses() -> list[str]:
    return [f"{file.relative_to(ROOT)} includes {header}, which {folder}/ may not use"
            for folder, others in MAY_USE.items() for file in sorted((ROOT / folder).rglob("*.?pp"))
            for header in included_by(file)
            if "/" in header and header.split("/")[0] not in others | {folder}]


def main() -> int:
    units = read_units(Path(sys.argv[1]))
    sources = {source: unit for unit in units for source in unit.sources}
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(int(sys.argv[2])) as pool:
        def prepare(kind: str) -> str:
            return precompile(units[0].compiler, PRECOMPILED[kind], Path(scratch, kind))

        def alone(file: Path) -> str:
            kind = "test" if file.stem.endswith("_test") else "source"
            # With a macro that its headers test, the precompiled file would be passed over in silence.
            flags = [flag for flag in sources[file].flags
                     if not flag.startswith(("-W", "-DFMT_", "-DGTEST_"))]
            flags += ["-fsyntax-only", "-include", f"{scratch}/{kind}"]
            return errors_of([*units[0].compiler, *flags, str(file)])

        faults = list(pool.map(prepare, PRECOMPILED))
        faults += pool.map(alone, sources)
    faults = [fault for fault in faults + trespasses() if fault]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
