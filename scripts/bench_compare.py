#!/usr/bin/env python3
"""Compares two runs of `shamble-bench --json`. A change counts if it exceeds their noise added together."""

import argparse
from pathlib import Path
from statistics import median

from bench_results import BadInput, Result, Run, load_run, run_reporting_errors

MOST_LOAD = 0.15  # of the processors, taken by other programs
COUNT_NOISE = 0.02  # the order of atomics moves a count a little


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


def work_grew(before: Result, after: Result) -> bool:
    return any(median(after.counts[key]) > (1 + COUNT_NOISE) * median(values)
               for key, values in before.counts.items() if key.startswith("work_") and key in after.counts)


def detail_lines(before: dict[str, list[float]], after: dict[str, list[float]], digits: int) -> list[str]:
    """A line for each field, but for those that are 0 or absent in both."""
    lines = []
    for key in dict.fromkeys([*before, *after]):
        old, new = (median(side[key]) if key in side else None for side in (before, after))
        if old or new:
            cells = "".join(f"{'-' if value is None else f'{value:,.{digits}f}':>22}" for value in (old, new))
            lines.append(f"  {key:30}{cells}" + (f"{new / old - 1:+9.1%}" if old and new is not None else ""))
    return lines


def warnings(before: Run, after: Run) -> list[str]:
    found = [f"the runs differ in {key}: {value} and {after.settings[key]}"
             for key, value in before.settings.items() if after.settings.get(key, value) != value]
    for side, run in (("before", before), ("after", after)):
        if (load := max((result.load for result in run.results.values()), default=0.0)) > MOST_LOAD:
            found.append(f"the machine was loaded in the run {side}: other programs took up to {load:.0%} of "
                         "its processors. Trust the counts and hashes, and measure the times again")
    return found


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Example: scripts/bench_compare.py before.json after.json")
    parser.add_argument("before", type=Path)
    parser.add_argument("after", type=Path)
    parser.add_argument("--strict", action="store_true",
                        help="exit with 1 if anything is slower, does more work, newly fails or has another "
                             "state hash")
    arguments = parser.parse_args()
    before, after = load_run(arguments.before), load_run(arguments.after)
    if not before.results.keys() & (after.results.keys() | after.failures.keys()):
        raise BadInput(f"{arguments.before} and {arguments.after} have no benchmark in common")

    print(f"before: commit {before.commit} on {before.device}")
    print(f"after:  commit {after.commit} on {after.device}\n")
    print(f"{'median, ms':32}{'before':>22}{'after':>22}{'change':>9}")
    worse = False
    for name in dict.fromkeys([*before.results, *after.results, *before.failures, *after.failures]):
        line = f"{name:32}{cell(before, name):>22}{cell(after, name):>22}"
        old, new = before.results.get(name), after.results.get(name)
        if old and new:
            line += f"{new.ms / old.ms - 1:+9.1%}  {verdict(old, new)}"
            line += ", but the machine was loaded" if max(old.load, new.load) > MOST_LOAD else ""
            line += "; more work" if work_grew(old, new) else ""
            line += "; the state hash differs" if hashes_differ(old, new) else ""
            worse = worse or verdict(old, new) == "slower" or hashes_differ(old, new) or work_grew(old, new)
            line = "\n".join([line, *detail_lines(old.passes, new.passes, 3),
                              *detail_lines(old.counts, new.counts, 0)])
        worse = worse or (old is not None and name in after.failures)
        print(line)
    for warning in warnings(before, after):
        print(f"\nWarning: {warning}.")
    return 1 if worse and arguments.strict else 0


if __name__ == "__main__":
    run_reporting_errors(main)
