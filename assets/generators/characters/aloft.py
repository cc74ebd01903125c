"""The loops of a zombie that is off the ground: climbing and falling."""

import math

from .design import Design
from .gaits import wave
from .posing import Arm, Foot, Pose, Turn

CLIMB_SECONDS, FALL_SECONDS = 1.0, 0.5


def _clawing_arm(phase: float) -> Arm:
    """Furthest up at phase 0. It hauls down close to the chest, and swings up again wide of it."""
    reach, hauling = wave(phase), wave(phase, 0.25)
    return Arm(lift=122 + 52 * reach, spread=22 - 8 * hauling, elbow=48 - 36 * reach, palm_down=75,
               wrist=10 + 12 * hauling, grip=25 + 30 * hauling)


def _scrambling_foot(phase: float, track: float) -> Foot:
    """Highest at phase 0, with the knee under the chest."""
    high = 0.5 + 0.5 * wave(phase)
    return Foot(track + 0.05 + 0.1 * high, -0.5 + 0.5 * high - 0.06 * wave(phase, 0.25), 0.44 * high,
                pitch=42 - 26 * high, toe_out=18 + 22 * high)


def climb(design: Design, phase: float) -> Pose:
    """Hand over hand, lying into the slope. Each knee comes up as the opposite hand reaches."""
    track, left = design.manner.track, wave(phase)
    return Pose(arms=(_clawing_arm(phase), _clawing_arm(phase + 0.5)),
                feet=(_scrambling_foot(phase + 0.5, track), _scrambling_foot(phase, track)),
                shift=(0.04 * left, -0.17 + 0.02 * math.sin(4 * math.pi * phase), -0.16),
                hips=Turn(40, 9 * left, -6 * left), spine=Turn(12, -20 * left, 12 * left),
                gaze=Turn(-58, -8 * left, design.manner.head_tilt), jaw=12 + 6 * wave(phase, 0.2))


def fall(design: Design, phase: float) -> Pose:
    """Pitched forward with its back arched, flailing."""
    track, left = design.manner.track + 0.12, wave(phase)
    return Pose(arms=(Arm(125 + 28 * left, 52, 40, 70, -10, -5), Arm(125 - 28 * left, 52, 40, 70, -10, -5)),
                feet=(Foot(track, -0.34 - 0.24 * left, 0.34 + 0.12 * left, 60, 20),
                      Foot(track, -0.34 + 0.24 * left, 0.34 - 0.12 * left, 60, 20)),
                shift=(0, -0.1, -0.08), hips=Turn(36, 6 * left), spine=Turn(-12, -10 * left),
                gaze=Turn(-22), jaw=20)
