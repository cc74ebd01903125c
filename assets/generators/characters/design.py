"""What tells one character from another: build, outfit, colours and way of moving."""

from dataclasses import dataclass
from enum import Enum, auto

from modelling.maths import Triple

from .posing import Arm
from .skeleton import Build


class Hairdo(Enum):
    CROPPED = auto()
    BUN = auto()
    LONG = auto()


class Hat(Enum):
    NONE = auto()
    CAP = auto()
    HELMET = auto()


@dataclass(frozen=True)
class Outfit:
    """Lengths are metres on the standard figure; pairs are (left, right)."""

    hem: float = 1.03  # height of the top's lower edge
    sleeves: tuple[float, float] = (0.2, 0.4)  # length from the shoulder; 0 for none
    cuffs: tuple[float, float] = (0.16, 0.4)  # height of each trouser leg's lower edge
    flare: float = 0.0  # how far a long top stands off the thighs
    tatter: float = 0.07  # how far the rags of a hem hang
    neckline: float = 1.38  # height of the opening's lowest point
    collar: bool = True
    burst: bool = False  # in a crowd, its arms and shins are always bare
    bald: bool = False
    hair_length: float = 0.0  # how far locks hang past the skull
    spurs: bool = False  # bone grown through the back
    hat: Hat = Hat.NONE
    pack: bool = False  # with its straps, and gloves
    bandage: bool = False  # round the head
    hairdo: Hairdo = Hairdo.CROPPED
    badge: bool = False
    shirt: bool = False  # with a tie, in the top's opening
    stethoscope: bool = False
    gown: bool = False  # spotted, and tied down the back


@dataclass(frozen=True)
class Face:
    """Multiples of the standard head's measures, unless a unit is given; pairs are (left, right)."""

    cranium: float = 1.0  # height above the brow
    jaw_width: float = 1.0
    jaw_length: float = 1.0
    jaw_shift: tuple[float, float] = (0.0, 0.0)  # m to the left, and forward
    brow: float = 0.0  # m that it juts and lowers
    eyes: tuple[float, float] = (1.0, 1.0)  # height
    nose: float = 1.0  # width; 0 leaves a hole
    fangs: float = 1.0  # length of the upper teeth
    tusks: float = 1.0  # size of the outer lower teeth
    drool: float = 1.0  # how far blood has run from a dead mouth
    flayed: bool = False  # the cheeks torn back to the ears, and the eyes running
    stitched: bool = False  # a seam over the crown and through an eye
    beard: float = 0.0  # how thick, up to 1
    glasses: bool = False
    gentle: bool = False  # no scowl, and fine, arched brows


@dataclass(frozen=True)
class Palette:
    """sRGB. In a crowd, cloth and hair take the colours of body_map instead, and nothing else may be blue."""

    skin: Triple = (0.66, 0.74, 0.60)
    top: Triple = (0.44, 0.57, 0.78)
    trousers: Triple = (0.23, 0.28, 0.42)
    hair: Triple = (0.20, 0.17, 0.13)
    leather: Triple = (0.30, 0.25, 0.19)
    eyes: Triple = (1.0, 0.78, 0.25)
    blood: Triple = (0.52, 0.05, 0.05)
    bone: Triple = (0.88, 0.86, 0.72)
    canvas: Triple = (0.36, 0.42, 0.25)
    lips: Triple = (0.62, 0.36, 0.30)


@dataclass(frozen=True)
class Wound:
    """An ellipsoid, in metres on the standard figure, in which cloth is torn and flesh laid open."""

    centre: Triple
    radii: Triple


@dataclass(frozen=True)
class Gait:
    """One two-step cycle. Pairs are (left, right); lengths are on the standard figure."""

    speed: float  # m/s, at the character's real size
    period: float  # s
    stance: float  # the share of the cycle that a foot is planted
    lift: tuple[float, float]  # m that a swinging foot clears the ground
    arms: tuple[Arm, Arm]
    swing: tuple[float, float]  # degrees that each arm swings either way
    stoop: float  # degrees, spread along the spine
    bob: float = 0.012  # m
    sway: float = 4.0  # degrees of roll
    twist: float = 7.0  # degrees between hips and shoulders
    limp: float = 0.0  # 1 drags the right foot on its toe


class Attack(Enum):
    MAUL = auto()
    RAKE = auto()
    SMASH = auto()
    SWIPE = auto()
    BITE = auto()
    PUNCH = auto()


@dataclass(frozen=True)
class Manner:
    """How a character stands, moves and fights."""

    walk: Gait
    run: Gait
    arms: tuple[Arm, Arm]  # when idle
    stoop: float  # degrees, when idle
    slump: float = 0.0  # degrees that the shoulders tip to the right
    head_tilt: float = 0.0  # degrees
    crouch: float = 0.02  # m
    track: float = 0.11  # m from the centre line to each foot
    attack: Attack = Attack.MAUL
    falls_forward: bool = False
    limp: Gait | None = None  # another walk, for when it is hurt


@dataclass(frozen=True)
class Design:
    name: str
    seed: int
    build: Build
    outfit: Outfit
    palette: Palette
    manner: Manner
    face: Face = Face()
    wounds: tuple[Wound, ...] = ()
    alive: bool = False
    in_crowd: bool = False  # the renderer dresses it, by its body_map
    armed: bool = False  # with every weapon
    weapon: str = ""  # or with this one alone, which it carries in all its clips
