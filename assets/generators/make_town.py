"""Writes the sandbox's default level: /usr/bin/python3 assets/generators/make_town.py [FILE.json]

Two avenues cross in a square. Side streets cut the four quarters into blocks; a block is a ring of adjoining
houses round a courtyard, two terraces with an alley between them, a market or a walled green. Metres.
"""

import argparse
import json
import random
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

SIDE = 420
MIDDLE = SIDE // 2
SEED = 7
LOWEST, TALLEST = 5, 18
FRONTAGE = (7, 13)
HOUSE_DEPTH = 9
ALLEY = 4

# Where blocks begin and end, outwards from the middle of the avenues. The gaps are the streets. Quarters
# use different sets, so that side streets meet the avenues in staggered junctions.
SPANS = (
    ((10, 36), (46, 88), (97, 135), (146, 192)),
    ((10, 36), (46, 82), (92, 140), (150, 192)),
    ((10, 36), (46, 94), (103, 143), (152, 192)),
)
# For each quarter: its direction from the middle, and its spans along X and Y.
QUARTERS = (((1, 1), 0, 1), ((-1, 1), 2, 0), ((-1, -1), 1, 2), ((1, -1), 2, 1))
# Blocks that are not housing, by quarter, column and row.
MARKETS = {(0, 2, 1), (2, 1, 2)}
GREENS = {(1, 2, 2), (3, 3, 1), (2, 3, 0)}
CHURCH = (1, 1, 1)


@dataclass(frozen=True)
class Plot:
    west: int
    south: int
    east: int
    north: int

    @property
    def width(self) -> int:
        return self.east - self.west

    @property
    def depth(self) -> int:
        return self.north - self.south

    @property
    def centre(self) -> tuple[int, int]:
        return (self.west + self.east) // 2, (self.south + self.north) // 2

    def corners(self) -> list[list[int]]:
        return [[self.west, self.south], [self.east, self.north]]

    def flipped(self) -> "Plot":
        return Plot(self.south, self.west, self.north, self.east)


def around(x: int, y: int, half_width: int, half_depth: int) -> Plot:
    return Plot(x - half_width, y - half_depth, x + half_width, y + half_depth)


@dataclass
class Town:
    chance: random.Random
    walls: list[dict[str, object]] = field(default_factory=list)
    last_height: float = 0

    def whole_number(self, low: int, high: int) -> int:
        """From `low` to `high`. Only random() is promised to stay the same in later Pythons."""
        return low + int(self.chance.random() * (high - low + 1))

    def build(self, plot: Plot, height: float) -> None:
        self.walls.append({"box": plot.corners(), "height": height})

    def house(self, plot: Plot) -> None:
        """Taller towards the square, and never as tall as the house next door."""
        x, y = plot.centre
        outwards = max(abs(x - MIDDLE), abs(y - MIDDLE)) / MIDDLE
        height = self.last_height
        while abs(height - self.last_height) < 1.5:
            height = min(max(round(15 - 9 * outwards) + self.whole_number(-7, 7) / 2, LOWEST), TALLEST)
        self.last_height = height
        self.build(plot, height)

    def frontages(self, begin: int, end: int) -> Iterator[tuple[int, int]]:
        while begin < end:
            left = end - begin
            width = left if left <= FRONTAGE[1] else self.whole_number(FRONTAGE[0], FRONTAGE[1])
            if 0 < left - width < FRONTAGE[0]:
                width = left // 2
            yield begin, begin + width
            begin += width

    def terrace(self, strip: Plot, back: int) -> None:
        """Houses along a strip. Those at its ends are full depth; the rest may stop short at the side
        that `back` names: 1 for north or east, -1 for south or west."""
        lengthwise = strip.width >= strip.depth
        row = strip if lengthwise else strip.flipped()
        for west, east in self.frontages(row.west, row.east):
            short = 0 if west == row.west or east == row.east else self.whole_number(0, 2)
            plot = Plot(west, row.south + short * (back < 0), east, row.north - short * (back > 0))
            self.house(plot if lengthwise else plot.flipped())

    def gated_terrace(self, strip: Plot, back: int) -> None:
        lengthwise = strip.width >= strip.depth
        row = strip if lengthwise else strip.flipped()
        gate = row.centre[0] - ALLEY // 2
        for half in (replace(row, east=gate), replace(row, west=gate + ALLEY)):
            self.terrace(half if lengthwise else half.flipped(), back)

    def courtyard_block(self, block: Plot) -> None:
        """Its two gates face the avenues."""
        x, y = block.centre
        inner = replace(block, south=block.south + HOUSE_DEPTH, north=block.north - HOUSE_DEPTH)
        for strip, back, gated in ((replace(block, north=inner.south), 1, y > MIDDLE),
                                   (replace(block, south=inner.north), -1, y < MIDDLE),
                                   (replace(inner, east=block.west + HOUSE_DEPTH), 1, x > MIDDLE),
                                   (replace(inner, west=block.east - HOUSE_DEPTH), -1, x < MIDDLE)):
            (self.gated_terrace if gated else self.terrace)(strip, back)

    def alley_block(self, block: Plot) -> None:
        lengthwise = block.width >= block.depth
        plot = block if lengthwise else block.flipped()
        depth = (plot.depth - ALLEY) // 2
        for strip, back in ((Plot(plot.west, plot.south, plot.east, plot.south + depth), 1),
                            (Plot(plot.west, plot.north - depth, plot.east, plot.north), -1)):
            self.terrace(strip if lengthwise else strip.flipped(), back)

    def market(self, block: Plot) -> None:
        x, y = block.centre
        self.build(around(x, y, 10, 5), 6)
        self.build(around(x, y, 7, 2), 8)

    def green(self, block: Plot) -> None:
        """A low wall with a gate in each side, round a pavilion."""
        x, y = block.centre
        for corner_x, gate_x in ((block.west + 0.5, x - 4.5), (block.east - 0.5, x + 4.5)):
            for corner_y, gate_y in ((block.south + 0.5, y - 4.5), (block.north - 0.5, y + 4.5)):
                line = [[corner_x, gate_y], [corner_x, corner_y], [gate_x, corner_y]]
                self.walls.append({"line": line, "height": 1.25})
        self.build(around(x, y, 3, 3), LOWEST)

    def church(self, block: Plot) -> None:
        x, y = block.centre
        self.build(around(x - 6, y, 4, 13), 10)
        self.build(around(x, y, 18, 6), 12)
        self.build(around(x + 16, y, 4, 4), TALLEST)

    def block(self, place: tuple[int, int, int], plot: Plot) -> None:
        if place[1:] == (0, 0):
            return  # The square.
        if place == CHURCH:
            self.church(plot)
        elif place in MARKETS:
            self.market(plot)
        elif place in GREENS:
            self.green(plot)
        elif min(plot.width, plot.depth) < 30:
            self.alley_block(plot)
        else:
            self.courtyard_block(plot)


def blocks() -> Iterator[tuple[tuple[int, int, int], Plot]]:
    for quarter, ((east, north), columns, rows) in enumerate(QUARTERS):
        for column, x_span in enumerate(SPANS[columns]):
            for row, y_span in enumerate(SPANS[rows]):
                xs = sorted(MIDDLE + east * offset for offset in x_span)
                ys = sorted(MIDDLE + north * offset for offset in y_span)
                yield (quarter, column, row), Plot(xs[0], ys[0], xs[1], ys[1])


def level_text() -> str:
    """One shape a line, so that a change diffs well."""
    town = Town(random.Random(SEED))
    for place, plot in blocks():
        town.block(place, plot)
    settings = {"format": "shamble-level", "version": 1, "name": "Town", "size": [SIDE, SIDE],
                "player_start": [MIDDLE, MIDDLE]}
    members = [f'  "{key}": {json.dumps(value)}' for key, value in settings.items()]
    lines = ",\n".join(f"    {json.dumps(wall)}" for wall in town.walls)
    members.append(f'  "walls": [\n{lines}\n  ]')
    return "{\n" + ",\n".join(members) + "\n}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=Path(__file__).parents[1] / "levels/town.json")
    parser.parse_args().file.write_text(level_text())


if __name__ == "__main__":
    main()
