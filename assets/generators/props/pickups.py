"""What the player picks up or throws. It all glows a little, to be found in the dark."""

from modelling import palette
from modelling.palette import BRASS, IRON, OLIVE, ORANGE, RED, RUBBER, STEEL, WHITE, YELLOW
from modelling.shape import Shape, join
from modelling.solids import box, cross, disc, lathe, slab, tube

_GLOW, _MARK_GLOW = 0.12, 0.45


def medkit() -> Shape:
    """White on green is the sign for first aid; a red cross is a protected emblem."""
    half = box(0.5, 0.34, 0.095, WHITE, 0.03).at(0, 0.17, 0.05)
    sign = box(0.27, 0.25, 0.012, palette.FIRST_AID.glowing(_MARK_GLOW)) + cross(0.19, 0.024, WHITE)
    face = join(half, sign.lit(_MARK_GLOW).at(0, 0.17, 0.098))
    handle = tube([(-0.09, 0.33, 0), (-0.075, 0.4, 0), (0.075, 0.4, 0), (0.09, 0.33, 0)], 0.017, IRON)
    return join(face.ringed(2), box(0.48, 0.32, 0.04, palette.FIRST_AID).at(y=0.17), handle,
                box(0.045, 0.03, 0.08, STEEL).at(0.17, 0.335).paired()).lit(_GLOW)


def ammo() -> Shape:
    """An open tin with a row of rounds standing in it."""
    tin = box(0.5, 0.24, 0.26, OLIVE, 0.02).at(y=0.12)
    tin = tin.panelled(RUBBER, tin.normals[:, 1] > 0.9, 0.012, 0.03)
    lid = box(0.5, 0.03, 0.26, OLIVE, 0.012).at(z=0.13).turned(pitch=-105).at(0, 0.24, -0.125)
    shell = lathe([(0.034, 0.2), (0.034, 0.33), (0.024, 0.35), (0.022, 0.39), (0, 0.44)], 6, BRASS)
    shell = shell.painted(ORANGE, shell.centres[:, 1] > 0.35).lit(_MARK_GLOW)
    return join(tin, lid, *(shell.at(0.085 * place, 0, 0.02) for place in range(-2, 3)),
                box(0.506, 0.06, 0.266, YELLOW.glowing(_MARK_GLOW)).at(y=0.13),
                box(0.02, 0.1, 0.07, STEEL).at(0.255, 0.18).paired()).lit(_GLOW)


def fuel() -> Shape:
    """A jerry can, broadside to the front."""
    can = slab([(-0.18, 0), (0.18, 0), (0.18, 0.36), (0.08, 0.43), (-0.18, 0.39)], 0.17, RED, 0.03)
    rib = box(0.184, 0.33, 0.028, RED, 0.007)
    handle = tube([(0, 0.38, -0.16), (0, 0.47, -0.14), (0, 0.48, 0.03), (0, 0.41, 0.08)], 0.016, RED, 4)
    spout = lathe([(0.03, 0), (0.03, 0.05), (0.042, 0.05), (0.042, 0.09)], 8, YELLOW.glowing(_MARK_GLOW))
    return join(can, *(rib.turned(pitch=pitch).at(y=0.195) for pitch in (-42, 42)),
                box(0.192, 0.09, 0.09, YELLOW.glowing(_MARK_GLOW)).turned(pitch=45).at(y=0.195),
                handle.at(x=0.04).paired(), spout.turned(pitch=35).at(0, 0.38, 0.12)
                ).turned(yaw=90).lit(_GLOW)


def key() -> Shape:
    """Larger than life and standing on its edge, with a tag, or nobody would see it."""
    bow = tube([(0.055, 0, -0.025), (0.055, 0, 0.025)], 0.014, BRASS, 6).ringed(8).turned(roll=90)
    teeth = (box(0.016, 0.05, 0.022, BRASS).at(0, -0.03, z) for z in (0.19, 0.235))
    metal = join(bow, tube([(0, 0, 0.055), (0, 0, 0.26)], 0.014, BRASS, 6), *teeth).lit(_MARK_GLOW)
    tag = box(0.012, 0.07, 0.12, RED.glowing(_MARK_GLOW), 0.005).turned(pitch=-12).at(0, -0.022, -0.115)
    return (metal + tag).at(0, 0.07, -0.05)


def bomb() -> Shape:
    """Seven sticks of dynamite, taped together, with a lit fuse."""
    stick = disc(0.027, 0.185, 6, RED)
    stick = stick.painted(palette.CREAM, abs(stick.normals[:, 1]) > 0.9)
    tape = (disc(0.086, 0.026, 6, RUBBER).at(y=y) for y in (0.03, 0.13))
    fuse = tube([(0, 0.18, 0), (0.004, 0.215, 0), (0.025, 0.235, 0)], 0.006, palette.CREAM, 4)
    spark = lathe([(0, 0.218), (0.018, 0.234), (0, 0.25)], 4, palette.HOT_EMBER).at(x=0.028)
    return join(stick, stick.at(x=0.054).ringed(6), *tape, fuse, spark).lit(_GLOW)
