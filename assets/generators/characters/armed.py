"""How the survivor carries and uses each kind of weapon."""

from dataclasses import dataclass, replace

from modelling.maths import Triple

from .actions import Keys
from .posing import Arm, Foot, Hold, Pose, Turn
from .weapons import FOREGRIP

_GUARD = Arm(20, 14, 70, 15, 5, 50)
_BRACED = (Foot(0.16, 0.2, toe_out=-5), Foot(0.18, -0.22, toe_out=40))  # the left foot leads


@dataclass(frozen=True)
class Carriage:
    name: str
    load: tuple[str, ...]  # the items carried
    hold: Hold  # while standing, walking and running
    twist: float  # degrees that the shoulders turn to the left
    attack_seconds: float
    attack: Keys

    def carrying(self, pose: Pose) -> Pose:
        """Laden shoulders swing less, and what swing is left rocks the weapon."""
        swing = pose.hips.yaw + pose.spine.yaw
        return replace(pose, spine=replace(pose.spine, yaw=pose.spine.yaw - 0.4 * swing + self.twist),
                       hold=replace(self.hold, aim=replace(self.hold.aim, yaw=self.hold.aim.yaw + swing)))


def _stance(hold: Hold, twist: float, lean: float, ahead: float = 0.0, free_arm: Arm = _GUARD) -> Pose:
    """Feet planted and eyes front, with the shoulders turned `twist` to the left."""
    hips = 0.4 * twist - 8
    return Pose(arms=(free_arm, _GUARD), feet=_BRACED, shift=(0, -0.085, ahead), hold=hold,
                hips=Turn(0.4 * lean, hips), spine=Turn(0.6 * lean, twist - hips),
                gaze=Turn(2 - 0.3 * lean, 0.15 * twist - hips))


def _swing() -> Keys:
    """Two hands, flat from right to left through most of a circle."""
    def bat(fist: Triple, tip: float, bearing: float, twist: float, lean: float, ahead: float) -> Pose:
        return _stance(Hold(fist, Turn(tip, bearing), 1.0, (0.0, -0.095, 0.0)), twist, lean, ahead)

    ready = bat((-0.2, -0.12, 0.25), 30, -150, -28, 6, -0.02)
    return [(0.0, ready), (0.14, bat((-0.28, -0.06, 0.12), 58, -175, -55, 4, -0.06)),
            (0.27, bat((-0.27, -0.24, 0.33), 84, -90, -28, 10, 0.0)),
            (0.38, bat((0.0, -0.27, 0.52), 88, -2, 12, 16, 0.06)),
            (0.5, bat((0.33, -0.2, 0.33), 82, 88, 50, 12, 0.08)),
            (0.65, bat((0.32, -0.1, 0.17), 58, 140, 62, 6, 0.06)),
            (0.84, bat((0.02, -0.14, 0.34), 6, 0, 10, 6, 0.02)), (1.0, ready)]


def _shoot() -> Keys:
    """From the shoulder, riding one recoil."""
    aim = _stance(Hold((-0.12, -0.08, 0.25), Turn(), support=FOREGRIP), -38, 10)
    kick = _stance(Hold((-0.12, -0.05, 0.19), Turn(-11, -2), support=FOREGRIP), -44, 1, -0.03)
    return [(0.0, aim), (0.16, kick), (0.65, aim), (1.0, aim)]


def _throw() -> Keys:
    """Overarm, with the free hand pointing the way."""
    ready = _stance(Hold((-0.3, -0.05, 0.2), Turn(-45)), -15, 4)
    back = _stance(Hold((-0.33, 0.12, -0.3), Turn(-100, 20)), -55, -10, -0.08, Arm(80, 40, 15, 70))
    over = _stance(Hold((-0.29, 0.4, 0.06), Turn(-85)), -5, 6, 0.02, Arm(50, 25, 60, 40))
    loose = _stance(Hold((-0.14, 0.14, 0.62), Turn(-10)), 25, 22, 0.09, Arm(0, 18, 80))
    spent = _stance(Hold((0.06, -0.42, 0.45), Turn(50, 25)), 38, 30, 0.09, Arm(-20, 18, 70))
    return [(0.0, ready), (0.22, back), (0.4, over), (0.52, loose), (0.68, spent), (1.0, ready)]


def _spray() -> Keys:
    """From the hip, leaning into the jet and playing it from side to side."""
    def jet(bearing: float, lean: float) -> Pose:
        return _stance(Hold((-0.17, -0.37, 0.15), Turn(-0.25 * lean + 3, bearing), support=FOREGRIP),
                       bearing - 34, lean)

    return [(0.0, jet(5, 14)), (0.25, jet(0, 11)), (0.5, jet(-5, 14)), (0.75, jet(0, 11)), (1.0, jet(5, 14))]


CARRIAGES = (
    Carriage("bat", ("bat", "pack"), Hold((-0.23, -0.17, 0.28), Turn(-56, 14), 1.0), 0, 0.6, _swing()),
    Carriage("gun", ("gun", "pack"),  # muzzle up, to show over the shoulder from behind
             Hold((-0.06, -0.32, 0.27), Turn(-36, 58), support=FOREGRIP), -14, 0.3, _shoot()),
    Carriage("bomb", ("bomb", "pack"), Hold((-0.28, -0.31, 0.28), Turn(-5)), 0, 0.7, _throw()),
    Carriage("spray", ("flamethrower",),  # the freeze gun is the same but for its nozzle
             Hold((-0.18, -0.39, 0.17), Turn(6, 20), support=FOREGRIP), -20, 0.8, _spray()))
