"""Samples a character's clips into bone tracks: five, and more for the dead, a limp and each weapon."""

from dataclasses import dataclass
from typing import Sequence

import numpy as np

from modelling.maths import Array, length

from . import actions, aloft, gaits
from .armed import CARRIAGES, Carriage
from .design import Design
from .mesh import Mesh
from .posing import Pose, Posed, solve
from .skeleton import BONES, Skeleton
from .weapons import Item

_IDLE_SECONDS, _DIE_SECONDS = 2.0, 1.0
_KEYS = 25
_GAIT_KEYS = 49  # rotations blend in arcs, so a planted foot needs close keys to stay put between them


@dataclass(frozen=True)
class Clip:
    name: str
    seconds: float
    frames: list[Posed]  # evenly spaced, with both ends included


def _skinned(posed: Posed, skeleton: Skeleton, mesh: Mesh) -> Array:
    offsets = mesh.positions[:, None] - skeleton.bind_positions()[mesh.joints]
    moved = np.einsum("vbij,vbj->vbi", posed.rotations[mesh.joints], offsets) + posed.positions[mesh.joints]
    return np.asarray(np.einsum("vb,vbi->vi", mesh.weights, moved))


def _rest_on_ground(pose: Pose, skeleton: Skeleton, mesh: Mesh) -> Pose:
    """Raises a falling body out of the ground, which lets every build share the same key poses."""
    for _ in range(4):  # the legs bend as the hips rise, so one lift may not be enough
        pose = pose.moved(up=max(-_skinned(solve(pose, skeleton), skeleton, mesh)[:, 1].min(), 0.0))
    return pose


def _middle(posed: Posed, skeleton: Skeleton, mesh: Mesh, load: Sequence[Item]) -> Array:
    """The centre of the surface of a body and its load."""
    a, b, c = _skinned(posed, skeleton, mesh)[mesh.triangles.T]
    centres, areas = [(a + b + c) / 3], [length(np.cross(b - a, c - a)) / 2]
    for item in load:
        bone = BONES.index(item.bone)
        centres.append(item.shape.centres @ posed.rotations[bone].T + posed.positions[bone])
        areas.append(length(item.shape.face_vectors))
    return np.asarray(np.average(np.concatenate(centres), axis=0, weights=np.concatenate(areas)))


def _balanced(idle: list[Pose], skeleton: Skeleton, mesh: Mesh, load: Sequence[Item]) -> list[Pose]:
    """Leans against the load until the first pose's middle is over the origin.

    The baker stands a figure by that middle, so otherwise the feet would jump at a change of weapon.
    """
    for _ in range(6):  # the feet stay behind, so each lean falls short
        x, _, z = _middle(solve(idle[0], skeleton), skeleton, mesh, load)
        idle = [pose.moved(left=-x, ahead=-z) for pose in idle]
    return idle


def animate(design: Design, skeleton: Skeleton, mesh: Mesh, items: Sequence[Item]) -> list[Clip]:
    def clip(name: str, seconds: float, poses: list[Pose]) -> Clip:
        return Clip(name, seconds, [solve(pose, skeleton) for pose in poses])

    def laden(poses: list[Pose], *load: str) -> list[Pose]:
        return _balanced(poses, skeleton, mesh, [item for item in items if item.name in load])

    def carrying(way: Carriage, prefix: str) -> list[Clip]:
        standing = laden([way.carrying(pose) for pose in idle], *way.load)
        return [clip(f"{prefix}idle", _IDLE_SECONDS, standing),
                *(clip(prefix + name, period, [way.carrying(pose) for pose in poses])
                  for name, period, poses in strides + limps),
                clip(f"{prefix}attack", way.attack_seconds, actions.interpolate(way.attack, _KEYS))]

    idle = [gaits.stand(design, phase) for phase in np.linspace(0.0, 1.0, _KEYS)]
    strides = [(name, gait.period, gaits.cycle(design, gait, skeleton, _GAIT_KEYS))
               for name, gait in (("walk", design.manner.walk), ("run", design.manner.run))]
    limps = [("limp", gait.period, gaits.cycle(design, gait, skeleton, _GAIT_KEYS))
             for gait in (design.manner.limp,) if gait]
    seconds, attack = actions.attack(design)
    fall = [_rest_on_ground(pose, skeleton, mesh) for pose in actions.interpolate(actions.die(design), _KEYS)]
    clips = [clip("idle", _IDLE_SECONDS, laden(idle, "pack") if items else idle),
             *(clip(*stride) for stride in strides),
             clip("attack", seconds, actions.interpolate(attack, _KEYS)), clip("die", _DIE_SECONDS, fall),
             *(clip(*limp) for limp in limps)]
    if not design.alive:
        phases = np.linspace(0.0, 1.0, _KEYS)
        clips += [clip("climb", aloft.CLIMB_SECONDS, [aloft.climb(design, phase) for phase in phases]),
                  clip("fall", aloft.FALL_SECONDS, [aloft.fall(design, phase) for phase in phases])]
    for way in CARRIAGES:
        if way.name == design.weapon:
            clips[:4] = carrying(way, "")
        elif design.armed:
            clips += carrying(way, f"{way.name}_")
    return clips
