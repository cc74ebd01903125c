#!/usr/bin/env python3
"""Compares two runs of `shamble-bench --json`. A change counts if it exceeds their noise added together."""

import argparse
from pathlib import Path

from bench_results import BadInput, Result, Run, load_run, run_reporting_errors


def verdict(before: Result, after: Result) -> str:
    change = after.ms - before.ms
    if abs(change) <= before.noise + after.noise:
        return "within noise"
    return "slower" if change > 0 else "faster"


def hashes_differ(before: Result, after: Result) -> bool:
    return bool(before.labels and after.labels) and len(before.labels | after.labels) > 1


def cell(run: Run, name: str) -> str:
    if result := run.results.get(name):
        return f"{result.ms:.3f} +- {result.noise:.3f}"
    return "failed" if name in run.failures else "not run"


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Example: scripts/bench_compare.py before.json after.json")
    parser.add_argument("before", type=Path)
    parser.add_argument("after", type=Path)
    parser.add_argument("--strict", action="store_true",
                        help="exit with 1 if anything is slower, newly fails or has another state hash")
    arguments = parser.parse_args()
    before, after = load_run(arguments.before), load_run(arguments.after)
    if not before.results.keys() & (after.results.keys() | after.failures.keys()):
        raise BadInput(f"{arguments.before} and {arguments.after} have no benchmark in common")

    print(f"before: {before.device}\nafter:  {after.device}\n")
    print(f"{'median, ms':32}{'before':>22}{'after':>22}{'change':>9}")
    worse = False
    for name in dict.fromkeys([*before.results, *after.results, *before.failures, *after.failures]):
        line = f"{name:32}{cell(before, name):>22}{cell(after, name):>22}"
        old, new = before.results.get(name), after.results.get(name)
        if old and new:
            line += f"{new.ms / old.ms - 1:+9.1%}  {verdict(old, new)}"
            line += "; the state hash differs" if hashes_differ(old, new) else ""
            worse = worse or verdict(old, new) == "slower" or hashes_differ(old, new)
        worse = worse or (old is not None and name in after.failures)
        print(line)
    return 1 if worse and arguments.strict else 0


if __name__ == "__main__":
    run_reporting_errors(main)
