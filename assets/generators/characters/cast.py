"""The characters. An arm is (lift, spread, elbow, palm_down, wrist, grip), in degrees."""

from .design import Attack, Design, Face, Gait, Manner, Outfit, Palette, Wound
from .posing import Arm
from .skeleton import Build

WALKER = Design(
    name="walker", seed=11,
    build=Build(scale=1.03, head=1.14, hand=1.15, arm_length=1.03, hump=0.035, head_forward=0.05,
                head_sink=0.015),
    outfit=Outfit(hem=1.06),
    palette=Palette(),
    face=Face(jaw_shift=(-0.016, 0.0), eyes=(1.12, 0.62), gash=True),
    wounds=(Wound((-0.11, 1.25, 0.09), (0.095, 0.11, 0.1), ribs=True),
            Wound((0.07, 1.32, -0.13), (0.085, 0.11, 0.07), ribs=True),
            Wound((0.1, 0.55, 0.07), (0.06, 0.08, 0.06)),
            Wound((-0.15, 0.74, -0.05), (0.06, 0.07, 0.06)),
            Wound((-0.07, 1.55, 0.0), (0.05, 0.05, 0.06))),
    manner=Manner(
        arms=(Arm(22, 8, 32, 55, 18), Arm(8, 10, 14, 40, 10)), stoop=30, slump=6, head_tilt=-12,
        walk=Gait(speed=1.1, period=1.15, stance=0.6, lift=(0.08, 0.032), stoop=30, sway=5, limp=1.0,
                  arms=(Arm(86, 10, 14, 80, 18, 0), Arm(58, 12, 26, 70, 28, 5)), swing=(6, 9)),
        run=Gait(speed=3.0, period=0.74, stance=0.36, lift=(0.2, 0.13), stoop=38, bob=0.03, limp=0.35,
                 arms=(Arm(90, 14, 20, 78, 5, -5), Arm(76, 16, 30, 72, 10, 0)), swing=(12, 16))))

RUNNER = Design(
    name="runner", seed=23,
    build=Build(scale=1.1, chest=0.92, waist=0.84, neck=0.9, head=1.08, arm_girth=1.04, arm_length=1.1,
                hand=1.25, leg_girth=0.95, hump=0.02, head_forward=0.045),
    outfit=Outfit(hem=1.19, sleeves=(0.07, 0.12), cuffs=(0.56, 0.36), shoes=(False, False),
                  neckline=1.35, collar=False, hair=0.75, hair_length=0.12),
    palette=Palette(skin=(0.72, 0.78, 0.68), top=(0.48, 0.58, 0.76), hair=(0.14, 0.12, 0.10),
                    eyes=(1.0, 0.42, 0.14)),
    face=Face(jaw_width=0.8, jaw_length=1.2, brow=0.005, eyes=(0.97, 0.97), nose=0.0, fangs=1.5, flayed=True),
    wounds=(Wound((0.1, 1.12, 0.05), (0.07, 0.06, 0.07)),
            Wound((-0.03, 1.35, -0.13), (0.09, 0.12, 0.07), ribs=True),
            Wound((-0.1, 0.7, 0.07), (0.055, 0.09, 0.06)),
            Wound((0.3, 1.29, 0.08), (0.055, 0.06, 0.07))),
    manner=Manner(
        arms=(Arm(20, 22, 55, 60, 5, 0), Arm(8, 24, 50, 60, 5, 0)), stoop=46, head_tilt=10, crouch=0.09,
        attack=Attack.RAKE, falls_forward=True,
        walk=Gait(speed=1.5, period=0.92, stance=0.58, lift=(0.1, 0.1), stoop=46, twist=9,
                  arms=(Arm(24, 22, 55, 60, 5, 0), Arm(24, 22, 55, 60, 5, 0)), swing=(18, 18)),
        run=Gait(speed=4.5, period=0.62, stance=0.28, lift=(0.3, 0.3), stoop=56, bob=0.03, twist=10, sway=2,
                 arms=(Arm(34, 22, 52, 55, 0, -5), Arm(34, 22, 52, 55, 0, -5)), swing=(56, 56))))

BRUTE = Design(
    name="brute", seed=37,
    build=Build(scale=1.39, chest=1.7, waist=1.3, neck=1.55, head=0.95, arm_girth=1.95, arm_length=1.14,
                hand=1.75, leg_girth=1.35, hump=0.09, head_forward=0.11),
    outfit=Outfit(hem=1.12, sleeves=(0.07, 0.06), cuffs=(0.3, 0.22), shoes=(True, True), neckline=1.26,
                  collar=False, hair=0.0, hair_length=0.0, spurs=True),
    palette=Palette(skin=(0.60, 0.68, 0.55), top=(0.42, 0.53, 0.72), eyes=(1.0, 0.58, 0.14)),
    face=Face(cranium=0.72, jaw_width=1.45, jaw_length=0.92, jaw_shift=(0.0, 0.024), brow=0.016,
              eyes=(0.9, 0.9), nose=1.6, fangs=0.7, tusks=2.6, stitched=True),
    wounds=(Wound((0.19, 1.3, 0.15), (0.12, 0.12, 0.11), ribs=True),
            Wound((0.0, 1.47, -0.23), (0.17, 0.2, 0.14)),
            Wound((-0.5, 1.3, 0.12), (0.09, 0.08, 0.1)),
            Wound((-0.12, 0.58, 0.1), (0.07, 0.09, 0.07))),
    manner=Manner(
        arms=(Arm(8, 16, 30, 50, 8, 40), Arm(4, 16, 26, 50, 8, 40)), stoop=26, slump=-3, head_tilt=5,
        crouch=0.04, track=0.15, attack=Attack.SMASH, falls_forward=True,
        walk=Gait(speed=1.1, period=1.45, stance=0.62, lift=(0.08, 0.08), stoop=28, sway=6, twist=8,
                  arms=(Arm(12, 17, 32, 50, 8, 40), Arm(12, 17, 32, 50, 8, 40)), swing=(20, 20)),
        run=Gait(speed=3.0, period=0.9, stance=0.4, lift=(0.16, 0.16), stoop=40, bob=0.03, sway=5, twist=9,
                 arms=(Arm(22, 22, 58, 45, 8, 55), Arm(22, 22, 58, 45, 8, 55)), swing=(34, 34))))

SURVIVOR = Design(
    name="survivor", seed=41, alive=True, armed=True, face=Face(beard=0.5),
    build=Build(scale=1.0, chest=1.06, waist=1.02, neck=1.12, head=1.08, arm_girth=1.08, arm_length=0.97,
                leg_girth=1.04, head_forward=0.005, head_sink=0.022),
    outfit=Outfit(hem=0.95, sleeves=(0.53, 0.53), cuffs=(0.14, 0.14), shoes=(True, True), tatter=0.0,
                  neckline=1.47, hair=1.0, hair_length=0.0, cap=True, pack=True),
    # A warm jacket, so that the player stands out from a blue and green crowd.
    palette=Palette(skin=(0.86, 0.66, 0.52), top=(0.90, 0.56, 0.16), trousers=(0.27, 0.33, 0.44),
                    hair=(0.26, 0.17, 0.10), leather=(0.36, 0.24, 0.14), eyes=(0.16, 0.13, 0.10)),
    manner=Manner(
        arms=(Arm(0, 11, 16, 15, 5, 25), Arm(3, 11, 20, 15, 5, 30)), stoop=3, crouch=0.0, track=0.095,
        attack=Attack.PUNCH, falls_forward=True,
        walk=Gait(speed=1.6, period=0.96, stance=0.58, lift=(0.07, 0.07), stoop=5, sway=1, twist=6,
                  arms=(Arm(0, 10, 22, 15, 5, 30), Arm(0, 10, 22, 15, 5, 30)), swing=(24, 24)),
        run=Gait(speed=5.0, period=0.64, stance=0.26, lift=(0.32, 0.32), stoop=16, bob=0.03, sway=1, twist=9,
                 arms=(Arm(0, 12, 85, 10, 0, 65), Arm(0, 12, 85, 10, 0, 65)), swing=(44, 44))))
