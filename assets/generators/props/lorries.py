"""Heavy vehicles, on three axles."""

from typing import Sequence

import numpy as np
from numpy.random import RandomState

from modelling import palette
from modelling.loft import around
from modelling.maths import Array
from modelling.palette import (ASH, CHAR, CHROME, GLASS, IRON, OLIVE, ORANGE, RED, RUBBER, RUST, SOOT, STEEL,
                               WHITE, YELLOW, Paint)
from modelling.shape import Shape, join
from modelling.solids import box, disc, hull, lathe, lump, plate, skin, slab, strokes, tube

from .cars import tyre
from .obstacles import striped_board

_WHEEL = 0.56  # radius
_TANKER_AXLES = (3.3, -2.0, -3.25)
_TANK_RADIUS, _TANK_AXIS, _TANK_REAR, _TANK_FRONT = 1.15, 2.05, -4.4, 2.25
_TANK_SQUASH = (1.0, 0.82, 1.0)
_BEAM = palette.HEADLAMP.glowing(1.0)


def _wheels(wheel: Shape, axles: Sequence[float], height: float) -> Shape:
    placed = wheel.scaled((1, 1.6, 1)).turned(roll=-90).at(0.82, height)
    return join(*(placed.at(z=z) for z in axles)).paired()


def _plough() -> Shape:
    """Two hollowed blades that meet at a point."""
    profile = ((0.1, 0.3), (0.45, 0.06), (0.9, 0.0), (1.25, 0.14), (1.25, 0.05), (0.9, -0.1), (0.1, -0.05))
    rings = [[(x, y, z - 0.55 * x) for y, z in profile] for x in np.linspace(0, 1.28, 6)]
    blade = skin(np.array(rings), YELLOW)
    x, y, _ = blade.centres.T
    return blade.painted(RUBBER, (y > 0.92) & (x % 0.512 > 0.256)).painted(STEEL, y < 0.4).paired()


def truck() -> Shape:
    def section(z: float, width: float, top: float) -> tuple[float, list[tuple[float, float]]]:
        return z, [(width - 0.15, 1.05), (width, 1.3), (width, 1.75), (width - 0.28, top)]

    body = hull([section(-3.2, 1.2, 2.65), section(-0.1, 1.2, 2.65), section(0.9, 1.2, 2.55),
                 section(1.35, 1.15, 1.9), section(2.3, 0.95, 1.78)], OLIVE)
    _, y, z = body.centres.T
    body = body.panelled(GLASS, (y > 2.1) & (z > 0) & (z < 1.3) & (body.normals[:, 1] < 0.9)
                         & ((z < 0.9) | (np.abs(body.normals[:, 0]) < 0.1)), 0.2, 0.04)
    armour = (box(0.07, 0.62, 0.9, IRON).turned(roll=17).at(1.09, 2.18, z) for z in (-0.65, -1.65, -2.65))
    lamps = join(box(0.26, 0.2, 0.12, _BEAM).at(0.62, 1.55, 2.32),
                 box(0.6, 0.16, 0.2, _BEAM).at(0.42, 2.65, 0.72),
                 box(0.24, 0.14, 0.06, palette.RED_LIGHT).at(0.9, 1.35, -3.22),
                 box(0.2, 0.14, 0.2, palette.AMBER_LIGHT, taper=0.8).at(0.72, 2.72, -2.95))
    mudguard = box(0.5, 0.08, 1.4, IRON).at(1.0, 1.2, 1.55)
    door = box(0.8, 1.1, 0.05, IRON).at(0.43, 1.9, -3.21)
    ram = box(0.14, 0.2, 0.7, IRON).at(0.45, 0.75, 2.35)
    exhaust = tube([(1.12, 1.3, -0.12), (1.12, 2.8, -0.12)], 0.07, RUBBER)
    side = join(*armour, lamps, mudguard, door, ram, exhaust,
                striped_board(3.0, 0.3).turned(yaw=90).at(1.2, 1.52, -1.6))
    arrow = strokes([(-0.55, -0.3), (0, 0.25), (0.55, -0.3)], 0.26, WHITE.glowing(0.12))
    arrows = (arrow.turned(pitch=-90, yaw=180).at(0, 2.66, z) for z in (-1.4, -2.3))
    hatch = disc(0.4, 0.14, 8, IRON).at(0, 2.6, -0.25)
    return join(body, side.paired(), *arrows, hatch, _plough().at(z=2.97),
                box(1.7, 0.6, 5.2, SOOT).at(0, 0.8, -0.45), box(0.8, 0.4, 0.06, RUBBER).at(0, 1.5, 2.3),
                _wheels(tyre(_WHEEL, OLIVE), (1.55, -1.15, -2.4), _WHEEL))


def _tractor(paint: Paint, glass: Paint, lamp: Paint, trim: Paint) -> Shape:
    """A tanker's cab and frame."""
    stations = ((2.5, 1.18, 2.85), (3.1, 1.18, 2.85), (4.1, 1.18, 2.8), (4.4, 1.08, 2.7))
    cab = hull([(z, [(width, 0.95), (width, 1.85), (width - 0.1, top - 0.15), (width - 0.28, top)])
                for z, width, top in stations], paint)
    _, y, z = cab.centres.T
    cab = cab.panelled(glass, (np.abs(y - 2.25) < 0.2) & (z > 3.2) & (np.abs(z - 4.25) > 0.1), 0.09, 0.03)
    mudguard = box(0.46, 0.07, 2.6, trim).at(1.0, 1.17, -2.62)
    locker = box(0.4, 0.5, 1.4, trim).at(0.98, 0.75, 1.2)
    mirror = box(0.08, 0.4, 0.14, RUBBER).at(1.23, 2.2, 4.1)
    exhaust = tube([(1.0, 1.0, 2.38), (1.0, 3.1, 2.38)], 0.07, trim)
    side = join(mudguard, locker, mirror, exhaust, box(0.36, 0.18, 0.06, lamp).at(0.8, 1.15, 4.41))
    bumpers = box(2.36, 0.36, 0.4, trim, 0.06).at(0, 0.75, 4.3) + box(2.3, 0.2, 0.14, trim).at(0, 0.8, -4.43)
    return join(cab, side.paired(), bumpers, box(1.6, 0.55, 8.6, SOOT).at(y=0.85),
                box(1.1, 0.6, 0.05, RUBBER).at(0, 1.4, 4.41))


def tanker() -> Shape:
    bands = (-3.5, -2.9, 0.75, 1.35)
    wall = ((_TANK_RADIUS, z) for z in (_TANK_REAR + 0.25, *bands, _TANK_FRONT - 0.25))
    tank = lathe([(0.6, _TANK_REAR), *wall, (0.6, _TANK_FRONT)], 12, CHROME)
    tank = tank.painted(ORANGE.glowing(0.15), np.searchsorted(bands, tank.centres[:, 1]) % 2 == 1)
    hatches = (disc(0.28, 0.14, 8, RED).at(0, 3.0, z) for z in (-2.2, -1.07, 0.05))
    diamond = box(0.72, 0.72, 0.06, WHITE) + plate(0.6, 0.6, RED.glowing(0.15)).at(z=0.035)
    flame = slab([(0, -0.22), (0.15, -0.08), (0, 0.28), (-0.15, -0.08)], 0.09, YELLOW)
    warning = diamond.turned(roll=45) + flame.turned(yaw=90)
    side = join(warning.turned(yaw=90).at(1.12, _TANK_AXIS, -1.07),
                box(0.3, 0.14, 0.05, palette.RED_LIGHT).at(0.9, 0.8, -4.5),
                box(0.24, 0.14, 0.24, palette.AMBER_LIGHT, taper=0.8).at(0.6, 2.9, 3.7))
    return join(_tractor(RED, GLASS, palette.HEADLAMP, STEEL), *hatches, side.paired(),
                tank.turned(pitch=90).scaled(_TANK_SQUASH).at(y=_TANK_AXIS),
                box(0.7, 0.08, 3.3, IRON).at(0, 2.98, -1.07),
                warning.turned(yaw=180).at(0, _TANK_AXIS, _TANK_REAR - 0.02),
                _wheels(tyre(_WHEEL, CHROME), _TANKER_AXLES, _WHEEL))


def _burst_end(random: RandomState) -> Shape:
    """One half of the tank, from z = 0: whole below, and torn and splayed above."""
    sides = 12
    bearings = np.radians(around(sides)[:-1] + 180 / sides)
    up = np.cos(bearings)
    torn = up > -0.5
    teeth = 0.4 * (-1.0)**np.arange(sides) + random.uniform(-0.2, 0.2, sides)
    tear = (_TANK_FRONT - _TANK_REAR) * (0.36 - 0.155 * up) + torn * teeth
    splay = _TANK_RADIUS + torn * random.uniform(0.05, 0.4, sides)

    def ring(radius: float | Array, z: float | Array) -> Array:
        return np.column_stack([radius * np.sin(bearings), radius * up, np.broadcast_to(z, sides)])

    inner = _TANK_RADIUS - 0.05
    end = skin(np.array([ring(0.6, 0.0), ring(_TANK_RADIUS, 0.25), ring(_TANK_RADIUS, 0.6 * tear),
                         ring(splay, tear), ring(inner, 0.6 * tear), ring(inner, 0.3)]), CHAR)
    inside = np.sum(end.normals[:, :2] * end.centres[:, :2], axis=1) < -0.01
    end = end.painted(RUST, random.uniform(size=len(inside)) < 0.15).painted(SOOT, inside)
    return end.scaled(_TANK_SQUASH).at(y=_TANK_AXIS)


def _buckle(points: Array) -> Array:
    return np.asarray(points + 0.035 * np.sin(points[..., [2, 0, 1]] * 4.0 + points[..., [1, 2, 0]] * 3.0))


def tanker_wreck() -> Shape:
    random = RandomState(7)
    tractor = _tractor(CHAR, SOOT, SOOT, RUBBER)
    x, y, z = tractor.centres.T
    tractor = tractor.painted(ASH, (tractor.paints[:, 0] == CHAR.colour) & (np.sin(2 * z + x + 3 * y) > 0.6))
    embers = (lump(random.uniform(0.14, 0.34, 3), paint, random, 4, 2)
              .at(random.uniform(-0.5, 0.5), 1.25, 0.4 * index - 2.7)
              for index, paint in enumerate((palette.HOT_EMBER, palette.EMBER, palette.EMBER) * 3))
    shell = join(tractor, *embers, _burst_end(random).at(z=_TANK_REAR),
                 _burst_end(random).turned(yaw=180).at(z=_TANK_FRONT)).warped(_buckle)
    # With its tyres burnt off it sits on the rims.
    rim = lathe([(0.36, 0), (0.36, 0.22), (0.24, 0.15), (0, 0.2)], 8, RUST)
    rims = _wheels(rim.painted(CHAR, rim.normals[:, 1] < 0.5), _TANKER_AXLES, 0.333)
    return shell.turned(roll=2).at(y=-0.2) + rims
