"""Trees, grown by forking limbs."""

from dataclasses import replace
from typing import Iterator

import numpy as np
from numpy.random import RandomState

from modelling.foliage import Foliage
from modelling.maths import Array, length, ramp, rotation, unit, vec
from modelling.palette import BARK, DEAD_BARK, Paint
from modelling.shape import Shape, join
from modelling.solids import box, tube

_CROWN = vec(0, 4.5, 0)
_CARDS_A_BOUGH = 8
_SHADED_LEAF, _SUNLIT_LEAF = vec(0.045, 0.11, 0.06), vec(0.22, 0.37, 0.125)  # linear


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


def _boughs() -> Iterator[tuple[Array, float]]:
    """The centre and radius of each mass of leaves, the lowest first."""
    random = RandomState(4)
    # Each tier: how many, how far out, how high, and their radius.
    for count, out, height, radius in ((6, 1.6, 3.7, 0.85), (5, 1.2, 4.9, 0.9), (2, 0.45, 5.85, 0.8)):
        for index in range(count):
            bearing = rotation(yaw=360 * index / count + 50 * height + random.uniform(-14, 14))
            yield (bearing @ vec(0, height + random.uniform(-0.35, 0.35), out * random.uniform(0.85, 1.15)),
                   radius * random.uniform(0.85, 1.15))


def tree() -> Shape:
    """Its wood, which `tree_leaves` clothes."""
    limbs = (tube([vec(0, 2.1, 0), centre * (0.5, 0.76, 0.5), centre], (0.15, 0.1, 0.03), BARK, 4).rounded()
             for centre, _ in list(_boughs())[:11:2])
    return join(_trunk(2.6, 0.27, BARK), *limbs).sunk()


def tree_leaves() -> Foliage:
    """Cards that face out from each bough. They are shaded as if bough and crown were round."""
    random = RandomState(9)
    square = np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)])
    cards, normals, colours = [], [], []
    for centre, radius in _boughs():
        fresh = vec(random.uniform(0.85, 1.25), 1, 1) * random.uniform(0.85, 1.1)
        start = random.uniform(0, 360)
        for index in range(_CARDS_A_BOUGH):
            pitch = float(np.degrees(np.arcsin(2 * (index + 0.5) / _CARDS_A_BOUGH - 1)))
            axes = rotation(pitch, start + 137.5 * index, random.uniform(0, 360))
            card = centre + radius * (1.2 * square + (0, 0, random.uniform(0.25, 0.6))) @ axes.T
            from_crown = (card - _CROWN) / 2.6
            rounded = unit(0.55 * unit(card - centre) + 0.8 * unit(from_crown) + (0, 0.25, 0))
            behind = np.maximum(0.1 - rounded @ axes[:, 2], 0.0)  # a normal stays on its card's front
            open_air = ramp(length(from_crown) + 0.35 * from_crown[:, 1] + 0.2 * axes[1, 2], 0.1, 1.35)
            cards.append(card)
            normals.append(unit(rounded + behind[:, None] * axes[:, 2]))
            colours.append(fresh * (_SHADED_LEAF + open_air[:, None] * (_SUNLIT_LEAF - _SHADED_LEAF)))
    return Foliage(np.array(cards), np.array(normals), np.array(colours))


def hedge() -> Shape:
    """Its dark heart, which `hedge_leaves` clothes."""
    return box(2.4, 1.0, 0.5, Paint(0x27402A), 0.1).at(y=0.5)


def hedge_leaves() -> Foliage:
    random = RandomState(3)
    square = 0.33 * np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)])
    # Each row: how high, how far out, and its pitch.
    rows = ((0.45, 0.31, 0), (0.8, 0.3, -15), (1.03, 0.13, -70))
    places = [(vec(x, height, out), rotation(pitch), side)
              for height, out, pitch in rows for x in np.linspace(-0.88, 0.88, 9) for side in (0, 180)]
    places += [(vec(0, height, 1.24), rotation(), side) for height in (0.45, 0.8) for side in (90, 270)]
    cards, normals, colours = [], [], []
    for centre, facing, side in places:
        axes = facing @ rotation(random.uniform(-12, 12), random.uniform(-12, 12), random.uniform(0, 360))
        card = (centre + square @ axes.T) @ rotation(yaw=side).T
        card[:, 1] = np.maximum(card[:, 1], 0.0)
        open_air = ramp(card[:, 1] + random.uniform(-0.2, 0.2), 0.0, 1.9)
        cards.append(card)
        normals.append(np.tile(rotation(yaw=side) @ axes[:, 2], (4, 1)))
        colours.append(_SHADED_LEAF + open_air[:, None] * (_SUNLIT_LEAF - _SHADED_LEAF))
    return Foliage(np.array(cards), np.array(normals), np.array(colours))


def tree_bare() -> Shape:
    random = RandomState(12)
    parts = [_trunk(2.3, 0.25, DEAD_BARK)]
    for height, pitch, yaw, reach in ((2.3, 12, 40, 1.9), (2.1, 48, 150, 1.6), (1.7, 55, 275, 1.6),
                                      (2.0, 58, 30, 1.4)):
        for path, radii in _limbs(vec(0, height, 0), rotation(pitch, yaw), reach, 0.18, (3, 2, 2), random):
            parts.append(tube(path, radii, DEAD_BARK, 5 if radii[0] > 0.08 else 3).rounded())
    return _upright(join(*parts), 6.0)
