#!/usr/bin/env python3
"""Reads the corridor test's output and writes its speeds against Weidmann's curve, as SVG.

    build/tests/sim_tests --gtest_filter='*Weidmann*' | tests/sim/plot_speed_density.py > plot.svg
"""
import math
import re
import sys

TOLERANCE = 0.25  # m/s
MOST_DENSITY = 5.4  # persons a square metre
MOST_SPEED = 1.6  # m/s
LEFT, TOP, WIDTH, HEIGHT = 56, 16, 486, 256  # of the plot, in pixels


def weidmann(density: float) -> float:
    return 1.34 * (1 - math.exp(-1.913 * (1 / density - 1 / MOST_DENSITY)))


def pixel(density: float, speed: float) -> tuple[float, float]:
    return round(LEFT + WIDTH * density / MOST_DENSITY, 1), round(TOP + HEIGHT * (1 - speed / MOST_SPEED), 1)


def curve(densities: list[float], shift: float) -> str:
    return " ".join("%g,%g" % pixel(density, max(weidmann(density) + shift, 0)) for density in densities)


def label(x: float, y: float, words: str, extra: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}" {extra}>{words}</text>'


def axes() -> list[str]:
    parts = [f'<path d="M{LEFT} {TOP}v{HEIGHT}h{WIDTH}" fill="none" stroke="#444"/>']
    parts += [label(pixel(density, 0)[0], TOP + HEIGHT + 18, str(density)) for density in range(6)]
    parts += [label(LEFT - 16, pixel(0, speed)[1] + 4, f"{speed:g}") for speed in (0, 0.5, 1, 1.5)]
    parts.append(label(LEFT + WIDTH / 2, TOP + HEIGHT + 38, "density, persons/m²"))
    parts.append(label(-TOP - HEIGHT / 2, 16, "speed, m/s", 'transform="rotate(-90)"'))
    return parts


def main() -> None:
    measured = re.findall(r"speed at ([\d.]+) a square metre = ([\d.]+)", sys.stdin.read())
    if not measured:
        sys.exit("plot_speed_density.py: standard input has no speeds; pipe the corridor test into it")
    densities = [step / 10 for step in range(1, 55)]
    band = curve(densities, TOLERANCE) + " " + curve(densities[::-1], -TOLERANCE)
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" width="560" height="320" font-family="sans-serif"'
        ' font-size="13" text-anchor="middle">',
        '<rect width="560" height="320" fill="white"/>',
        f'<polygon points="{band}" fill="#dfe9f5"/>',
        f'<polyline points="{curve(densities, 0)}" fill="none" stroke="#2b62a8" stroke-width="2"/>',
        label(420, 50, f"Weidmann, ± {TOLERANCE} m/s", 'fill="#2b62a8"'),
        label(420, 70, "● the pedestrian preset", 'fill="#b5371c"'),
        *axes(),
    ]
    for density, speed in measured:
        parts.append('<circle cx="%g" cy="%g" r="4" fill="#b5371c"/>' % pixel(float(density), float(speed)))
    print(*parts, "</svg>", sep="\n")


if __name__ == "__main__":
    main()
