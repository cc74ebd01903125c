"""The cycles that come from oscillators: standing, walking and running."""

import math
from dataclasses import replace

import numpy as np

from modelling.maths import ramp

from .design import Design, Gait
from .posing import LEG_REACH, Foot, Pose, Turn, ankle_position, hip_position
from .skeleton import SIDES, Skeleton

_HEEL_STRIKE, _TOE_OFF = -14.0, 42.0  # foot pitch, degrees
_RECOVERY = 0.12  # m that the hips may rise in the half cycle after a long step pulls them down
_HIP_SHARE = 0.3  # of a stoop; the spine bends for the rest


def wave(phase: float, lag: float = 0.0) -> float:
    return math.cos(2 * math.pi * (phase - lag))


def stand(design: Design, phase: float = 0.0) -> Pose:
    """Breathing and, for the dead, swaying on the spot."""
    manner = design.manner
    sway = 0.35 if design.alive else 1.0
    left, right = (replace(arm, lift=arm.lift + 5 * sway * wave(phase, lag),
                           grip=arm.grip + (0 if design.alive else 10) * wave(phase, lag + 0.2))
                   for arm, lag in zip(manner.arms, (0.15, 0.5)))
    return Pose(arms=(left, right),
                feet=(Foot(manner.track + 0.03, 0.08), Foot(manner.track + 0.04, -0.14, toe_out=20)),
                shift=(0.03 * sway * wave(phase), -manner.crouch - 0.02 + 0.006 * wave(phase, 0.3), -0.03),
                hips=Turn(_HIP_SHARE * manner.stoop, -5, 2 * sway * wave(phase)),
                spine=Turn((1 - _HIP_SHARE) * manner.stoop + 2.5 * wave(phase, 0.3),
                           5 + 5 * sway * wave(phase, 0.2), manner.slump - 5 * sway * wave(phase, 0.1)),
                gaze=Turn(-0.2 * manner.stoop + 4 * sway * wave(phase, 0.45), 5 + 12 * wave(phase, 0.3),
                          manner.head_tilt - 6 * sway * wave(phase, 0.2)),
                jaw=0.0 if design.alive else 3 + 5 * wave(phase, 0.5))


def _step(gait: Gait, phase: float, stride: float, track: float, lift: float, limp: float) -> Foot:
    """A foot that lands at phase 0."""
    running = gait.stance < 0.5
    landing = stride * gait.stance * (0.35 if running else 0.38) - 0.05 * limp
    strike = 4.0 if running else _HEEL_STRIKE + limp * (6.0 - _HEEL_STRIKE)
    track, toe_out = track + 0.04 * limp, 6.0 + 38.0 * limp
    if phase <= gait.stance:
        t = phase / gait.stance
        pitch = strike * ramp(t, 0.25, 0.0) + _TOE_OFF * max(0.0, (t - 0.45) / 0.55) ** 2
        return Foot(track, landing - stride * phase, 0.0, float(pitch), toe_out)
    t = (phase - gait.stance) / (1.0 - gait.stance)
    # A runner's foot leaves and lands at speed; easing it fully would throw it beyond the leg's reach.
    progress = float(ramp(t, 0.0, 1.0)) if not running else 0.3 * t + 0.7 * float(ramp(t, 0.0, 1.0))
    trail = 60.0 if running else 8.0 * (1.0 - limp)
    pitch = _TOE_OFF + (strike - _TOE_OFF) * ramp(t, 0.0, 0.9 - 0.2 * limp)
    pitch += trail * math.sin(math.pi * t) * (1 - t)
    return Foot(track, landing + stride * (progress - phase), lift * math.sin(math.pi * t ** 0.8),
                float(pitch), toe_out)


def _stride_pose(design: Design, gait: Gait, phase: float) -> Pose:
    manner = design.manner
    stride = gait.speed * gait.period / design.build.scale
    running = gait.stance < 0.5
    track = manner.track * (0.8 if running else 1.0)
    feet = (_step(gait, phase % 1.0, stride, track, gait.lift[0], 0.0),
            _step(gait, (phase + 0.5) % 1.0, stride, track, gait.lift[1], gait.limp))
    over_left = wave(phase, gait.stance / 2)
    # A walker vaults over the planted leg; a runner sinks into it.
    bounce = (-1 if running else 1) * wave(2 * phase, gait.stance)
    lurch = gait.limp * wave(phase, 0.72)
    left, right = (replace(arm, lift=arm.lift - side * swing * wave(phase, -0.04 if running else 0.04),
                           elbow=arm.elbow - 0.3 * side * swing * wave(phase, 0.08),
                           wrist=arm.wrist + (0 if design.alive else 8) * wave(phase, 0.2 * side))
                   for side, arm, swing in zip(SIDES, gait.arms, gait.swing))
    return Pose(arms=(left, right), feet=feet, travel=stride * phase,
                shift=(0.006 * gait.sway * over_left, gait.bob * (bounce - running) - 0.015 * lurch, 0.0),
                hips=Turn(_HIP_SHARE * gait.stoop, -gait.twist * wave(phase) - 8 * gait.limp, 3 * over_left),
                spine=Turn((1 - _HIP_SHARE) * gait.stoop + 5 * lurch - 1.5 * bounce,
                           1.8 * gait.twist * wave(phase) + 8 * gait.limp,
                           manner.slump - (3 + gait.sway) * wave(phase, gait.stance / 2 + 0.05)),
                gaze=Turn(-0.28 * gait.stoop + 5 * gait.limp * wave(phase, 0.85),
                          gait.twist * wave(phase) + 8 * gait.limp,
                          manner.head_tilt - (2 + gait.sway) * wave(phase, gait.stance / 2 + 0.15)),
                jaw=0.0 if design.alive else 5 + 5 * wave(phase, 0.8))


def _overreach(pose: Pose, skeleton: Skeleton) -> float:
    """How far the hips must sink for every planted foot to be within its leg's reach."""
    sink = 0.0
    for side, foot in zip(SIDES, pose.feet):
        if foot.lift < 0.01:
            x, y, z = hip_position(pose, skeleton, side) - ankle_position(foot, side)
            sink = max(sink, y - math.sqrt(LEG_REACH ** 2 - x * x - z * z))
    return sink


def cycle(design: Design, gait: Gait, skeleton: Skeleton, keys: int) -> list[Pose]:
    phases = np.linspace(0.0, 1.0, keys)
    poses = [_stride_pose(design, gait, float(phase)) for phase in phases]
    needed = np.array([max(design.manner.crouch, _overreach(pose, skeleton) + 0.004) for pose in poses])
    # Sinking by the worst case throughout would be a crouch. Ease into and out of each need instead.
    apart = np.sin(np.pi * np.subtract.outer(phases, phases))
    sinks = np.max(needed - _RECOVERY * apart ** 2, axis=1)
    return [pose.moved(up=-sink) for pose, sink in zip(poses, sinks)]
