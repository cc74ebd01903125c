"""Skin, the face and the injuries of the dead."""

import numpy as np

from modelling.maths import Array, bump, distance, folded, ramp

from . import body_map
from .canvas import Canvas, line
from .design import Design, Hairdo
from .head import EYE, GAPE, LIP_Y, MOUTH_HALF_WIDTH

_ROT = (0.40, 0.50, 0.38)
_HOLLOW = (0.10, 0.07, 0.06)


def bleed(canvas: Canvas, design: Design, mask: Array) -> None:
    clotting = 0.85 + 0.25 * canvas.noise(0.03)
    canvas.paint(np.array(design.palette.blood) * clotting[..., None], mask, 0.28)


def flesh(canvas: Canvas, design: Design, mask: Array | float = 1.0) -> None:
    canvas.paint(design.palette.skin, mask, 0.68)
    if not design.alive:
        canvas.paint(_ROT, 0.6 * mask * ramp(canvas.noise(0.07), -0.1, 0.8))
        veins = line(canvas.noise(0.045, 2.0), 0.05) * ramp(canvas.noise(0.11), -0.1, 0.5)
        canvas.shade(0.14 * mask * veins)


def injure(canvas: Canvas, design: Design, clothed: bool) -> None:
    """Opens the design's wounds through whatever is painted there, and lets them run."""
    ragged, runs = 0.14 * canvas.noise(0.028) + 0.22 * canvas.noise(0.07), canvas.noise(0.016, 12.0)
    for wound in design.wounds:
        reach = distance(canvas.points, wound.centre, wound.radii) + ragged
        if reach.min() > 4.0:
            continue
        below = np.array(wound.centre) - (0.0, 1.2 * wound.radii[1], 0.0)
        soak = bump(canvas.points, below, np.array(wound.radii) * (0.9, 1.7, 1.0))
        bleed(canvas, design, 0.85 * ramp(soak + 0.35 * runs, 0.5, 0.7))
        if clothed:
            canvas.shade(0.4 * line(reach - 1.03, 0.07))
            flesh(canvas, design, ramp(reach, 1.03, 0.97))
        bleed(canvas, design, ramp(reach, 0.84, 0.72))
        canvas.shade(0.55 * ramp(reach, 0.72, 0.45))


def skin(canvas: Canvas, design: Design) -> None:
    flesh(canvas, design)
    injure(canvas, design, clothed=False)


def neck(canvas: Canvas, design: Design) -> None:
    flesh(canvas, design)
    canvas.shade(0.12 + 0.15 * ramp(canvas.y, 1.56, 1.64))
    if not design.alive:
        soak = bump(canvas.local, (0.01, 1.56, 0.08), (0.05, 0.12, 0.08)) + 0.4 * canvas.noise(0.018, 9.0)
        bleed(canvas, design, ramp(canvas.z, 0.0, 0.02) * ramp(soak * design.face.drool, 0.55, 0.75))
    injure(canvas, design, clothed=False)


def hand(canvas: Canvas, design: Design) -> None:
    flesh(canvas, design)
    if design.outfit.pack:
        canvas.paint(design.palette.leather, ramp(canvas.y, -0.115, -0.105))  # a fingerless glove


def eye(canvas: Canvas, design: Design) -> None:
    off_centre = np.hypot(canvas.x, canvas.y)
    if design.alive:
        canvas.paint((0.9, 0.88, 0.84), roughness=0.3)
        canvas.paint(design.palette.eyes, ramp(off_centre, 0.0075, 0.006))
    else:
        canvas.paint(design.palette.eyes, roughness=0.3)
        canvas.paint((1.0, 0.97, 0.8), ramp(off_centre, 0.011, 0.003))
        canvas.glow = canvas.colour.copy()


def hair(canvas: Canvas, design: Design, mask: Array | float = 1.0, optional: bool = False) -> None:
    colour, contrast = np.array(design.palette.hair), 0.35
    if design.in_crowd:
        colour, contrast = body_map.cloth(body_map.OPTIONAL if optional else body_map.BACK, 0.23), 0.2
    canvas.paint(colour * (1.0 + contrast * canvas.noise(0.008, 8.0))[..., None], mask, 0.75)


def _dead_face(canvas: Canvas, design: Design) -> None:
    left, front = folded(canvas.local), ramp(canvas.z, 0.0, 0.03)
    canvas.shade(-0.14 * bump(left, (0.03, 0.032, 0.1), (0.05, 0.012, 0.04)))  # brow
    canvas.shade(-0.14 * bump(left, (0.06, -0.026, 0.07), (0.025, 0.01, 0.04)))  # cheekbones
    canvas.shade(0.42 * bump(left, (0.06, -0.065, 0.045), (0.025, 0.024, 0.028)))  # hollow cheeks
    furrows = np.sin((canvas.y + 2.0 * canvas.x ** 2) * 2 * np.pi / 0.015)
    canvas.shade(0.22 * ramp(furrows, 0.3, 1.0) * bump(left, (0, 0.058, 0.09), (0.05, 0.018, 0.05)))
    slanted = left - np.multiply.outer(0.22 * (left[..., 0] - EYE[0]), (0, 1, 0))
    socket = distance(slanted, EYE, (0.029, 0.023, 0.04))
    canvas.paint(_HOLLOW, 0.95 * ramp(socket, 1.3, 0.75))
    nose = design.face.nose
    nostril = (distance(left, (0.009 * nose, -0.037, 0.108), (0.008 * nose, 0.009, 0.02)) if nose else
               distance(left, (0.007, -0.031, 0.094), (0.009, 0.017, 0.03)))
    canvas.paint(_HOLLOW, ramp(nostril, 1.2, 0.7))
    across, down = canvas.x / MOUTH_HALF_WIDTH, (canvas.y - LIP_Y + GAPE / 2 + 0.002) / (GAPE / 2 + 0.004)
    mouth = (across ** 4 + down ** 4) ** 0.25
    drool = bump(canvas.local, (0.005, -0.14, 0.08), (0.045, 0.06, 0.08)) + 0.4 * canvas.noise(0.011, 8.0)
    bleed(canvas, design, front * ramp(drool * design.face.drool, 0.55, 0.75) * (canvas.y < LIP_Y))
    bleed(canvas, design, front * ramp(mouth + 0.15 * canvas.noise(0.014), 1.3, 1.1))
    canvas.paint((0.12, 0.015, 0.015), front * ramp(mouth, 1.0, 0.88))


def _flay(canvas: Canvas, design: Design) -> None:
    left = folded(canvas.local)
    tears = line(left[..., 0] - 0.043 + 0.007 * canvas.noise(0.012, 5.0), 0.006)
    bleed(canvas, design, tears * line(canvas.y + 0.028, 0.024) * (canvas.z > 0.0))
    cheek = distance(left, (0.056, -0.078, 0.04), (0.04, 0.034, 0.058)) + 0.16 * canvas.noise(0.014)
    bleed(canvas, design, ramp(cheek, 1.05, 0.9))
    canvas.shade(0.7 * ramp(cheek, 0.85, 0.6))
    molars = ramp(np.sin(canvas.z * 2 * np.pi / 0.014), -0.6, 0.0) * line(canvas.y - LIP_Y + 0.002, 0.007)
    canvas.paint(design.palette.bone, molars * ramp(cheek, 0.85, 0.75) * (left[..., 0] > MOUTH_HALF_WIDTH))


def _stitch(canvas: Canvas, design: Design) -> None:
    seam = canvas.x + 0.046 - 0.3 * canvas.y + 0.003 * canvas.noise(0.02)
    reach = ramp(canvas.y, -0.055, -0.045)
    bleed(canvas, design, reach * line(seam, 0.0045))
    along = np.arctan2(canvas.y, canvas.z)
    canvas.paint(_HOLLOW, reach * line(seam, 0.013) * ramp(np.sin(30.0 * along), 0.5, 0.8))


def _living_face(canvas: Canvas, design: Design) -> None:
    left, front = folded(canvas.local), ramp(canvas.z, 0.0, 0.03)
    canvas.shade(0.3 * bump(left, EYE, (0.022, 0.014, 0.03)))
    if design.face.gentle:
        brow = line(canvas.y - 0.028 + 9.0 * (left[..., 0] - 0.036) ** 2, 0.003)
    else:
        brow = line(canvas.y - 0.017 - 0.1 * left[..., 0], 0.0045)
    brow *= line(left[..., 0] - 0.039, 0.023)
    hair(canvas, design, front * brow)
    canvas.paint(design.palette.lips, front * bump(left, (0, LIP_Y - 0.003, 0.1), (0.026, 0.008, 0.05)))
    canvas.shade(0.55 * front * line(canvas.y - LIP_Y + 0.002, 0.0016) * ramp(left[..., 0], 0.032, 0.024))
    if design.outfit.bandage:
        band = canvas.y - 0.04 - 0.16 * canvas.z - 0.15 * canvas.x
        canvas.paint((0.92, 0.91, 0.86), ramp(np.abs(band), 0.022, 0.019), 0.9)
        canvas.shade(0.2 * line(np.abs(band) - 0.007, 0.0015))
        bleed(canvas, design,
              0.8 * ramp(bump(canvas.local, (0.06, 0.04, -0.07), (0.03, 0.02, 0.04)), 0.3, 0.6))
    if design.face.glasses:
        lens = np.hypot((left[..., 0] - EYE[0]) / 0.028, (canvas.y - EYE[1]) / 0.019)
        arms = line(canvas.y - 0.008, 0.0025) * (lens > 1.0) * (canvas.z > -0.01)
        canvas.paint(_HOLLOW, np.maximum(front * line(lens - 1.0, 0.12), arms), 0.3)


def face(canvas: Canvas, design: Design) -> None:
    flesh(canvas, design)
    hairline = np.interp(canvas.z, (-0.08, -0.03, 0.03, 0.07), (-0.06, 0.02, 0.03, 0.078))
    scalp = ramp(canvas.y - hairline + 0.008 * canvas.noise(0.01, 4.0), -0.004, 0.004)
    is_cropped = design.outfit.hairdo is Hairdo.CROPPED and not design.outfit.hair_length
    hair(canvas, design, scalp * (not design.outfit.bald), optional=is_cropped)
    beard = ramp(canvas.y - 4.5 * canvas.x ** 2, -0.044, -0.058) * ramp(canvas.z, -0.02, 0.0)
    hair(canvas, design, design.face.beard * beard, optional=True)
    (_living_face if design.alive else _dead_face)(canvas, design)
    for marked, mark in ((design.face.flayed, _flay), (design.face.stitched, _stitch)):
        if marked:
            mark(canvas, design)
