"""The clips that come from key poses: attacking and dying."""

from dataclasses import replace

import numpy as np

from .design import Attack, Design
from .gaits import stand
from .posing import Arm, Foot, Pose, Turn, blend

Keys = list[tuple[float, Pose]]  # each pose with its time, 0 to 1


def interpolate(keys: Keys, count: int) -> list[Pose]:
    """Samples a Catmull-Rom spline through the keys that starts and ends at rest."""
    times = np.array([time for time, _ in keys])
    values = np.eye(len(keys))  # splining these gives the weight of each key
    slopes = np.zeros_like(values)
    slopes[1:-1] = (values[2:] - values[:-2]) / (times[2:] - times[:-2])[:, None]
    poses = []
    for time in np.linspace(0.0, 1.0, count):
        i = min(int(np.searchsorted(times, time, side="right")) - 1, len(keys) - 2)
        span = times[i + 1] - times[i]
        t = (time - times[i]) / span
        weights = (values[i] + (values[i + 1] - values[i]) * t * t * (3 - 2 * t)
                   + span * t * (1 - t) * ((1 - t) * slopes[i] - t * slopes[i + 1]))
        poses.append(blend([pose for _, pose in keys], weights))
    return poses


def _maul(design: Design) -> Keys:
    """Rears up, claws down with both hands and drags the catch to its mouth."""
    stoop, track = 0.6 * design.manner.stoop, design.manner.track + 0.04
    ready = Pose(arms=(Arm(68, 14, 40, 70, 0, 5), Arm(60, 16, 48, 70, 0, 5)),
                 feet=(Foot(track, 0.2), Foot(track, -0.24, toe_out=22)),
                 shift=(0, -0.08, -0.03), hips=Turn(8, -8), spine=Turn(stoop, 8), gaze=Turn(-6, 8), jaw=2)
    rear = replace(ready, arms=(Arm(88, 38, 55, 75, 15, 0), Arm(100, 34, 55, 75, 15, 0)),
                   shift=(0, -0.07, -0.1), hips=Turn(0, -14), spine=Turn(stoop - 18, -6), gaze=Turn(-16, 14),
                   jaw=18)
    strike = replace(ready, arms=(Arm(98, 4, 14, 80, 5, 5), Arm(88, -2, 12, 80, 10, 10)),
                     shift=(0, -0.13, 0.1), hips=Turn(20, 0), spine=Turn(stoop + 12, 14), gaze=Turn(-20, 0),
                     jaw=20)
    drag = replace(ready, arms=(Arm(48, 8, 60, 55, 25, 45), Arm(40, 6, 62, 55, 25, 45)),
                   shift=(0, -0.13, 0.06), hips=Turn(16, -4), spine=Turn(stoop + 14, 6), gaze=Turn(0, 4, 12),
                   jaw=-14)
    return [(0.0, ready), (0.3, rear), (0.55, strike), (0.76, drag), (1.0, ready)]


def _rake(design: Design) -> Keys:
    """Darts in low and slashes across with one hand, then the other."""
    track, stoop = design.manner.track + 0.06, 0.55 * design.manner.stoop
    cocked, through = Arm(50, 72, 60, 70, -15, -10), Arm(62, -28, 30, 50, 20, 25)
    right = Pose(arms=(through, cocked), feet=(Foot(track, 0.26), Foot(track, -0.3, toe_out=26)),
                 shift=(-0.03, -0.17, -0.06), hips=Turn(14, -16), spine=Turn(stoop, -24), gaze=Turn(-16, 10),
                 jaw=2)
    reaching, trailing = Arm(104, 14, 8, 75, 0, -10), Arm(10, 40, 70, 60, 0, 5)
    lunge = replace(right, arms=(trailing, reaching), shift=(0, -0.2, 0.12), hips=Turn(24, 0),
                    spine=Turn(stoop + 8, 8), gaze=Turn(-30, 0), jaw=18)
    left = replace(right, arms=(cocked, through), shift=(0.03, -0.17, -0.02), hips=Turn(14, 8),
                   spine=Turn(stoop, 28), gaze=Turn(-16, -4))
    again = replace(lunge, arms=(reaching, trailing), spine=Turn(stoop + 8, -8))
    return [(0.0, right), (0.26, lunge), (0.5, left), (0.76, again), (1.0, right)]


def _smash(design: Design) -> Keys:
    """Heaves both fists overhead and brings them down with its whole weight."""
    track = design.manner.track + 0.08
    fist = Arm(35, 22, 60, 30, 5, 75)
    ready = Pose(arms=(fist, fist), feet=(Foot(track, 0.16, toe_out=14), Foot(track, -0.18, toe_out=26)),
                 shift=(0, -0.1, -0.03), hips=Turn(8), spine=Turn(18), gaze=Turn(-8))

    def fists(lift: float, spread: float, elbow: float) -> tuple[Arm, Arm]:
        arm = replace(fist, lift=lift, spread=spread, elbow=elbow)
        return arm, arm

    heave = replace(ready, arms=fists(125, 12, 75), shift=(0, -0.06, -0.08), hips=Turn(-3), spine=Turn(-8),
                    gaze=Turn(-14), jaw=20)
    falling = replace(ready, arms=fists(120, -4, 25), hips=Turn(12), spine=Turn(16), gaze=Turn(-14), jaw=16)
    landed = replace(ready, arms=fists(62, -12, 12), shift=(0, -0.26, -0.02), hips=Turn(28), spine=Turn(32),
                     gaze=Turn(-20), jaw=-8)
    spent = replace(landed, arms=fists(52, -6, 22), shift=(0, -0.23, -0.03))
    return [(0.0, ready), (0.36, heave), (0.5, falling), (0.62, landed), (0.76, spent), (1.0, ready)]


def _swipe(design: Design) -> Keys:
    """Winds up, and swings one heavy arm right across."""
    track, hanging = design.manner.track + 0.05, Arm(14, 28, 35, 45, 10, 20)
    ready = Pose(arms=(hanging, Arm(40, 34, 50, 60, 5, 10)),
                 feet=(Foot(track, 0.16), Foot(track, -0.16, toe_out=24)),
                 shift=(0, -0.07, -0.02), hips=Turn(4, -6), spine=Turn(10), gaze=Turn(-4, 6), jaw=2)
    wound_up = replace(ready, arms=(Arm(45, 20, 50, 60), Arm(60, 70, 55, 70, -10, 0)), jaw=18,
                       shift=(-0.03, -0.07, -0.06), hips=Turn(0, -14), spine=Turn(2, -24, -6),
                       gaze=Turn(-8, 12))
    through = replace(ready, arms=(hanging, Arm(88, -4, 22, 70, 15, 25)), shift=(0.03, -0.1, 0.06),
                      hips=Turn(10, 6), spine=Turn(18, 24, 6), gaze=Turn(-8, -4), jaw=8)
    return [(0.0, ready), (0.36, wound_up), (0.66, through), (1.0, ready)]


def _bite(design: Design) -> Keys:
    """Seizes by the shoulders, rears, dives in with its teeth and tears aside."""
    track, stoop = design.manner.track + 0.04, 0.4 * design.manner.stoop
    holding, pulling = Arm(78, 14, 30, 60, 15, 40), Arm(46, 26, 84, 55, 25, 55)
    held = Pose(arms=(holding, holding), feet=(Foot(track, 0.22), Foot(track, -0.22, toe_out=20)),
                shift=(0, -0.08, -0.03), hips=Turn(5, -6), spine=Turn(stoop, 6), gaze=Turn(-6, 6), jaw=4)
    rear = replace(held, shift=(0, -0.07, -0.07), spine=Turn(stoop - 10, 6), gaze=Turn(-28, 6), jaw=20)
    dive = replace(held, arms=(pulling, pulling), shift=(0, -0.12, 0.1), hips=Turn(16, -4),
                   spine=Turn(stoop + 22, 4), gaze=Turn(-6, 0, 24), jaw=-12)
    tear = replace(dive, shift=(0, -0.1, 0.03), spine=Turn(stoop + 10, 14), gaze=Turn(-14, 32, -8))
    return [(0.0, held), (0.26, rear), (0.52, dive), (0.76, tear), (1.0, held)]


def _punch(design: Design) -> Keys:
    """A right cross from a boxer's guard."""
    fist, track = Arm(35, 8, 112, 10, 0, 80), design.manner.track + 0.05
    guard = Pose(arms=(fist, fist), feet=(Foot(track, 0.18), Foot(track, -0.2, toe_out=32)),
                 shift=(0, -0.07, -0.02), hips=Turn(3, -18), spine=Turn(6, -8), gaze=Turn(4, 18))
    cross = replace(guard, arms=(fist, Arm(92, 22, 6, 80, 0, 80)), shift=(0, -0.09, 0.07), hips=Turn(7, 6),
                    spine=Turn(10, 24), gaze=Turn(0, -6))
    return [(0.0, guard), (0.35, cross), (1.0, guard)]


def attack(design: Design) -> tuple[float, Keys]:
    """How many seconds it lasts, and its poses."""
    seconds, keys = {Attack.MAUL: (0.9, _maul), Attack.RAKE: (0.8, _rake), Attack.SMASH: (1.2, _smash),
                     Attack.SWIPE: (1.1, _swipe), Attack.BITE: (1.0, _bite),
                     Attack.PUNCH: (0.5, _punch)}[design.manner.attack]
    return seconds, keys(design)


def _fall_back(start: Pose) -> Keys:
    struck = replace(start, arms=(Arm(70, 35, 35), Arm(55, 45, 30)), shift=(0, -0.08, -0.08),
                     hips=Turn(-8, 6), spine=Turn(-10, 10), gaze=Turn(-32, 10))
    buckled = Pose(arms=(Arm(75, 45, 30), Arm(60, 55, 25)),
                   feet=(Foot(0.16, 0.36, 0.03, -20), Foot(0.17, 0.2, 0.0, -5, 20)),
                   shift=(0, -0.42, -0.14), hips=Turn(-38, 4), spine=Turn(8, 4), gaze=Turn(6, 5))
    landed = Pose(arms=(Arm(35, 45, 25), Arm(30, 35, 25)),
                  feet=(Foot(0.2, 0.62, 0.16, -60, 15), Foot(0.2, 0.5, 0.06, -35, 25)),
                  shift=(0, -0.82, -0.1), hips=Turn(-82), spine=Turn(2), gaze=Turn(8, 15))
    still = Pose(arms=(Arm(-9, 42, 6, -40, 0, 0), Arm(-10, 28, 6, 50, 0, 0)),
                 feet=(Foot(0.24, 0.72, 0.01, -62, 25), Foot(0.22, 0.62, 0.0, -35, 40)),
                 shift=(0, -0.84, -0.1), hips=Turn(-88), spine=Turn(0, 0, 6), gaze=Turn(-10, 40))
    return [(0.0, start), (0.18, struck), (0.45, buckled), (0.72, landed), (0.9, still), (1.0, still)]


def _fall_forward(start: Pose) -> Keys:
    struck = replace(start, arms=(Arm(20, 30, 40), Arm(10, 35, 30)), shift=(0, -0.1, -0.04),
                     hips=Turn(0), spine=Turn(-6, 8), gaze=Turn(-24, 10))
    kneeling = Pose(arms=(Arm(25, 25, 30), Arm(20, 25, 25)),
                    feet=(Foot(0.15, -0.36, 0.0, 55), Foot(0.16, -0.42, 0.0, 60, 15)),
                    shift=(0, -0.4, 0.02), hips=Turn(22), spine=Turn(16), gaze=Turn(25, 5))
    landed = Pose(arms=(Arm(10, 40, 14, 20), Arm(5, 30, 10, 40)),
                  feet=(Foot(0.2, -0.9, 0.04, 80), Foot(0.2, -0.86, 0.08, 80, 15)),
                  shift=(0, -0.76, 0.04), hips=Turn(78), spine=Turn(4), gaze=Turn(-10, 35))
    still = Pose(arms=(Arm(3, 34, 4, 60, 0, 0), Arm(4, 20, 4, 80, 0, 10)),
                 feet=(Foot(0.2, -0.98, 0.0, 88, 20), Foot(0.24, -0.96, 0.0, 88, 25)),
                 shift=(0, -0.83, 0.04), hips=Turn(88), spine=Turn(2, 0, -5), gaze=Turn(4, 65))
    return [(0.0, start), (0.18, struck), (0.46, kneeling), (0.74, landed), (0.9, still), (1.0, still)]


def die(design: Design) -> Keys:
    return (_fall_forward if design.manner.falls_forward else _fall_back)(stand(design))
