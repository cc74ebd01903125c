"""Runs the release build's compile commands again as checks of syntax for other systems.

scripts/check_portability.sh fetches the compilers and headers, and says what each system is.
"""

import argparse
import re
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from compile_commands import Unit, errors_of, precompile, read_units

TESTS = Path(__file__).resolve().parent.parent / "tests"
# No standard header, which would hide that a source lacks it.
PRECOMPILED = {"source": ["fmt/format.h", "glm/glm.hpp"],
               "test": ["fmt/format.h", "glm/glm.hpp", "gmock/gmock.h"]}


@dataclass(frozen=True)
class System:
    compiler: list[str]  # With the flags that every unit has.
    headers: Path  # What stands for /usr/include.
    platform: str
    checks_tests: bool = True


def systems_in(fetched: Path) -> dict[str, System]:
    headers = fetched / "libraries/usr/include"
    search = ["-isystem", str(headers), "-isystem", str(headers / "x86_64-linux-gnu")]
    # This compiler needs Debian 13's C library, so it is started through that one's loader.
    top = fetched / "compiler"
    libraries = top / "usr/lib/x86_64-linux-gnu"
    loader = [str(libraries / "ld-linux-x86-64.so.2"), "--library-path", str(libraries)]
    gcc14 = [*loader, str(top / "usr/bin/x86_64-linux-gnu-g++-14"), "-wrapper", ",".join(loader),
             f"--sysroot={top}"]
    return {"debian13": System([*gcc14, *search], headers, "posix"),
            "newest": System([*gcc14, "-isystem", str(fetched / "newest/include"), *search], headers, "posix",
                             checks_tests=False),
            "windows": System(["x86_64-w64-mingw32-g++-posix", *search], headers, "windows")}


def kind_of(unit: Unit) -> str:
    return "test" if unit.target.endswith("_tests") else "source"


def flags_for(unit: Unit, name: str, system: System) -> list[str]:
    flags = [flag.replace("/usr/include", str(system.headers))
             for flag in unit.flags if not flag.startswith(("-DFMT_", "-DGTEST_", "-DMESHOPTIMIZER_"))]
    # The back ends of the older ImGui would be found beside the newest.
    return [flag.replace("/include/imgui", "/nothing") for flag in flags] if name == "newest" else flags


def check(name: str, system: System, units: list[Unit], pool: ThreadPoolExecutor) -> list[str]:
    with tempfile.TemporaryDirectory() as scratch:
        def prepare(kind: str) -> str:
            return precompile(system.compiler, PRECOMPILED[kind], Path(scratch, kind))

        def parse(unit: Unit) -> str:
            files = [path.with_name(path.name.replace("_posix.", f"_{system.platform}."))
                     for path in unit.sources]
            text = "".join(f'#include "{file}"\n' for file in files if file.exists())
            errors = errors_of([*system.compiler, *flags_for(unit, name, system), "-Werror", "-fsyntax-only",
                                "-include", f"{scratch}/{kind_of(unit)}", "-x", "c++", "-"], text)
            return errors and f"{unit.target}, for {name}:\n{errors}"

        faults = list(pool.map(prepare, set(map(kind_of, units))))
        return [fault for fault in [*faults, *pool.map(parse, units)] if fault]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--targets", default="", metavar="REGEX", help="only those whose names match")
    parser.add_argument("build", type=Path)
    parser.add_argument("systems", nargs="+")
    arguments = parser.parse_args()

    systems = systems_in(arguments.build.resolve() / "portability")
    units = [unit for unit in read_units(arguments.build) if re.search(arguments.targets, unit.target)]
    failed = False
    with ThreadPoolExecutor(arguments.jobs) as pool:
        for name in arguments.systems:
            chosen = [unit for unit in units
                      if systems[name].checks_tests or not unit.sources[0].is_relative_to(TESTS)]
            faults = check(name, systems[name], chosen, pool)
            print(*faults, f"{name}: {len(faults)} of {len(chosen)} units failed.", sep="\n", file=sys.stderr)
            failed = failed or bool(faults)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
