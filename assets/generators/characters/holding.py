"""Arms that hold a weapon: the pose places the weapon, and inverse kinematics brings the fists to it."""

from typing import Mapping

import numpy as np

from modelling.maths import Array, cross, length, mirror, rotation, unit, vec

from .skeleton import BOUND_ARM, PALM, Skeleton, sided

FIST = vec(-0.034, -PALM + 0.006, 0.0)  # m: the middle of a handle, in the hand's own frame
HAND_IN_WEAPON = rotation(pitch=-90)  # the thumb is up the handle, and the knuckles face the muzzle
_GRIP = 78.0  # degrees that the fingers close
_ELBOW_POINTS = vec(0.75, -1.0, -0.35)  # the left one


def _across(vector: Array, axis: Array) -> Array:
    return unit(vector - axis * (vector @ axis))


def _axes(y: Array, z: Array) -> Array:
    z = _across(z, y)
    return np.array([cross(y, z), y, z]).T


def from_bind_pose(turns: Mapping[str, Array], side: int) -> dict[str, Array]:
    """Takes the axes of a left arm's segments, and gives the rotations of this side's bones."""
    return {sided(bone, side): mirror(side) @ turn @ BOUND_ARM.T @ mirror(side)
            for bone, turn in turns.items()}


def reach(skeleton: Skeleton, side: int, to_fist: Array, weapon: Array, swivel: float) -> dict[str, Array]:
    """Closes a fist at `to_fist` from its shoulder, on the handle of a weapon that has these axes.

    With a swivel of 1 the fist turns about the handle to suit the arm; with 0 it keeps to the weapon's front.
    """
    to_fist, weapon = mirror(side) @ to_fist, mirror(side) @ weapon @ mirror(side)
    upper, fore = skeleton.elbow, skeleton.wrist - skeleton.elbow
    natural = unit(unit(to_fist) - 0.6 * _across(_ELBOW_POINTS, unit(to_fist)))
    hand = _axes(weapon[:, 1], weapon[:, 2] + (natural - weapon[:, 2]) * swivel) @ HAND_IN_WEAPON
    to_wrist = to_fist - hand @ FIST * skeleton.build.hand
    along, span = unit(to_wrist), min(float(length(to_wrist)), 0.995 * skeleton.wrist)
    outward = _across(_ELBOW_POINTS, along)
    before = (upper ** 2 - fore ** 2 + span ** 2) / (2 * span)
    elbow = along * before + outward * np.sqrt(upper ** 2 - before ** 2)
    back = unit(elbow - along * span)
    hinge = cross(outward, along)
    # The forearm takes some of the twist, or the wrist would be wrung thin.
    forearm = _axes(back, cross(back, hinge) + 0.8 * hand[:, 2])
    return from_bind_pose({"upper_arm": _axes(-unit(elbow), -outward), "forearm": forearm, "hand": hand,
                           "fingers": hand @ rotation(roll=-_GRIP)}, side)
