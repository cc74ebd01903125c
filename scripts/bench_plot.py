#!/usr/bin/env python3
"""Plots time against the number of zombies from runs of `shamble-bench --json`, as an SVG picture."""

import argparse
import math
import os
import re
from dataclasses import dataclass
from html import escape
from pathlib import Path

from bench_results import BadInput, Result, load_run, run_reporting_errors

LEFT, RIGHT, TOP, BOTTOM, WIDTH = 90, 560, 20, 380, 820
COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#8c6d31"]
LINE = 20

Curve = dict[int, Result]  # by the number of zombies


@dataclass
class LogAxis:
    """Spans whole powers of ten."""

    decades: range
    start: float
    end: float

    @staticmethod
    def round_values(values: list[float], start: float, end: float) -> "LogAxis":
        low = math.floor(math.log10(min(values)))
        return LogAxis(range(low, max(math.ceil(math.log10(max(values))), low + 1) + 1), start, end)

    def at(self, value: float) -> float:
        share = (math.log10(value) - self.decades[0]) / (len(self.decades) - 1)
        return round(self.start + share * (self.end - self.start), 1)


def text(x: float, y: float, words: str, anchor: str = "start", colour: str = "#222") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{escape(words)}</text>'


def svg_of(curves: dict[str, Curve], devices: list[str]) -> str:
    across = LogAxis.round_values([size for curve in curves.values() for size in curve], LEFT, RIGHT)
    times = [result.ms for curve in curves.values() for result in curve.values()]
    up = LogAxis.round_values(times, BOTTOM, TOP)
    height = max(BOTTOM + 50 + LINE * len(devices), TOP + LINE * (len(curves) + 1))
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
             'font-family="sans-serif" font-size="13">',
             f'<rect width="{WIDTH}" height="{height}" fill="white"/>']
    for x, decade in ((across.at(10**decade), decade) for decade in across.decades):
        parts += [f'<path d="M{x} {TOP}V{BOTTOM}" stroke="#ddd"/>',
                  text(x, BOTTOM + 18, f"{10**decade:,}", "middle")]
    for y, decade in ((up.at(10.0**decade), decade) for decade in up.decades):
        parts += [f'<path d="M{LEFT} {y}H{RIGHT}" stroke="#ddd"/>',
                  text(LEFT - 6, y + 4, f"{10.0**decade:,g} ms", "end")]
    parts.append(text((LEFT + RIGHT) / 2, BOTTOM + 36, "zombies", "middle"))
    parts += [text(LEFT, BOTTOM + 58 + LINE * row, name, colour="#666") for row, name in enumerate(devices)]

    # The key lists the slowest first, as the curves lie.
    ordered = sorted(curves.items(), key=lambda item: -item[1][min(item[1])].ms)
    for index, (name, curve) in enumerate(ordered):
        colour = COLOURS[index % len(COLOURS)]
        dashes = ' stroke-dasharray="5 4"' if index >= len(COLOURS) else ""
        points = [(across.at(size), up.at(curve[size].ms)) for size in sorted(curve)]
        key = TOP + 8 + LINE * index
        path = f"M{RIGHT + 24} {key}h24M" + "L".join(f"{x} {y}" for x, y in points)
        parts.append(f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="2"{dashes}/>')
        parts += [f'<circle cx="{x}" cy="{y}" r="3.5" fill="{colour}"/>' for x, y in points]
        parts.append(text(RIGHT + 54, key + 4, name))
    return "\n".join([*parts, "</svg>\n"])


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Example: scripts/bench_plot.py run.json -o run.svg")
    parser.add_argument("runs", type=Path, nargs="+", help="runs on one device join; a later time wins")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.svg")
    parser.add_argument("--only", default="", metavar="PREFIX", help="such as tick/")
    arguments = parser.parse_args()
    output: Path = arguments.output
    if output.suffix.lower() != ".svg":
        raise BadInput(f"{output}: the picture is SVG, so its name must end in .svg")

    runs = [load_run(path) for path in arguments.runs]
    devices = list(dict.fromkeys(run.device for run in runs))
    tags = {device: f"({number}) " if len(devices) > 1 else "" for number, device in enumerate(devices, 1)}
    curves: dict[str, Curve] = {}
    for run in runs:
        for name, result in run.results.items():
            if (sized := re.fullmatch(r"(.+)/([1-9][0-9]*)", name)) and name.startswith(arguments.only):
                curves.setdefault(tags[run.device] + sized[1], {})[int(sized[2])] = result
    if not curves:
        raise BadInput(f"{arguments.runs[0]}: no benchmark with a number of zombies is left to plot")

    temporary = output.with_name(f".{output.name}.{os.getpid()}")
    try:
        temporary.write_text(svg_of(curves, [tag + device for device, tag in tags.items()]), "utf-8")
        temporary.replace(output)
    except OSError as error:
        temporary.unlink(missing_ok=True)
        raise BadInput(f"{output}: {error.strerror}") from error
    return 0


if __name__ == "__main__":
    run_reporting_errors(main)
