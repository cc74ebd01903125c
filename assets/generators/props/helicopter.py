"""The rescue helicopter."""

import numpy as np

from modelling import palette
from modelling.palette import GLASS, IRON, RED, RUBBER, STEEL, WHITE, YELLOW
from modelling.shape import Shape, join
from modelling.solids import box, cross, disc, hull, lathe, slab, tube

# A fuselage section's left half, as shares of its half width and its height.
_SECTION = ((0.45, 0.0), (0.88, 0.13), (1.0, 0.32), (1.0, 0.44), (0.86, 0.84), (0.42, 1.0))
# z, half width, belly and roof
_STATIONS = ((3.3, 0.25, 1.0, 1.3), (3.0, 0.62, 0.72, 1.68), (2.4, 0.9, 0.56, 2.15), (1.6, 1.02, 0.5, 2.5),
             (0.6, 1.05, 0.5, 2.55), (-0.5, 1.05, 0.5, 2.55), (-1.3, 0.92, 0.66, 2.52),
             (-2.4, 0.38, 1.6, 2.42), (-4.2, 0.25, 1.9, 2.42), (-4.8, 0.21, 1.98, 2.42),
             (-6.0, 0.12, 2.15, 2.42))


def _fuselage() -> Shape:
    body = hull([(z, [(width * x, low + (high - low) * y) for x, y in _SECTION])
                 for z, width, low, high in _STATIONS], WHITE)
    _, y, z = body.centres.T
    along, _, belly, roof = np.array(_STATIONS[::-1]).T
    level = (y - np.interp(z, along, belly)) / np.interp(z, along, roof - belly)
    body = body.painted(RED, (level < 0.3) | (z > 3.0) | ((z < -1.3) & (np.abs(z + 4.5) > 0.2)))
    body = body.painted(YELLOW, (np.abs(level - 0.38) < 0.05) & (z > -1.3) & (z < 3.0))
    cockpit, cabin = (level > 0.5) & (z > 1.6) & (z < 3.0), (np.abs(level - 0.64) < 0.1) & (abs(z - 0.5) < 1)
    return body.panelled(GLASS, cockpit | cabin, 0.04, 0.015)


def rotor() -> Shape:
    """At its height on the helicopter, whose mast is over the origin, so that it turns as a prop does."""
    radius, chord = 4.9, 0.36
    blade = hull([(share * radius, [(width * chord / 2, -0.02), (width * chord / 2, 0.025)])
                  for share, width in ((0.02, 0.35), (0.16, 1.0), (0.88, 1.0), (1.0, 0.7))], IRON)
    hub = lathe([(0.09, 3.1), (0.09, 3.3), (0.3, 3.34), (0.3, 3.46), (0, 3.58)], 8, STEEL)
    return hub + blade.painted(YELLOW, blade.centres[:, 2] > 0.9 * radius).ringed(4).at(y=3.4)


def _tail() -> Shape:
    """Its fan is in a duct, and is drawn as the blur that it is in flight."""
    fin = slab([(-5.9, 2.7), (-6.4, 3.7), (-6.85, 3.7), (-6.6, 2.6)], 0.12, RED, 0.04)
    keel = slab([(-5.9, 2.0), (-6.5, 2.0), (-6.6, 1.5), (-6.4, 1.5)], 0.08, WHITE)
    duct = lathe([(0, -0.1), (0.1, -0.08), (0.12, -0.03), (0.42, -0.03), (0.46, -0.15), (0.62, -0.08),
                  (0.62, 0.08), (0.46, 0.15), (0.42, 0.03), (0.12, 0.03), (0.1, 0.08), (0, 0.1)], 10, RED)
    out = np.hypot(*duct.centres.T[::2])
    duct = duct.painted(RUBBER, out < 0.4).painted(STEEL, out < 0.13)
    return join(fin, keel, duct.turned(roll=-90).at(0, 2.35, -6.5),
                box(2.0, 0.07, 0.48, WHITE, 0.03).at(0, 2.22, -5.1),
                box(0.12, 0.14, 0.16, palette.RED_LIGHT).at(0, 3.76, -6.62))


def helicopter() -> Shape:
    skid = tube([(1.15, 0.06, -1.3), (1.15, 0.06, 1.9), (1.15, 0.12, 2.3), (1.15, 0.34, 2.6)], 0.06, IRON)
    strut = tube([(1.15, 0.06, 0), (1.05, 0.45, 0), (0.6, 0.68, 0)], 0.055, IRON, 4)
    exhaust = disc(0.16, 0.5, 6, RUBBER).turned(pitch=-80).at(0.28, 2.68, -1.2)
    emblem = cross(0.55, 0.06, palette.FIRST_AID).turned(pitch=-9, yaw=99).at(0.925, 1.85, -0.9)
    mast = lathe([(0.2, 2.9), (0.1, 3.12)], 6, STEEL)
    searchlight = disc(0.16, 0.22, 8, palette.LAMPLIGHT).turned(pitch=110).at(0, 0.55, 2.6)
    return join(_fuselage(), _tail(), box(1.3, 0.6, 2.7, RED, 0.2, taper=0.8).at(0, 2.68, -0.15), mast,
                searchlight, join(skid, strut.at(z=1.4), strut.at(z=-0.7), exhaust, emblem).paired())
