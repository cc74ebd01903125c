"""Trees, grown by forking limbs."""

from dataclasses import replace
from typing import Iterator

import numpy as np
from numpy.random import RandomState

from modelling.maths import Array, ramp, rotation, vec
from modelling.palette import BARK, DEAD_BARK, LEAVES, Paint
from modelling.shape import Shape, join
from modelling.solids import lump, tube


def _trunk(height: float, radius: float, paint: Paint) -> Shape:
    path = [(0, 0, 0), (0, 0.35, 0), (0.07, 0.55 * height, 0.03), (0, height, 0), (0, height + 0.3, 0)]
    root = tube([(0.3 * radius, 0.55, 0), (1.3 * radius, 0.13, 0), (2.5 * radius, -0.05, 0.08)],
                (0.6 * radius, 0.5 * radius, 0.04), paint, 4)
    return tube(path, [radius * share for share in (1.3, 1.05, 0.85, 0.85, 0.3)], paint, 7) + root.ringed(5)


def _limbs(start: Array, axes: Array, reach: float, radius: float, forks: tuple[int, ...],
           random: RandomState) -> Iterator[tuple[Array, tuple[float, ...]]]:
    """The path and radii of a limb along the Y of `axes`, then of all that grow from it."""
    crooked = axes @ rotation(random.uniform(-24, -4), 0, random.uniform(-20, 20))
    elbow = start + 0.5 * reach * axes[:, 1]
    end = elbow + 0.5 * reach * crooked[:, 1]
    yield np.array([start, elbow, end]), (radius, 0.8 * radius, 0.66 * radius if forks else 0.0)
    for index in range(forks[0] if forks else 0):
        # The first fork carries the limb on; the others leave it at the elbow.
        turn = rotation(random.uniform(35, 55) if index else 14, 150 * index + random.uniform(-40, 40))
        yield from _limbs(elbow if index else end - 0.03 * crooked[:, 1], crooked @ turn,
                          reach * random.uniform(0.65, 0.85), 0.66 * radius, forks[1:], random)


def _upright(grown: Shape, height: float) -> Shape:
    """Scales a tree to its height and leans its crown over its foot, so that the trunk is at the origin."""
    shape = grown.sunk().scaled(height / grown.quads[..., 1].max())
    for _ in range(4):
        lean = shape.middle * (1, 0, 1) * ramp(shape.quads[..., 1:2], 1.0, 0.6 * height)
        shape = replace(shape, quads=shape.quads - lean)
    return shape


def tree() -> Shape:
    random = RandomState(4)
    parts = [_trunk(2.6, 0.27, BARK)]
    # Each tier of boughs: how many, how far out, how high, and their radius.
    tiers = ((6, 1.65, 3.75, 1.05), (5, 1.2, 5.0, 1.12), (2, 0.4, 6.0, 1.0))
    for paint, (count, out, height, radius) in zip(LEAVES, tiers):
        for index in range(count):
            bearing = rotation(yaw=360 * index / count + 50 * height + random.uniform(-14, 14))
            centre = bearing @ vec(0, height + random.uniform(-0.35, 0.35), out * random.uniform(0.85, 1.15))
            size = radius * random.uniform(0.85, 1.15)
            parts.append(lump((size, 0.78 * size, size), paint, random, 7, 3).at(*centre))
            if paint is LEAVES[0]:
                limb = np.array([vec(0, 2.1, 0), centre * (0.5, 0.76, 0.5), centre])
                parts.append(tube(limb, (0.15, 0.1, 0.06), BARK))
    return _upright(join(*parts, lump((1.2, 1.0, 1.2), LEAVES[0], random).at(y=4.4)), 7.0)


def tree_bare() -> Shape:
    random = RandomState(12)
    parts = [_trunk(2.3, 0.25, DEAD_BARK)]
    for height, pitch, yaw, reach in ((2.3, 12, 40, 1.9), (2.1, 48, 150, 1.6), (1.7, 55, 275, 1.6),
                                      (2.0, 58, 30, 1.4)):
        for path, radii in _limbs(vec(0, height, 0), rotation(pitch, yaw), reach, 0.18, (3, 2, 2), random):
            parts.append(tube(path, radii, DEAD_BARK, 5 if radii[0] > 0.08 else 3).rounded())
    return _upright(join(*parts), 6.0)
