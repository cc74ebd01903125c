"""The strike aircraft, with its wheels up."""

from modelling import palette
from modelling.palette import ARMOUR, GLASS, IRON, OLIVE, RUBBER, SOOT, STEEL, WHITE, YELLOW, Paint
from modelling.shape import Shape, join
from modelling.solids import Outline, ball, box, disc, hull, lathe, slab

# A fuselage section's left half, as shares of its half width and its half height.
_SECTION = ((0.5, -1.0), (1.0, -0.4), (1.0, 0.3), (0.45, 1.0))
# z, half width and half height
_STATIONS = ((7.0, 0.03, 0.03), (5.8, 0.36, 0.34), (4.2, 0.56, 0.55), (2.0, 0.7, 0.62), (0.0, 1.1, 0.6),
             (-3.5, 1.15, 0.52), (-5.2, 1.0, 0.42))
# It is seen from below, where no light of the night reaches.
_BELLY = STEEL.glowing(0.1)


def _wing(outline: Outline, thickness: float, paint: Paint) -> Shape:
    """From (z, x) points."""
    return slab(outline, thickness, paint, thickness / 3).turned(roll=-90)


def jet() -> Shape:
    body = hull([(z, [(width * x, height * y) for x, y in _SECTION]) for z, width, height in _STATIONS],
                STEEL)
    wings = join(_wing([(1.6, 0.8), (-1.9, 4.8), (-3.0, 4.8), (-2.8, 0.8)], 0.16, STEEL),
                 _wing([(4.0, 0.5), (0.8, 1.5), (0.8, 0.5)], 0.1, STEEL),
                 _wing([(-3.7, 0.9), (-5.5, 2.9), (-6.3, 2.9), (-5.6, 0.9)], 0.1, STEEL)).at(y=0.1)
    airframe = body.painted(IRON, body.centres[:, 2] > 5.8) + wings.paired()
    airframe = airframe.painted(_BELLY, airframe.normals[:, 1] < -0.4)
    fin = slab([(-2.9, 0), (-4.7, 2.0), (-5.5, 2.0), (-5.1, 0)], 0.1, ARMOUR, 0.03).turned(roll=-16)
    intake = box(0.55, 0.7, 2.6, ARMOUR).at(0.92, -0.3, 0.9)
    nozzle = lathe([(0.46, 0), (0.38, 0.6)], 8, RUBBER)
    nozzle += lathe([(0.33, 0.6), (0.36, 0.9), (0, 1.9)], 8, palette.HOT_EMBER)
    bomb = lathe([(0.2, -1.1), (0.08, -0.8), (0.2, -0.3), (0.2, 0.5), (0.17, 0.7), (0, 1.1)], 6, OLIVE)
    bomb = bomb.painted(YELLOW, bomb.centres[:, 1] > 0.5).turned(pitch=90).at(y=-0.45)
    store = bomb + box(0.06, 0.35, 0.9, IRON).at(y=-0.12)
    roundel = disc(0.5, 0.18, 8, palette.NAVY).at(y=0.01) + disc(0.25, 0.2, 8, WHITE)
    side = join(fin.at(0.8, 0.4), intake.panelled(SOOT, intake.normals[:, 2] > 0.9, 0.06, 0.1),
                roundel.at(3.75, 0, -2.0), nozzle.turned(pitch=-90).at(0.5, 0, -5.15),
                store.at(1.9, 0, -0.8), store.at(2.8, 0, -1.4))
    tips = box(0.2, 0.2, 0.7, palette.RED_LIGHT).at(4.85, 0.1, -2.4).paired()
    whole = join(airframe, side.paired(), ball((0.4, 0.45, 1.4), GLASS).at(0, 0.5, 3.6),
                 tips.painted(palette.GREEN_LIGHT.glowing(1.0), tips.centres[:, 0] < 0))
    return whole.at(y=-whole.quads[..., 1].min())
