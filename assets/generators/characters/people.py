"""The living: the player, those of a story and those of a crowd."""

from dataclasses import replace

from .body_map import LIVING_SKIN
from .design import Attack, Design, Face, Gait, Hairdo, Hat, Manner, Outfit, Palette
from .posing import Arm
from .skeleton import Build

SURVIVOR = Design(
    name="survivor", seed=41, alive=True, armed=True, face=Face(beard=0.5),
    build=Build(scale=1.0, chest=1.06, waist=1.02, neck=1.12, head=1.08, arm_girth=1.08, arm_length=0.97,
                leg_girth=1.04, head_forward=0.005, head_sink=0.022),
    outfit=Outfit(hem=0.95, sleeves=(0.53, 0.53), cuffs=(0.14, 0.14), tatter=0.0,
                  neckline=1.47, hat=Hat.CAP, pack=True),
    # A warm jacket, so that the player stands out from a drab crowd.
    palette=Palette(skin=(0.86, 0.66, 0.52), top=(0.90, 0.56, 0.16), trousers=(0.27, 0.33, 0.44),
                    hair=(0.26, 0.17, 0.10), leather=(0.36, 0.24, 0.14), eyes=(0.16, 0.13, 0.10)),
    manner=Manner(
        arms=(Arm(0, 11, 16, 15, 5, 25), Arm(3, 11, 20, 15, 5, 30)), stoop=3, crouch=0.0, track=0.095,
        attack=Attack.PUNCH, falls_forward=True,
        walk=Gait(speed=1.6, period=0.96, stance=0.58, lift=(0.07, 0.07), stoop=5, sway=1, twist=6,
                  arms=(Arm(0, 10, 22, 15, 5, 30), Arm(0, 10, 22, 15, 5, 30)), swing=(24, 24)),
        run=Gait(speed=5.0, period=0.64, stance=0.26, lift=(0.32, 0.32), stoop=16, bob=0.03, sway=1, twist=9,
                 arms=(Arm(0, 12, 85, 10, 0, 65), Arm(0, 12, 85, 10, 0, 65)), swing=(44, 44))))

_WOMAN = Build(scale=0.94, chest=0.85, waist=0.92, neck=0.86, head=1.08, arm_girth=0.8, arm_length=0.95,
               hand=0.88, leg_girth=0.97, bust=0.04, head_forward=0.005, head_sink=0.022)
_FINE_FEATURES = Face(jaw_width=0.8, jaw_length=0.84, nose=0.72, eyes=(1.25, 1.25), brow=-0.007, gentle=True)
_DRESSED = Outfit(hem=0.93, sleeves=(0.53, 0.53), cuffs=(0.12, 0.12), tatter=0.0, neckline=1.42)
_AT_EASE = SURVIVOR.manner
_SLIGHT = replace(_AT_EASE, track=0.07, run=replace(_AT_EASE.run, speed=4.5))

WIFE = Design(
    name="wife", seed=53, alive=True, build=_WOMAN, face=_FINE_FEATURES,
    outfit=replace(_DRESSED, sleeves=(0.45, 0.45), collar=False, neckline=1.4, hairdo=Hairdo.LONG),
    # Red, so that she is never lost in the crowd.
    palette=Palette(skin=(0.9, 0.72, 0.6), top=(0.78, 0.16, 0.2), trousers=(0.3, 0.4, 0.56),
                    hair=(0.45, 0.24, 0.11), leather=(0.4, 0.26, 0.16), eyes=(0.14, 0.26, 0.2),
                    lips=(0.72, 0.3, 0.3)),
    manner=replace(_SLIGHT, arms=(Arm(0, 9, 14, 15, 5, 25), Arm(14, -6, 84, 10, 10, 25))))

NURSE = Design(
    name="nurse", seed=59, alive=True, build=replace(_WOMAN, waist=1.0, chest=0.9), face=_FINE_FEATURES,
    outfit=replace(_DRESSED, hem=0.9, sleeves=(0.19, 0.19), collar=False, hairdo=Hairdo.BUN, badge=True),
    palette=Palette(skin=(0.58, 0.39, 0.28), top=(0.62, 0.52, 0.82), trousers=(0.56, 0.47, 0.76),
                    hair=(0.12, 0.09, 0.08), leather=(0.86, 0.86, 0.84), eyes=(0.14, 0.09, 0.06),
                    bone=(0.95, 0.95, 0.95), lips=(0.48, 0.24, 0.22)),
    manner=_SLIGHT)

DOCTOR = Design(
    name="doctor", seed=61, alive=True, face=Face(beard=0.9, glasses=True),
    build=replace(SURVIVOR.build, chest=1.0, waist=1.04, arm_girth=1.0, leg_girth=0.9),
    outfit=replace(_DRESSED, hem=0.76, neckline=1.27, shirt=True, badge=True, stethoscope=True),
    palette=Palette(skin=(0.84, 0.66, 0.54), top=(0.9, 0.91, 0.9), trousers=(0.3, 0.3, 0.33),
                    hair=(0.62, 0.61, 0.6), leather=(0.2, 0.15, 0.12), eyes=(0.16, 0.2, 0.26),
                    bone=(0.3, 0.5, 0.75), canvas=(0.2, 0.2, 0.26)),
    manner=replace(_AT_EASE, stoop=7))

GUARD = Design(
    name="guard", seed=67, alive=True, face=Face(jaw_width=1.12, nose=1.2, beard=0.3),
    build=replace(SURVIVOR.build, scale=1.02, chest=1.16, waist=1.18, neck=1.22, arm_girth=1.2),
    outfit=replace(_DRESSED, hem=0.96, hat=Hat.CAP, shirt=True, badge=True),
    palette=Palette(skin=(0.7, 0.5, 0.36), top=(0.8, 0.84, 0.2), trousers=(0.17, 0.19, 0.27),
                    hair=(0.12, 0.1, 0.09), leather=(0.14, 0.14, 0.15), eyes=(0.14, 0.1, 0.07),
                    bone=(0.2, 0.22, 0.3), canvas=(0.17, 0.2, 0.32)),
    manner=replace(_AT_EASE, track=0.12))

# The survivor, as he wakes in a hospital.
PATIENT = replace(
    SURVIVOR, name="patient", build=replace(SURVIVOR.build, leg_girth=0.95),
    outfit=replace(_DRESSED, hem=0.78, sleeves=(0.22, 0.22), cuffs=(0.16, 0.16), collar=False, neckline=1.47,
                   gown=True, bandage=True),
    palette=replace(SURVIVOR.palette, top=(0.74, 0.84, 0.9), trousers=(0.42, 0.5, 0.62),
                    leather=(0.5, 0.3, 0.24)),
    manner=replace(_AT_EASE, limp=Gait(
        speed=1.4, period=1.0, stance=0.6, lift=(0.08, 0.035), stoop=17, sway=4, twist=4, limp=0.75,
        arms=(Arm(4, 16, 24, 15, 5, 30), Arm(12, -4, 88, 10, 10, 20)), swing=(18, 2))))

# One who turns becomes the runner of the same sex, so these two have the same hair as those.
CIVILIAN = Design(
    name="civilian", seed=71, alive=True, in_crowd=True,
    face=Face(jaw_width=0.96, nose=0.95, gentle=True, beard=1.0),
    build=replace(SURVIVOR.build, scale=0.98, chest=0.98, waist=0.98, neck=1.0, arm_girth=1.0),
    outfit=replace(_DRESSED, sleeves=(0.2, 0.2), collar=False),
    palette=Palette(skin=LIVING_SKIN, leather=(0.82, 0.8, 0.74), eyes=(0.16, 0.13, 0.1)),
    manner=replace(_AT_EASE, run=replace(_AT_EASE.run, speed=3.2, period=0.7, stance=0.36, lift=(0.2, 0.2))))

CIVILIAN_WOMAN = replace(
    CIVILIAN, name="civilian_woman", seed=79, build=replace(_WOMAN, arm_girth=0.9), face=_FINE_FEATURES,
    outfit=replace(CIVILIAN.outfit, sleeves=(0.14, 0.14), neckline=1.39, hairdo=Hairdo.LONG),
    manner=replace(_SLIGHT, run=replace(CIVILIAN.manner.run, period=0.64, swing=(26, 26), twist=12,
                                        arms=(Arm(8, 18, 100, 20, 0, 30), Arm(8, 18, 100, 20, 0, 30)))))

SOLDIER = Design(
    name="soldier", seed=73, alive=True, in_crowd=True, weapon="gun", face=Face(jaw_width=1.1, beard=1.0),
    build=SURVIVOR.build,
    outfit=replace(SURVIVOR.outfit, sleeves=(0.26, 0.26), cuffs=(0.2, 0.2), hat=Hat.HELMET),
    palette=Palette(skin=LIVING_SKIN, leather=(0.16, 0.15, 0.12), eyes=(0.14, 0.1, 0.07),
                    canvas=(0.4, 0.42, 0.25)),
    manner=CIVILIAN.manner)

PEOPLE = (SURVIVOR, PATIENT, WIFE, NURSE, DOCTOR, GUARD, CIVILIAN, CIVILIAN_WOMAN, SOLDIER)
