"""Samples a character's five clips into bone tracks."""

from dataclasses import dataclass

import numpy as np

from modelling.maths import Array

from . import actions, gaits
from .design import Design
from .mesh import Mesh
from .posing import Pose, Posed, solve
from .skeleton import Skeleton

_IDLE_SECONDS, _ATTACK_SECONDS, _DIE_SECONDS = 2.0, 0.9, 1.0
_KEYS = 25
_GAIT_KEYS = 49  # rotations blend in arcs, so a planted foot needs close keys to stay put between them


@dataclass(frozen=True)
class Clip:
    name: str
    seconds: float
    frames: list[Posed]  # evenly spaced, with both ends included


def _lowest_point(posed: Posed, skeleton: Skeleton, mesh: Mesh) -> float:
    offsets = mesh.positions[:, None] - skeleton.bind_positions()[mesh.joints]
    heights = np.sum(posed.rotations[mesh.joints, 1] * offsets, axis=-1) + posed.positions[mesh.joints, 1]
    return float(np.sum(heights * mesh.weights, axis=1).min())


def _rest_on_ground(pose: Pose, skeleton: Skeleton, mesh: Mesh) -> Pose:
    """Raises a falling body out of the ground, which lets every build share the same key poses."""
    for _ in range(4):  # the legs bend as the hips rise, so one lift may not be enough
        pose = pose.raised(max(-_lowest_point(solve(pose, skeleton), skeleton, mesh), 0.0))
    return pose


def animate(design: Design, skeleton: Skeleton, mesh: Mesh) -> list[Clip]:
    walk, run = design.manner.walk, design.manner.run
    phases: Array = np.linspace(0.0, 1.0, _KEYS)
    fall = [_rest_on_ground(pose, skeleton, mesh) for pose in actions.interpolate(actions.die(design), _KEYS)]
    scripts = (("idle", _IDLE_SECONDS, [gaits.stand(design, phase) for phase in phases]),
               ("walk", walk.period, gaits.cycle(design, walk, skeleton, _GAIT_KEYS)),
               ("run", run.period, gaits.cycle(design, run, skeleton, _GAIT_KEYS)),
               ("attack", _ATTACK_SECONDS, actions.interpolate(actions.attack(design), _KEYS)),
               ("die", _DIE_SECONDS, fall))
    return [Clip(name, seconds, [solve(pose, skeleton) for pose in poses])
            for name, seconds, poses in scripts]
