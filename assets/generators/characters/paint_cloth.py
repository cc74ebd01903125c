"""Clothes and kit."""

import numpy as np
from numpy.typing import ArrayLike

from modelling.maths import Array, Triple, bump, ramp

from . import body_map
from .canvas import Canvas, line
from .clothes import BELT_Y
from .design import Design
from .paint_skin import flesh, injure, skin
from .skeleton import KNEE_Y

_SHIRT = (0.62, 0.74, 0.86)


def _dyed(design: Design, colour: Triple, hue: ArrayLike, lightness: float = body_map.LIGHT) -> Array:
    return body_map.cloth(hue, lightness) if design.in_crowd else np.array(colour)


def _weave(canvas: Canvas, design: Design, colour: ArrayLike, mask: Array | float = 1.0) -> None:
    canvas.paint(colour, mask, 0.92)
    if design.outfit.gown and np.array_equal(colour, design.palette.top):
        round_it = 0.15 * np.arctan2(canvas.x, canvas.z)
        canvas.shade(0.25 * ramp(np.sin(130.0 * round_it) * np.sin(130.0 * canvas.y), 0.6, 0.8))
    slant = 0.5 * np.abs(canvas.x) + 0.3 * canvas.z + 0.022 * canvas.noise(0.13)
    creases = np.sin((canvas.y + slant) * 2 * np.pi / 0.065)
    canvas.shade(0.1 * mask * creases ** 3 * ramp(canvas.noise(0.16), -0.2, 0.6))
    if not design.alive:
        canvas.shade(mask * (0.2 * ramp(canvas.noise(0.12, 1.6), -0.2, 0.8) + 0.05 * canvas.noise(0.02)))


def arm(canvas: Canvas, design: Design) -> None:
    skin(canvas, design)
    if design.in_crowd and not design.outfit.burst:
        sleeve_to_the_wrist = ramp(canvas.y, -0.55, -0.54)
        _weave(canvas, design, body_map.cloth(body_map.OPTIONAL, body_map.LIGHT), sleeve_to_the_wrist)


def leg(canvas: Canvas, design: Design) -> None:
    skin(canvas, design)
    if design.in_crowd and not design.outfit.burst:
        canvas.paint(body_map.cloth(body_map.OPTIONAL, body_map.DARK))


def top(canvas: Canvas, design: Design) -> None:
    outfit = design.outfit
    front, across = ramp(canvas.z, 0.0, 0.02), np.abs(canvas.x)
    hue = body_map.BACK + (body_map.FRONT - body_map.BACK) * ramp(canvas.z, -0.04, 0.04)
    _weave(canvas, design, _dyed(design, design.palette.top, hue))
    if outfit.gown:
        canvas.shade(0.45 * (1.0 - front) * line(canvas.x - 0.004 * np.sin(25.0 * canvas.y), 0.006))
        ties = line(canvas.y % 0.2 - 0.05 + 0.5 * across, 0.006) * ramp(across, 0.05, 0.04)
        canvas.paint(design.palette.bone, (1.0 - front) * ties)
    if outfit.collar:
        canvas.shade(0.35 * front * line(across - 0.014, 0.003))
        pocket = np.maximum(np.abs(across - 0.095) / 0.036, np.abs(canvas.y - 1.33) / 0.04)
        canvas.shade(0.3 * front * line(pocket - 1.0, 0.09))
        buttons = np.hypot(canvas.x, canvas.y % 0.08 - 0.04)
        if not design.in_crowd:
            canvas.paint(design.palette.bone, front * ramp(buttons, 0.008, 0.005))
        canvas.shade(0.25 * (1.0 - front) * line(canvas.y - 1.44, 0.004))
    # Positive inside the neck opening, which is a V in front and hugs the neck behind.
    vee = np.minimum(0.065 * (canvas.y - outfit.neckline) / (1.52 - outfit.neckline), 0.065) - across
    opening = np.minimum(vee, canvas.z + 0.05) + 0.08 * outfit.tatter * canvas.noise(0.03)
    if not any(outfit.sleeves):
        armhole = np.hypot(across - 0.2, 0.55 * (canvas.y - 1.47)) + 0.006 * canvas.noise(0.04)
        opening = np.maximum(opening, 0.088 - armhole)
    canvas.shade(0.4 * line(opening, 0.008))
    inside = ramp(opening, -0.002, 0.002)
    flesh(canvas, design, inside)
    if outfit.shirt:
        canvas.paint(_SHIRT, inside, 0.9)
        canvas.paint(design.palette.canvas, inside * front * ramp(across, 0.018, 0.014))
    if outfit.badge:
        badge = np.maximum(np.abs(canvas.x - 0.095) / 0.03, np.abs(canvas.y - 1.39) / 0.02)
        canvas.paint(design.palette.bone, front * ramp(badge, 1.1, 0.9), 0.4)
    injure(canvas, design, clothed=True)


def sleeve(canvas: Canvas, design: Design) -> None:
    _weave(canvas, design, _dyed(design, design.palette.top, body_map.SLEEVE))
    injure(canvas, design, clothed=True)


def trousers(canvas: Canvas, design: Design) -> None:
    _weave(canvas, design, _dyed(design, design.palette.trousers, body_map.BACK, body_map.DARK))
    canvas.shade(-0.2 * bump(canvas.local, (0, KNEE_Y + 0.1, 0.09), (0.06, 0.2, 0.06)))  # worn pale
    canvas.shade(0.3 * line(canvas.z, 0.004) + 0.25 * ramp(canvas.y, 0.35, 0.08))
    belt = line(canvas.y - BELT_Y, 0.018) * (canvas.y.min() > KNEE_Y + 0.2)  # not on the legs
    canvas.paint(design.palette.leather, belt, 0.6)
    canvas.paint(design.palette.bone, belt * line(canvas.x, 0.02) * (canvas.z > 0.0), 0.4)
    injure(canvas, design, clothed=True)


def shoe(canvas: Canvas, design: Design) -> None:
    canvas.paint(design.palette.leather, roughness=0.65)
    canvas.shade(0.2 * canvas.noise(0.04) + 0.5 * ramp(canvas.y, 0.022, 0.016))
    laces = line(canvas.x, 0.02) * line(canvas.z - 0.09, 0.04) * ramp(np.sin(canvas.z * 280.0), 0.0, 0.6)
    canvas.paint(design.palette.bone, 0.5 * laces * (canvas.y > 0.04))


def bone(canvas: Canvas, design: Design) -> None:
    canvas.paint(design.palette.bone, roughness=0.45)
    canvas.shade(0.12 * canvas.noise(0.02))


def kit(canvas: Canvas, design: Design) -> None:
    _weave(canvas, design, design.palette.canvas)


def hat(canvas: Canvas, design: Design) -> None:
    _weave(canvas, design, _dyed(design, design.palette.canvas, body_map.BACK))
