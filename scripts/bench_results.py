"""Reads what `shamble-bench --json` or `--benchmark_out=FILE` writes."""

import json
import signal
import statistics
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Callable, NoReturn

MOST_BYTES = 64 << 20
SETTINGS = ("kernels", "quality", "size")
COUNTS = ("work_", "drawn_", "alive", "bytes_per_zombie", "fixed_mib")  # how their fields' names begin


class BadInput(Exception):
    """The message names the file and the cause."""


@dataclass
class Result:
    """The repetitions of one benchmark. Times are in milliseconds."""

    medians: list[float] = field(default_factory=list)
    half_spreads: list[float] = field(default_factory=list)
    labels: set[str] = field(default_factory=set)
    counts: dict[str, list[float]] = field(default_factory=dict)
    passes: dict[str, list[float]] = field(default_factory=dict)
    load: float = 0.0  # the most of the machine's processors that other programs took, from 0 to 1

    @property
    def ms(self) -> float:
        return statistics.median(self.medians)

    @property
    def noise(self) -> float:
        """Half the range of the repetitions' medians, or of a run's middle half if that is more."""
        return max((max(self.medians) - min(self.medians)) / 2, statistics.median(self.half_spreads))


@dataclass
class Run:
    device: str
    commit: str
    settings: dict[str, str]
    results: dict[str, Result]  # by a name such as "tick/open/10000"
    failures: dict[str, str]


def load_run(path: Path) -> Run:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise BadInput(f"{path}: the file is larger than the limit of {MOST_BYTES >> 20} MiB")
        report = json.loads(data.decode(json.detect_encoding(data), errors="replace"))
        context = report["context"]
        run = Run(f"{context['renderer']}, {context['driver']}", str(context.get("commit", "unknown")),
                  {key: str(context[key]) for key in SETTINGS if key in context}, {}, {})
        # Older runs know only the load of the minute before them.
        load_before = float((context.get("load_avg") or [0])[0]) / max(int(context.get("num_cpus", 1)), 1)
        for entry in report["benchmarks"]:
            name = entry["run_name"].split("/iterations:")[0]
            if entry.get("error_occurred"):
                run.failures[name] = str(entry["error_message"])
            elif entry["run_type"] == "iteration" or (
                    entry["aggregate_name"] == "median" and name not in run.results):
                # Older runs have no quartiles, and their bake has no median.
                median = float(entry.get("median_ms", entry["real_time"]))
                if not 0 < median < float("inf"):
                    raise BadInput(f"{path}: {name}: the time is {median} ms")
                spread = float(entry.get("p75_ms", entry.get("p99_ms", median))) - float(
                    entry.get("p25_ms", median))
                result = run.results.setdefault(name, Result())
                result.medians.append(median)
                result.half_spreads.append(spread / 2)
                result.labels.update([str(entry["label"])] if "label" in entry else [])
                result.load = max(result.load, float(entry.get("other_load", min(load_before, 1.0))))
                for key, value in entry.items():
                    if key.startswith(COUNTS):
                        result.counts.setdefault(key, []).append(float(value))
                    elif key.startswith("pass_"):
                        result.passes.setdefault(key, []).append(float(value))
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error
    except json.JSONDecodeError as error:
        raise BadInput(f"{path}:{error.lineno}:{error.colno}: not JSON: {error.msg}") from error
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError, RecursionError) as error:
        raise BadInput(f"{path}: not the output of shamble-bench --json ({error!r})") from error
    return run


def run_reporting_errors(main: Callable[[], int]) -> NoReturn:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # as in `| head`
    try:
        sys.exit(main())
    except BadInput as error:
        print(f"{Path(sys.argv[0]).name}: {error}", file=sys.stderr)
        sys.exit(2)
