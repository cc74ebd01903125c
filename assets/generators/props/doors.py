"""A double swing door, for a doorway 2 m wide through a wall 0.5 m thick. The way through is along Z."""

from modelling import palette
from modelling.palette import CHROME, STEEL, Paint
from modelling.shape import Shape, join
from modelling.solids import box

from .fittings import CEILING

_HEAD = 2.3  # m: the top of the opening


def door_frame() -> Shape:
    """A transom of dark glass fills it up to the ceiling."""
    trim = Paint(0x7C8C8C, 0.55)
    transom = box(2.0, CEILING - _HEAD, 0.52, trim)
    transom = transom.panelled(Paint(0x34464E, 0.3), abs(transom.normals[:, 2]) > 0.9, 0.07, 0.02)
    side = join(box(0.13, CEILING, 0.56, trim, 0.012).at(1.04, CEILING / 2),
                box(0.04, CEILING - _HEAD, 0.51, trim).at(0.36, (CEILING + _HEAD) / 2),
                box(0.3, 0.05, 0.1, STEEL).at(0.7, _HEAD - 0.025))
    return join(side.paired(), transom.at(y=(CEILING + _HEAD) / 2), box(1.96, 0.008, 0.2, STEEL).at(y=0.004))


def door_leaf() -> Shape:
    """Hinged on the Y axis, and reaching along +Z."""
    def through(height: float, width: float, proud: float, paint: Paint, y: float, z: float) -> Shape:
        return box(0.05 + 2 * proud, height, width, paint).at(0, y, z)

    return join(box(0.05, 2.23, 0.96, Paint(0x4F8496, 0.55), 0.012).at(0, 1.135, 0.485),
                through(0.3, 0.9, 0.004, STEEL, 0.2, 0.485), through(0.1, 0.9, 0.012, STEEL, 0.85, 0.485),
                through(0.66, 0.34, 0.006, CHROME, 1.65, 0.56),
                through(0.6, 0.28, 0.009, palette.GLASS, 1.65, 0.56),
                through(0.32, 0.1, 0.005, CHROME, 1.2, 0.87),
                through(0.12, 0.18, 0.003, palette.YELLOW, 1.15, 0.56),
                *(through(0.12, 0.04, 0.008, CHROME, y, 0.02) for y in (0.5, 1.2, 1.95)))
