"""What the survivor carries, each as a rigid mesh of its own so that a bake can leave it out.

A weapon is modelled about the middle of the fist, with its handle along Y and its muzzle toward +Z.
"""

from dataclasses import dataclass

from modelling import palette
from modelling.palette import BRASS, CHROME, IRON, OLD_WOOD, OLIVE, RUBBER, STEEL, WOOD, Paint
from modelling.shape import Shape, join
from modelling.solids import box, disc, lathe, slab, tube
from props.pickups import bomb

from .holding import FIST, HAND_IN_WEAPON
from .skeleton import Skeleton

FOREGRIP = (0.0, 0.0, 0.23)  # m: where the left fist goes on a gun
_BORE = 0.085  # m from the fist up to a barrel


@dataclass(frozen=True)
class Item:
    name: str
    bone: str
    shape: Shape  # in the bind pose, relative to the bone's joint


def _barrel(profile: list[tuple[float, float]], paint: Paint) -> Shape:
    """From (radius, z) points."""
    return lathe(profile, 6, paint).turned(pitch=90).at(y=_BORE)


def _grips() -> Shape:
    grip = box(0.032, 0.125, 0.042, RUBBER)
    return grip.turned(pitch=10) + grip.at(*FOREGRIP)


def bat() -> Shape:
    bat = lathe([(0.03, -0.17), (0.03, -0.15), (0.019, -0.14), (0.021, 0.1), (0.03, 0.28), (0.047, 0.47),
                 (0.05, 0.69), (0.032, 0.72)], 8, palette.CREAM)
    height = bat.centres[:, 1]
    nails = (tube([(-0.095, 0, 0), (0.0, 0, 0), (0.095, 0, 0)], (0.003, 0.009, 0.003), CHROME, 3)
             .turned(yaw=70 * index).at(y=0.5 + 0.04 * index) for index in range(5))
    return join(bat.painted(RUBBER, height < 0.1).painted(palette.RED, height > 0.5), *nails)


def gun() -> Shape:
    stock = slab([(-0.04, 0.06), (-0.04, 0.115), (-0.29, 0.1), (-0.29, -0.01)], 0.045, WOOD, 0.012)
    return join(_grips(), stock, box(0.05, 0.08, 0.24, IRON, 0.012).at(0, _BORE, 0.06),
                box(0.056, 0.066, 0.2, WOOD, 0.014).at(0, _BORE - 0.008, 0.28),
                box(0.03, 0.15, 0.062, IRON).turned(pitch=-18).at(0, -0.015, 0.125),
                _barrel([(0.015, 0.37), (0.015, 0.55), (0.024, 0.55), (0.024, 0.62)], STEEL),
                *(box(0.014, 0.04, 0.02, IRON).at(0, _BORE + 0.035, z) for z in (0.5, 0.39)))


def _sprayer(paint: Paint, light: Paint, nozzle: list[tuple[float, float]]) -> Shape:
    """A nozzle is (radius, z) points, the last of which is the floor of its glowing mouth."""
    mouth = _barrel(nozzle, STEEL)
    return join(_grips(), _barrel([(0.02, -0.14), (0.05, -0.09), (0.05, 0.16), (0.024, 0.2)], paint),
                _barrel([(0.022, 0.18), (0.022, 0.5)], IRON),
                *(_barrel([(0.042, z), (0.042, z + 0.025)], light) for z in (0.27, 0.33, 0.39)),
                mouth.painted(light, mouth.normals[:, 2] > 0.9))


def _tanks(paint: Paint, light: Paint) -> Shape:
    tank = lathe([(0.05, 1.02), (0.098, 1.07), (0.098, 1.25), (0.098, 1.3), (0.098, 1.47), (0.06, 1.535),
                  (0.022, 1.55), (0.022, 1.6)], 8, paint)
    height = tank.centres[:, 1]
    tank = tank.painted(light, abs(height - 1.275) < 0.02).painted(BRASS, height > 1.56)
    hose = tube([(-0.17, 1.1, -0.24), (-0.25, 1.14, -0.24), (-0.26, 1.4, -0.24), (-0.2, 1.56, -0.23),
                 (-0.1, 1.585, -0.225)], 0.016, RUBBER, 4)
    return join(tank.at(0.1, 0, -0.225).paired(), hose, box(0.3, 0.4, 0.06, IRON).at(0, 1.27, -0.13),
                box(0.22, 0.025, 0.025, BRASS).at(0, 1.585, -0.225))


def _pack() -> Shape:
    roll = disc(0.062, 0.42, 8, palette.CREAM).turned(roll=90).at(0.21, 1.49, -0.2)
    strap = box(0.025, 0.2, 0.012, OLD_WOOD).at(0.07, 1.34, -0.284)
    return join(box(0.31, 0.38, 0.19, OLIVE, 0.04, taper=0.9).at(0, 1.26, -0.19), roll, strap.paired(),
                box(0.22, 0.14, 0.07, OLIVE, 0.02).at(0, 1.17, -0.295))


def build_items(skeleton: Skeleton, with_pack: bool) -> list[Item]:
    def held(name: str, weapon: Shape) -> Item:
        axes = skeleton.hand(-1).axes
        # The right hand's frame is a mirror image, and mirroring the weapon too keeps it right side out.
        return Item(name, "hand_r",
                    weapon.warped(lambda points: (points * (-1, 1, 1) @ HAND_IN_WEAPON + FIST) @ axes.T))

    def worn(name: str, shape: Shape) -> Item:
        return Item(name, "chest", shape.at(*-skeleton.joints["chest"]))

    items = [worn("pack", _pack()), held("bat", bat()), held("gun", gun()),
             held("bomb", bomb().scaled(0.8).at(0.035, -0.07))]
    for name, paint, light, nozzle in (
            ("flamethrower", palette.FLAME_ORANGE, palette.AMBER_LIGHT,
             [(0.024, 0.45), (0.052, 0.49), (0.052, 0.66), (0.04, 0.66), (0.04, 0.64)]),
            ("freeze", palette.ICE, palette.ICE_LIGHT,
             [(0.024, 0.45), (0.032, 0.52), (0.09, 0.66), (0.078, 0.66), (0.06, 0.62)])):
        items += [held(name, _sprayer(paint, light, nozzle)), worn(name, _tanks(paint, light))]
    return items if with_pack else items[1:]
