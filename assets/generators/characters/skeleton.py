"""The bones, and where a build puts their joints in the bind pose."""

from dataclasses import dataclass

import numpy as np

from modelling.maths import Array, mirror, rotation, vec

SIDES = (1, -1)  # left, right: the sign of x

# Landmarks of the standard figure, in metres.
ANKLE_Y, KNEE_Y, HIP_Y, SPINE_Y, CHEST_Y, NECK_Y, HEAD_Y = 0.085, 0.52, 0.95, 1.10, 1.28, 1.52, 1.63
HEEL_Z, TOE_Z = -0.075, 0.2
UPPER_ARM, FOREARM, PALM = 0.30, 0.28, 0.095


def sided(bone: str, side: int) -> str:
    return f"{bone}_{'l' if side > 0 else 'r'}"


def _parents() -> dict[str, str]:
    parents = {"root": "", "hips": "root", "spine": "hips", "chest": "spine", "neck": "chest",
               "head": "neck", "jaw": "head"}
    for side in SIDES:
        for parent, limb in (("chest", ("upper_arm", "forearm", "hand", "fingers")),
                             ("hips", ("thigh", "shin", "foot"))):
            for bone in limb:
                parents[sided(bone, side)] = parent
                parent = sided(bone, side)
    return parents


PARENTS = _parents()
BONES = tuple(PARENTS)  # a parent comes before its children


@dataclass(frozen=True)
class Build:
    """Proportions, as multiples of the standard figure's."""

    scale: float = 1.0
    chest: float = 1.0
    waist: float = 1.0
    neck: float = 1.0
    head: float = 1.0
    arm_girth: float = 1.0
    arm_length: float = 1.0
    hand: float = 1.0
    leg_girth: float = 1.0
    bust: float = 0.012  # m
    belly: float = 0.0  # m
    hump: float = 0.0  # m that the upper back swells
    head_forward: float = 0.02  # m
    head_sink: float = 0.0  # m


@dataclass(frozen=True)
class Frame:
    """Places a piece, modelled about its own origin, on the figure."""

    origin: Array
    axes: Array

    def place(self, points: Array) -> Array:
        return np.asarray(points @ self.axes.T + self.origin)


# The arms are bound halfway between hanging and reaching, so that neither pose pinches the shoulder.
BOUND_ARM = rotation(pitch=-30, roll=28)


class Skeleton:
    """Joint positions, and the frames in which the head and limbs are modelled."""

    def __init__(self, build: Build) -> None:
        self.build = build
        self.elbow = UPPER_ARM * build.arm_length  # m along the arm
        self.wrist = (UPPER_ARM + FOREARM) * build.arm_length
        skull = vec(0, HEAD_Y - build.head_sink, build.head_forward)
        self.head = Frame(skull + vec(0, 0.075, 0.03) * build.head, np.eye(3) * build.head)
        self.joints = {"root": vec(0, 0, 0), "hips": vec(0, HIP_Y, 0), "spine": vec(0, SPINE_Y, -0.01),
                       "chest": vec(0, CHEST_Y, -0.01), "neck": vec(0, NECK_Y, -0.01), "head": skull,
                       "jaw": self.head.place(vec(0, -0.035, -0.01))}
        for side in SIDES:
            for bone, along in (("upper_arm", 0.0), ("forearm", self.elbow), ("hand", self.wrist),
                                ("fingers", self.wrist + PALM * build.hand)):
                self.joints[sided(bone, side)] = self.arm(side).place(vec(0, -along, 0))
            for bone, height in (("thigh", HIP_Y), ("shin", KNEE_Y), ("foot", ANKLE_Y)):
                self.joints[sided(bone, side)] = self.leg(side).place(vec(0, height, 0))

    def arm(self, side: int) -> Frame:
        """From the shoulder, with the arm down -Y, the thumb to +Z and the palm facing -X."""
        return Frame(vec(side * 0.185 * self.build.chest, 1.45, -0.005), mirror(side) @ BOUND_ARM)

    def hand(self, side: int) -> Frame:
        return Frame(self.joints[sided("hand", side)], self.arm(side).axes * self.build.hand)

    def leg(self, side: int) -> Frame:
        """From the ground below the hip, with +X outward."""
        return Frame(vec(side * 0.088 * self.build.waist, 0, 0), mirror(side))

    def bind_positions(self) -> Array:
        return np.array([self.joints[bone] for bone in BONES])
