"""Road vehicles: a body with wheel arches, a glazed cabin and trim."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from modelling import palette
from modelling.maths import Array, bump, vec
from modelling.palette import CHAR, CHROME, GLASS, RUBBER, RUST, SOOT, STEEL, WHITE, Paint
from modelling.shape import Shape, join
from modelling.solids import box, cross, disc, hull, lathe, skin, slab, tube


class Chassis(NamedTuple):
    """Metres."""

    half_length: float
    half_width: float
    axle: float  # from the middle to either
    wheel: float  # radius
    waist: float  # height of the body under the windows
    nose: float  # height of the bonnet's front edge


_SALOON = Chassis(half_length=2.13, half_width=0.88, axle=1.33, wheel=0.35, waist=0.97, nose=0.8)
_VAN = Chassis(half_length=2.53, half_width=0.98, axle=1.6, wheel=0.39, waist=1.22, nose=1.02)
_SILL = 0.25


def _body(chassis: Chassis, paint: Paint) -> Shape:
    end, arch = chassis.half_length, chassis.wheel + 0.07
    stations = [(-end, 0.4), (0.14 - end, 0.32), (0.0, _SILL), (end - 0.14, 0.32), (end, 0.4)]
    for axle in (-chassis.axle, chassis.axle):
        stations += [(axle + along * arch, max(_SILL, chassis.wheel + up * arch))
                     for along, up in ((-1.1, -1), (-0.88, 0.5), (-0.4, 0.92), (0.4, 0.92), (0.88, 0.5),
                                       (1.1, -1))]
    sections = []
    for z, bottom in sorted(stations):
        width = chassis.half_width - float(np.interp(abs(z), (end - 0.4, end - 0.14, end), (0, 0.03, 0.12)))
        top = float(np.interp(z, (-end, 0.14 - end, chassis.axle - 0.4, end - 0.14, end),
                              (chassis.waist - 0.1, chassis.waist - 0.02, chassis.waist, chassis.nose + 0.07,
                               chassis.nose)))
        sections.append((z, [(width - 0.03, bottom), (width, max(top - 0.2, bottom + 0.02)),
                             (width - 0.04, top - 0.06), (width - 0.16, top)]))
    body = hull(sections, paint)
    underside = box(2 * chassis.half_width - 0.4, 0.55, 2 * end - 0.5, SOOT).at(y=0.5)
    return body.painted(SOOT, body.normals[:, 1] < -0.3) + underside


def _wheels(chassis: Chassis, wheel: Shape, height: float) -> Shape:
    placed = wheel.turned(roll=-90).at(chassis.half_width - 0.24, height)
    return (placed.at(z=chassis.axle) + placed.at(z=-chassis.axle)).paired()


def tyre(radius: float, hub: Paint) -> Shape:
    """Lying on y = 0, with its hub upward."""
    wheel = lathe([(radius, 0), (radius, 0.21), (0.62 * radius, 0.255), (0.5 * radius, 0.22), (0, 0.26)],
                  10, RUBBER)
    x, y, z = wheel.centres.T
    return wheel.painted(hub, (np.hypot(x, z) < 0.6 * radius) & (y > 0.1))


def _tyres(chassis: Chassis) -> Shape:
    return _wheels(chassis, tyre(chassis.wheel, CHROME), chassis.wheel)


def _cabin(base: list[tuple[float, float]], eaves: list[tuple[float, float]], low: float, high: float,
           paint: Paint) -> Shape:
    """From the (x, z) of the left pillars' feet and heads, front first."""
    def ring(pillars: list[tuple[float, float]], y: float, inset: float = 0.0) -> Array:
        half = np.array([(x - inset, y, z) for x, z in pillars])
        half[[0, -1], 2] += (-1.5 * inset, 1.5 * inset)
        return np.concatenate([half, half[::-1] * (-1, 1, 1)])

    return skin(np.array([ring(base, low), ring(eaves, high - 0.06), ring(eaves, high, 0.1)]), paint)


def _saloon_cabin(paint: Paint, glass: Paint, depth: float = 0.015) -> Shape:
    cabin = _cabin([(0.74, 1.0), (0.78, -0.2), (0.74, -1.5)], [(0.62, 0.38), (0.64, -0.24), (0.62, -1.0)],
                   0.94, 1.5, paint)
    return cabin.panelled(glass, np.abs(cabin.centres[:, 1] - 1.2) < 0.1, 0.055, depth)


def _trim(chassis: Chassis, bumper_paint: Paint, mirror_z: float) -> Shape:
    end, side, lamp_y = chassis.half_length, chassis.half_width, chassis.nose - 0.13
    bumper = box(2 * side - 0.06, 0.17, 0.26, bumper_paint, 0.05).at(y=0.43)
    plate = box(0.42, 0.11, 0.02, WHITE)
    sides = join(box(0.3, 0.14, 0.08, palette.HEADLAMP).at(side - 0.3, lamp_y, end - 0.02),
                 box(0.32, 0.13, 0.08, palette.TAIL_LAMP).at(side - 0.3, chassis.waist - 0.22, 0.02 - end),
                 box(0.18, 0.11, 0.07, RUBBER).at(side - 0.05, chassis.waist + 0.07, mirror_z),
                 box(0.04, 0.035, 0.16, CHROME).at(side - 0.01, chassis.waist - 0.16, mirror_z - 0.7))
    return join(bumper.at(z=end - 0.06), bumper.at(z=0.06 - end), sides.paired(),
                box(2 * side - 1.0, 0.15, 0.06, RUBBER).at(0, lamp_y, end - 0.01),
                plate.at(0, 0.43, end + 0.07), plate.at(0, 0.64, -end))


def car() -> Shape:
    return join(_body(_SALOON, palette.TEAL), _saloon_cabin(palette.TEAL, GLASS), _tyres(_SALOON),
                _trim(_SALOON, CHROME, 0.72))


def police_car() -> Shape:
    body = _body(_SALOON, palette.NAVY)
    body = body.painted(WHITE, (np.abs(body.centres[:, 2]) < 0.87) & (np.abs(body.normals[:, 0]) > 0.3))
    beacon = box(0.42, 0.13, 0.24, palette.RED_LIGHT, taper=0.8).at(0.3, 1.6, -0.1).paired()
    badge = disc(0.14, 0.03, 6, palette.BRASS).turned(roll=-90).at(0.85, 0.6, 0.35)
    push_bar = box(0.06, 0.46, 0.08, RUBBER).at(0.3, 0.6, 2.2)
    return join(body, _saloon_cabin(WHITE, GLASS), _tyres(_SALOON), _trim(_SALOON, STEEL, 0.72),
                beacon.painted(palette.BLUE_LIGHT, beacon.centres[:, 0] < 0.0),
                box(1.1, 0.06, 0.28, RUBBER).at(0, 1.52, -0.1), (badge + push_bar).paired())


def _van_cabin(paint: Paint, glass: Paint, panel: Paint, depth: float = 0.02) -> Shape:
    cabin = _cabin([(0.86, 1.75), (0.92, 0.45), (0.92, -0.95), (0.89, -2.42)],
                   [(0.78, 1.1), (0.83, 0.45), (0.83, -0.95), (0.82, -2.36)], 1.13, 2.1, paint)
    _, y, z = cabin.centres.T
    cabin = cabin.panelled(glass, (np.abs(y - 1.6) < 0.2) & ((z > 0.5) | (z < -2.3)), 0.13, depth)
    _, y, z = cabin.centres.T
    return cabin.panelled(panel, (np.abs(y - 1.6) < 0.2) & (np.abs(z + 1) < 1), 0.17, 0.025)


def van() -> Shape:
    body = _body(_VAN, palette.CREAM)
    body = body.painted(palette.ORANGE, (body.normals[:, 1] > 0.1) & (np.abs(body.normals[:, 0]) > 0.8))
    cabin = _van_cabin(palette.CREAM, GLASS, palette.ORANGE)
    rail = tube([(0.62, 2.08, 0.6), (0.62, 2.2, 0.45), (0.62, 2.2, -1.9), (0.62, 2.08, -2.05)], 0.03,
                RUBBER, 4)
    bars = (box(1.24, 0.04, 0.07, RUBBER).at(0, 2.2, z) for z in (0.2, -0.7, -1.6))
    return join(body, cabin, _tyres(_VAN), _trim(_VAN, RUBBER, 1.45), rail.paired(), *bars,
                box(0.07, 1.4, 0.08, RUBBER).at(0, 1.3, -2.4))


def ambulance() -> Shape:
    """The van's chassis under a tall box, with a chequered band and beacons."""
    cab = _cabin([(0.86, 1.75), (0.92, 0.5)], [(0.78, 1.15), (0.83, 0.5)], 1.13, 2.0, WHITE)
    _, y, z = cab.centres.T
    cab = cab.panelled(GLASS, (np.abs(y - 1.55) < 0.2) & (z > 0.6), 0.1, 0.02)
    checks = (box(0.02, 0.3, 0.5, paint).at(1.0, 1.2, 0.2 - 0.5 * place)
              for place, paint in enumerate((palette.FIRST_AID, palette.YELLOW) * 3))
    emblem = box(0.62, 0.62, 0.02, palette.FIRST_AID) + cross(0.46, 0.04, WHITE)
    beacons = (box(0.4, 0.14, 0.2, palette.BLUE_LIGHT, taper=0.8).at(0.66, 2.45, z) for z in (0.35, -2.45))
    side = join(*checks, *beacons, emblem.turned(yaw=90).at(1.0, 1.86, -1.0),
                box(0.55, 0.5, 0.02, GLASS).at(0.42, 1.85, -2.62),
                box(0.8, 0.3, 0.02, palette.ORANGE).at(0.44, 1.2, -2.62))
    return join(_body(_VAN, WHITE), cab, box(2.0, 1.5, 3.2, WHITE, 0.07).at(0, 1.64, -1.02), side.paired(),
                _tyres(_VAN), _trim(_VAN, RUBBER, 1.45))


def _crumple(points: Array) -> Array:
    """Staves in the front left corner, a door and the roof, and ripples every panel."""
    dents = (((0.7, 0.7, 2.1), (0.8, 0.9, 0.7), (-0.15, 0.08, -0.42)),
             ((-0.9, 0.7, -0.1), (0.5, 0.6, 0.6), (0.24, 0.0, 0.0)),
             ((0.5, 1.5, 0.3), (0.8, 0.4, 0.8), (0.08, -0.26, 0.0)))
    moved = points + sum(bump(points, centre, radii)[..., None] * vec(*push) for centre, radii, push in dents)
    return np.asarray(moved + 0.028 * np.sin(points[..., [2, 0, 1]] * 9.0 + points[..., [1, 2, 0]] * 6.0))


def _burnt(shell: Shape) -> Shape:
    """With char and ash over its rust."""
    x, y, z = shell.centres.T
    bare, scorch = shell.paints[:, 0] == RUST.colour, np.sin(2.3 * z + 1.5 * x) + 0.7 * np.sin(6 * y + 3 * z)
    return shell.painted(CHAR, bare & (scorch > 0.5)).painted(palette.ASH, bare & (scorch < -0.8))


def _rims(chassis: Chassis) -> Shape:
    rim = lathe([(0.26, 0), (0.22, 0.1), (0.26, 0.22), (0.17, 0.15), (0, 0.2)], 8, RUST)
    return _wheels(chassis, rim.painted(CHAR, rim.normals[:, 1] < 0.5), 0.24)


def car_wreck() -> Shape:
    shell = _burnt(_body(_SALOON, RUST) + _saloon_cabin(RUST, SOOT, 0.05))
    z = shell.centres[:, 2]
    shell = shell.painted(SOOT, (z > 1.0) & (z < 2.0) & (shell.normals[:, 1] > 0.95))
    bonnet = hull([(z, [(0.66, y), (0.62, y + 0.04)]) for z, y in ((1.0, 0.97), (1.5, 1.36), (1.95, 1.16))],
                  RUST)
    door = slab([(0, 0.3), (0, 0.92), (-0.95, 0.92), (-0.95, 0.3)], 0.07, palette.ASH, 0.03)
    sockets = box(0.3, 0.14, 0.08, SOOT).at(0.56, 0.67, 2.11).paired()
    shell = join(shell, bonnet, sockets, box(0.7, 0.25, 0.6, CHAR, 0.06).at(0, 0.92, 1.5),
                 door.turned(yaw=-4).at(0.83, 0, 0.8), box(1.7, 0.15, 0.22, CHAR, 0.04).at(0, 0.43, -2.09),
                 box(1.6, 0.14, 0.16, STEEL, 0.04).turned(roll=-9).at(0, 0.42, 2.2)).warped(_crumple)
    # With its tyres burnt off it sits on the rims, lowest at the nose.
    return shell.turned(pitch=0.8).at(y=-0.125) + _rims(_SALOON)


def van_wreck() -> Shape:
    """Burnt from the front, so that its tail keeps its paint."""
    shell = _body(_VAN, RUST) + _van_cabin(RUST, SOOT, CHAR, 0.06)
    _, y, z = shell.centres.T
    shell = _burnt(shell.painted(palette.CREAM, (shell.paints[:, 0] == RUST.colour) & (z + 0.8 * y < -0.7)))
    door = box(0.75, 0.85, 0.05, palette.ASH).at(x=-0.375).turned(yaw=-20).at(0.85, 1.6, -2.42)
    bumper = box(1.85, 0.17, 0.22, CHAR, 0.04)
    shell = join(shell, door, bumper.turned(roll=7).at(0, 0.42, 2.47), bumper.at(0, 0.43, -2.47),
                 box(0.3, 0.14, 0.08, SOOT).at(0.66, 0.89, 2.51).paired())
    return shell.warped(_crumple).turned(pitch=1.0).at(y=-0.12) + _rims(_VAN)


def car_overturned() -> Shape:
    """On its crushed roof, with a wheel gone."""
    paint = palette.MAROON
    cabin = _saloon_cabin(paint, SOOT, 0.04)
    cabin = replace(cabin, quads=cabin.quads + np.maximum(cabin.quads[..., 1:2] - 0.94, 0) * (0.2, -0.3, 0))
    shell = join(_body(_SALOON, paint), cabin, _trim(_SALOON, STEEL, 0.72)).warped(_crumple)
    wheel = tyre(_SALOON.wheel, STEEL).turned(roll=-90).at(_SALOON.half_width - 0.24, 0.3)
    axle = tube([(-0.7, 0.24, 0), (0.7, 0.24, 0)], 0.055, RUST, 4)
    exhaust = tube([(0.25, 0.2, 1.2), (0.25, 0.19, -0.4), (0.42, 0.19, -0.8), (0.42, 0.2, -2.1)], 0.04,
                   STEEL, 4)
    underside = join(axle.at(z=_SALOON.axle), axle.at(z=-_SALOON.axle), exhaust,
                     tube([(0, 0.21, 1.3), (0, 0.21, -1.3)], 0.05, RUST, 4),
                     box(0.6, 0.14, 0.7, palette.IRON).at(0, 0.22, 1.55),
                     box(0.5, 0.12, 0.5, CHAR).at(-0.35, 0.22, -0.75))
    wheels = wheel.at(z=-_SALOON.axle).paired() + wheel.at(z=_SALOON.axle)
    return join(shell, underside, wheels).turned(pitch=6, roll=178)
