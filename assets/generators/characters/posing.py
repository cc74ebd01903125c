"""Turns an animator's pose into bone transforms: free arms by angles, the rest by IK."""

from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, Sequence, TypeVar

import numpy as np

from modelling.maths import Array, Triple, cross, length, rotation, unit, vec

from .holding import from_bind_pose, reach
from .skeleton import ANKLE_Y, BONES, HEEL_Z, HIP_Y, KNEE_Y, PARENTS, SIDES, TOE_Z, Skeleton, sided

THIGH, SHIN = HIP_Y - KNEE_Y, KNEE_Y - ANKLE_Y
LEG_REACH = 0.995 * (THIGH + SHIN)  # short of straight, where the knee would snap


@dataclass(frozen=True)
class Arm:
    """Degrees, the same for either side."""

    lift: float = 0.0  # forward from hanging; the spine's stoop doesn't change it
    spread: float = 10.0
    elbow: float = 15.0
    palm_down: float = 20.0
    wrist: float = 5.0
    grip: float = 10.0


@dataclass(frozen=True)
class Foot:
    """Where the foot would stand if flat, relative to the root, and how it leaves that place."""

    out: float = 0.11  # m from the centre line
    ahead: float = 0.0  # m
    lift: float = 0.0  # m
    pitch: float = 0.0  # degrees: positive rolls onto the toe, negative onto the heel
    toe_out: float = 8.0  # degrees


@dataclass(frozen=True)
class Turn:
    """Degrees, as `maths.rotation` takes them."""

    pitch: float = 0.0
    yaw: float = 0.0
    roll: float = 0.0

    def matrix(self, share: float = 1.0) -> Array:
        return rotation(self.pitch * share, self.yaw * share, self.roll * share)


@dataclass(frozen=True)
class Hold:
    """A weapon in the right hand. It overrides the angles of the arms that hold it."""

    fist: Triple  # m from the base of the neck, along the figure's axes
    aim: Turn  # of the weapon, relative to the figure
    swivel: float = 0.0  # 1 for a round handle, on which the fist can turn
    support: Triple | None = None  # m: where on the weapon the left fist is


@dataclass(frozen=True)
class Pose:
    arms: tuple[Arm, Arm]
    feet: tuple[Foot, Foot]
    shift: tuple[float, float, float] = (0.0, 0.0, 0.0)  # of the hips, m
    hips: Turn = Turn()
    spine: Turn = Turn()  # of the chest, relative to the hips
    gaze: Turn = Turn()  # of the head, relative to the hips
    jaw: float = 0.0  # degrees open
    travel: float = 0.0  # of the root along +Z, m
    hold: Hold | None = None

    def moved(self, left: float = 0.0, up: float = 0.0, ahead: float = 0.0) -> "Pose":
        """With the hips shifted over the same feet."""
        x, y, z = self.shift
        return replace(self, shift=(x + left, y + up, z + ahead))


@dataclass(frozen=True)
class Posed:
    """Every bone's rotation from the bind pose and its joint's position, in the figure's space."""

    rotations: Array
    positions: Array


Blendable = TypeVar("Blendable")


def blend(values: Sequence[Blendable], weights: Array) -> Blendable:
    """The weighted sum of poses, or of any of their members."""
    first: Any = values[0]
    result: Any
    if first is None:
        result = None
    elif is_dataclass(first):
        names = [field.name for field in fields(first)]
        result = replace(first, **{name: blend([getattr(value, name) for value in values], weights)
                                   for name in names})
    elif isinstance(first, tuple):
        members: Any = values
        result = tuple(blend(member, weights) for member in zip(*members))
    else:
        result = float(np.array(values) @ weights)
    blended: Blendable = result
    return blended


def ankle_position(foot: Foot, side: int) -> Array:
    """Rolling about the heel or the toe keeps that point still on the ground."""
    pivot = vec(0, -ANKLE_Y, TOE_Z if foot.pitch > 0.0 else HEEL_Z)
    rolled = rotation(yaw=side * foot.toe_out) @ (pivot - rotation(pitch=foot.pitch) @ pivot)
    return np.asarray(vec(side * foot.out, ANKLE_Y + max(foot.lift, 0.0), foot.ahead) + rolled)


def hip_position(pose: Pose, skeleton: Skeleton, side: int) -> Array:
    socket = skeleton.joints[sided("thigh", side)] - skeleton.joints["hips"]
    return np.asarray(skeleton.joints["hips"] + pose.shift + pose.hips.matrix() @ socket)


def _leg(hip: Array, foot: Foot, side: int) -> dict[str, Array]:
    """Two-bone IK by the law of cosines, with the knee turned out a little less than the foot."""
    to_ankle = ankle_position(foot, side) - hip
    span = min(float(length(to_ankle)), LEG_REACH)
    up = -unit(to_ankle)
    forward = unit(cross(rotation(yaw=0.6 * side * foot.toe_out)[:, 0], up))
    straight = np.array([cross(up, forward), up, forward]).T

    def corner(beside: float, opposite: float) -> float:
        return float(np.degrees(np.arccos((beside ** 2 + span ** 2 - opposite ** 2) / (2 * beside * span))))

    return {"thigh": straight @ rotation(pitch=-corner(THIGH, SHIN)),
            "shin": straight @ rotation(pitch=corner(SHIN, THIGH)),
            "foot": rotation(foot.pitch, side * foot.toe_out)}


def _arm(arm: Arm, stoop: float, side: int) -> dict[str, Array]:
    """Rotations relative to the chest."""
    upper = rotation(pitch=-arm.lift - stoop, roll=arm.spread)
    # The forearm takes some of the twist, or the wrist would be wrung thin.
    forearm = upper @ rotation(pitch=-arm.elbow) @ rotation(yaw=-0.45 * arm.palm_down)
    hand = forearm @ rotation(yaw=-0.55 * arm.palm_down, roll=-arm.wrist)
    bones = {"upper_arm": upper, "forearm": forearm, "hand": hand, "fingers": hand @ rotation(roll=-arm.grip)}
    return from_bind_pose(bones, side)


def _holding_arms(hold: Hold, places: dict[str, Array], skeleton: Skeleton) -> dict[str, Array]:
    fist, weapon = places["neck"] + hold.fist, hold.aim.matrix()
    turns = reach(skeleton, -1, fist - places["upper_arm_r"], weapon, hold.swivel)
    if hold.support:
        turns.update(reach(skeleton, 1, fist + weapon @ hold.support - places["upper_arm_l"], weapon, 1.0))
    return turns


def _joint_positions(pose: Pose, turns: dict[str, Array], skeleton: Skeleton) -> dict[str, Array]:
    places = {"root": vec(0, 0, pose.travel)}
    for bone in BONES[1:]:
        parent = PARENTS[bone]
        places[bone] = places[parent] + turns[parent] @ (skeleton.joints[bone] - skeleton.joints[parent])
        if bone == "hips":
            places[bone] += pose.shift
    return places


def solve(pose: Pose, skeleton: Skeleton) -> Posed:
    hips = pose.hips.matrix()
    chest, head = hips @ pose.spine.matrix(), hips @ pose.gaze.matrix()
    neck = blend([pose.spine, pose.gaze], vec(0.8, 0.2))
    turns = {"root": np.eye(3), "hips": hips, "spine": hips @ pose.spine.matrix(0.45), "chest": chest,
             "neck": hips @ neck.matrix(), "head": head, "jaw": head @ rotation(pitch=pose.jaw)}
    for side, arm, foot in zip(SIDES, pose.arms, pose.feet):
        for bone, turn in _arm(arm, pose.spine.pitch, side).items():
            turns[bone] = chest @ turn
        for bone, turn in _leg(hip_position(pose, skeleton, side), foot, side).items():
            turns[sided(bone, side)] = turn
    places = _joint_positions(pose, turns, skeleton)
    if pose.hold:
        turns.update(_holding_arms(pose.hold, places, skeleton))
        places = _joint_positions(pose, turns, skeleton)
    return Posed(np.array([turns[bone] for bone in BONES]), np.array([places[bone] for bone in BONES]))
