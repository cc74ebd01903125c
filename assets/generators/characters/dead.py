"""The dead. An arm is (lift, spread, elbow, palm_down, wrist, grip), in degrees."""

from dataclasses import replace

from .body_map import DEAD_SKIN
from .design import Attack, Design, Face, Gait, Hairdo, Hat, Manner, Outfit, Palette, Wound
from .posing import Arm
from .skeleton import Build

_RAGS = Outfit(hem=0.97, sleeves=(0.2, 0.24), cuffs=(0.14, 0.2), tatter=0.05)
_CHARGE = Gait(speed=3.0, period=0.74, stance=0.36, lift=(0.2, 0.13), stoop=38, bob=0.03, limp=0.35,
               arms=(Arm(90, 14, 20, 78, 5, -5), Arm(76, 16, 30, 72, 10, 0)), swing=(12, 16))
_WOMAN = Build(scale=0.99, chest=0.86, waist=0.94, neck=0.86, head=1.1, arm_girth=0.95, hand=1.0, bust=0.045,
               head_forward=0.03, head_sink=0.02)
_WOMANS_FACE = Face(jaw_width=0.78, jaw_length=0.8, nose=0.72, brow=-0.006, eyes=(1.0, 1.0), fangs=0.7,
                    gentle=True, drool=0.3)


def _palette(leather: tuple[float, float, float]) -> Palette:
    return Palette(skin=DEAD_SKIN, leather=leather)


# Drags a foot, and reaches.
WALKER = Design(
    name="walker", seed=11, in_crowd=True, outfit=_RAGS, palette=_palette((0.30, 0.25, 0.19)),
    build=Build(scale=1.03, head=1.12, hand=1.15, arm_girth=1.1, arm_length=1.03, hump=0.035,
                head_forward=0.05, head_sink=0.015),
    face=Face(jaw_shift=(-0.016, 0.0), eyes=(1.0, 0.62), beard=1.0, drool=0.7),
    manner=Manner(
        arms=(Arm(22, 8, 32, 55, 18), Arm(8, 10, 14, 40, 10)), stoop=30, slump=6, head_tilt=-12, run=_CHARGE,
        walk=Gait(speed=1.1, period=1.15, stance=0.6, lift=(0.08, 0.032), stoop=30, sway=5, limp=1.0,
                  arms=(Arm(86, 10, 14, 80, 18, 0), Arm(58, 12, 26, 70, 28, 5)), swing=(6, 9))))

# In a long coat, stiff and lopsided, with its head fallen on one shoulder.
GAUNT_WALKER = Design(
    name="walker_gaunt", seed=13, in_crowd=True, palette=_palette((0.13, 0.12, 0.11)),
    build=Build(scale=1.05, chest=0.96, waist=0.94, neck=0.9, head=1.04, arm_girth=1.05, arm_length=1.08,
                hand=1.2, leg_girth=0.92, hump=0.02, head_forward=0.03),
    outfit=replace(_RAGS, hem=0.76, flare=0.03, sleeves=(0.5, 0.44), hair_length=0.09, neckline=1.42),
    face=Face(cranium=1.12, jaw_width=0.86, jaw_length=1.15, jaw_shift=(0.012, 0.0), brow=0.006,
              eyes=(0.6, 1.05), nose=1.15, drool=0.0),
    manner=Manner(
        arms=(Arm(2, 7, 8, 20, 10), Arm(14, 9, 20, 40, 20)), stoop=10, slump=-13, head_tilt=-26,
        attack=Attack.BITE, run=replace(_CHARGE, stoop=26, arms=(Arm(0, 12, 14), _CHARGE.arms[0])),
        walk=Gait(speed=1.1, period=1.3, stance=0.62, lift=(0.05, 0.04), stoop=9, sway=7, twist=11, limp=0.4,
                  arms=(Arm(0, 9, 6, 20, 10), Arm(72, 12, 16, 75, 30, 5)), swing=(9, 7))))

# Waddles behind its belly, in a cap.
STOUT_WALKER = Design(
    name="walker_stout", seed=17, in_crowd=True, palette=_palette((0.42, 0.32, 0.2)),
    build=Build(scale=0.97, chest=1.24, waist=1.4, belly=0.07, neck=1.35, head=1.16, arm_girth=1.4, hand=1.2,
                leg_girth=1.25, bust=0.02, head_forward=0.035, head_sink=0.035),
    outfit=replace(_RAGS, hem=1.04, tatter=0.03, sleeves=(0.17, 0.17), collar=False, neckline=1.43,
                   hat=Hat.CAP),
    face=Face(jaw_width=1.36, jaw_length=0.86, brow=0.004, eyes=(1.0, 0.55), nose=1.35, fangs=0.6, beard=1.0,
              gentle=True, drool=0.5),
    manner=Manner(
        arms=(Arm(6, 22, 22, 40, 10), Arm(10, 22, 30, 40, 10)), stoop=10, head_tilt=7, track=0.15,
        attack=Attack.SWIPE, falls_forward=True,
        walk=Gait(speed=1.1, period=1.0, stance=0.64, lift=(0.05, 0.05), stoop=8, sway=9, twist=10,
                  arms=(Arm(14, 25, 30, 50, 14, 15), Arm(14, 25, 30, 50, 14, 15)), swing=(17, 17)),
        run=replace(_CHARGE, stoop=20, sway=7, limp=0.0, lift=(0.13, 0.13), swing=(24, 24),
                    arms=(Arm(30, 26, 55, 55), Arm(30, 26, 55, 55)))))

# Bent double, with short steps and her hands before her like claws.
BENT_WALKER = Design(
    name="walker_bent", seed=19, in_crowd=True, palette=_palette((0.2, 0.13, 0.12)),
    build=replace(_WOMAN, scale=0.97, chest=0.98, waist=1.14, arm_girth=1.1, leg_girth=1.04, hump=0.06,
                  head_forward=0.06),
    outfit=replace(_RAGS, hem=0.72, flare=0.05, cuffs=(0.74, 0.74), sleeves=(0.26, 0.26), tatter=0.04,
                   collar=False, hairdo=Hairdo.BUN),
    face=replace(_WOMANS_FACE, jaw_width=0.92, nose=0.95, eyes=(0.7, 1.0), gentle=False, drool=0.0),
    manner=Manner(
        arms=(Arm(20, 10, 70, 70, 35, 25), Arm(14, 10, 60, 70, 35, 25)), stoop=36, head_tilt=9, track=0.1,
        falls_forward=True, run=replace(_CHARGE, limp=0.0, lift=(0.14, 0.14), period=0.66),
        walk=Gait(speed=1.1, period=0.88, stance=0.62, lift=(0.04, 0.04), stoop=38, sway=4, twist=5,
                  arms=(Arm(34, 12, 72, 75, 38, 25), Arm(42, 12, 58, 75, 38, 25)), swing=(7, 7))))

# Staggers with her head thrown aside and a broken arm held close.
LANK_WALKER = Design(
    name="walker_lank", seed=29, in_crowd=True, build=_WOMAN, face=_WOMANS_FACE,
    palette=_palette((0.62, 0.6, 0.54)),
    outfit=replace(_RAGS, sleeves=(0.14, 0.14), cuffs=(0.22, 0.16), tatter=0.035, collar=False, neckline=1.39,
                   hairdo=Hairdo.LONG),
    manner=Manner(
        arms=(Arm(10, 2, 100, 30, 40, 30), Arm(2, 10, 10, 30, 10)), stoop=16, slump=10, head_tilt=20,
        track=0.08, attack=Attack.RAKE, run=replace(_CHARGE, stoop=30),
        walk=Gait(speed=1.1, period=1.08, stance=0.6, lift=(0.06, 0.04), stoop=16, sway=7, twist=9, limp=0.6,
                  arms=(Arm(14, 2, 104, 30, 45, 30), Arm(8, 14, 12, 40, 14)), swing=(4, 18))))

RUNNER = Design(
    name="runner", seed=23, in_crowd=True,
    build=Build(scale=1.1, chest=0.98, waist=0.92, neck=0.95, head=1.08, arm_girth=1.2, arm_length=1.05,
                hand=1.25, leg_girth=1.05, hump=0.02, head_forward=0.045),
    outfit=replace(_RAGS, sleeves=(0.2, 0.16), cuffs=(0.2, 0.3), collar=False, neckline=1.4),
    palette=replace(_palette((0.62, 0.6, 0.54)), eyes=(1.0, 0.42, 0.14)),
    face=Face(jaw_width=0.8, jaw_length=1.2, brow=0.005, eyes=(0.97, 0.97), nose=0.0, fangs=1.5, flayed=True),
    manner=Manner(
        arms=(Arm(20, 22, 55, 60, 5, 0), Arm(8, 24, 50, 60, 5, 0)), stoop=46, head_tilt=10, crouch=0.09,
        attack=Attack.RAKE, falls_forward=True,
        walk=Gait(speed=1.5, period=0.92, stance=0.58, lift=(0.1, 0.1), stoop=46, twist=9,
                  arms=(Arm(24, 22, 55, 60, 5, 0), Arm(24, 22, 55, 60, 5, 0)), swing=(18, 18)),
        run=Gait(speed=4.5, period=0.62, stance=0.28, lift=(0.3, 0.3), stoop=56, bob=0.03, twist=10, sway=2,
                 arms=(Arm(34, 22, 52, 55, 0, -5), Arm(34, 22, 52, 55, 0, -5)), swing=(56, 56))))

# Runs teeth first, with her arms trailing.
LANK_RUNNER = replace(
    RUNNER, name="runner_lank", seed=31, build=replace(_WOMAN, scale=1.04, arm_girth=1.05, hand=1.15),
    outfit=replace(LANK_WALKER.outfit, cuffs=(0.16, 0.16)),
    face=replace(_WOMANS_FACE, jaw_length=1.0, fangs=1.4, drool=1.0),
    manner=replace(RUNNER.manner, stoop=36, head_tilt=-14, track=0.09, attack=Attack.BITE,
                   walk=replace(RUNNER.manner.walk, stoop=36),
                   run=replace(RUNNER.manner.run, stoop=46, period=0.58, swing=(14, 14),
                               arms=(Arm(-28, 24, 24, 40, 0, -5), Arm(-28, 24, 24, 40, 0, -5)))))

BRUTE = Design(
    name="brute", seed=37, in_crowd=True,
    build=Build(scale=1.39, chest=1.7, waist=1.3, neck=1.55, head=0.95, arm_girth=1.95, arm_length=1.14,
                hand=1.75, leg_girth=1.35, hump=0.09, head_forward=0.11),
    outfit=Outfit(hem=1.12, sleeves=(0.0, 0.0), cuffs=(0.3, 0.22), tatter=0.05, neckline=1.26,
                  collar=False, bald=True, spurs=True, burst=True),
    palette=replace(_palette((0.30, 0.25, 0.19)), eyes=(1.0, 0.58, 0.14)),
    face=Face(cranium=0.72, jaw_width=1.45, jaw_length=0.92, jaw_shift=(0.0, 0.024), brow=0.016,
              eyes=(0.9, 0.9), nose=1.6, fangs=0.7, tusks=2.6, stitched=True),
    wounds=(Wound((0.0, 1.47, -0.23), (0.17, 0.2, 0.14)),),  # where the spurs broke through
    manner=Manner(
        arms=(Arm(8, 16, 30, 50, 8, 40), Arm(4, 16, 26, 50, 8, 40)), stoop=26, slump=-3, head_tilt=5,
        crouch=0.04, track=0.15, attack=Attack.SMASH, falls_forward=True,
        walk=Gait(speed=1.1, period=1.45, stance=0.62, lift=(0.08, 0.08), stoop=28, sway=6, twist=8,
                  arms=(Arm(12, 17, 32, 50, 8, 40), Arm(12, 17, 32, 50, 8, 40)), swing=(20, 20)),
        run=Gait(speed=3.0, period=0.9, stance=0.4, lift=(0.16, 0.16), stoop=40, bob=0.03, sway=5, twist=9,
                 arms=(Arm(22, 22, 58, 45, 8, 55), Arm(22, 22, 58, 45, 8, 55)), swing=(34, 34))))

DEAD = (WALKER, GAUNT_WALKER, STOUT_WALKER, BENT_WALKER, LANK_WALKER, RUNNER, LANK_RUNNER, BRUTE)
