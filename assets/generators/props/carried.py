"""The survivor's own weapons, as they lie to be picked up."""

from characters import weapons
from modelling.shape import Shape

_GLOW = 0.15


def _laid_down(weapon: Shape) -> Shape:
    low, high = weapon.quads.min(axis=(0, 1)), weapon.quads.max(axis=(0, 1))
    x, _, z = (low + high) / 2
    return weapon.at(-x, -low[1], -z).lit(_GLOW)


def bat() -> Shape:
    return _laid_down(weapons.bat().turned(pitch=86))


def gun() -> Shape:
    return _laid_down(weapons.gun().turned(roll=50))
