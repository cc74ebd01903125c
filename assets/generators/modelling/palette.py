"""The paints of props and weapons. Few are truly dark, since they are seen by moonlight."""

from typing import NamedTuple


class Paint(NamedTuple):
    colour: int  # sRGB, 0xRRGGBB
    roughness: float = 0.85
    glow: float = 0.0  # the share of its own colour that it gives off

    def glowing(self, glow: float) -> "Paint":
        return self._replace(glow=glow)


_GLOSS, _SATIN = 0.35, 0.55

SOOT = Paint(0x2A292C)
RUBBER = Paint(0x3B3C42)
IRON = Paint(0x566468, _SATIN)
STEEL = Paint(0x98A1A8, _SATIN)
CHROME = Paint(0xC9CED2, _GLOSS)
GLASS = Paint(0x35506A, 0.15)
DEAD_GLASS = Paint(0x8C9496, 0.15)
RUST = Paint(0x96583A)
CHAR = Paint(0x544C4B)
ASH = Paint(0x8C8782)

WHITE = Paint(0xE6E4DC, _SATIN)
CREAM = Paint(0xD9CDAE, _SATIN)
RED = Paint(0xCC3629, _SATIN)
ORANGE = Paint(0xE8772B, _SATIN)
YELLOW = Paint(0xF0C23A, _SATIN)
GREEN = Paint(0x4F8A68, _SATIN)
FIRST_AID = Paint(0x22B45C, _SATIN)
OLIVE = Paint(0x788348, _SATIN)
TEAL = Paint(0x58A2AB, _GLOSS)
MAROON = Paint(0x9A3F3A, _SATIN)
NAVY = Paint(0x34477A, _GLOSS)
FLAME_ORANGE = Paint(0xF0561A, _GLOSS)
ICE = Paint(0x9CD4F0, _GLOSS)
BRASS = Paint(0xE3B252, _GLOSS)

WOOD = Paint(0xB58A58)
OLD_WOOD = Paint(0x8D6B49)
BARK = Paint(0x7D6853)
DEAD_BARK = Paint(0x938779)
LEAVES = (Paint(0x4C7D4C), Paint(0x62944F), Paint(0x7FA857))  # from the shade to the top
STONE = Paint(0x94969A)
CONCRETE = Paint(0xB3B0A6)
BRICK = Paint(0xAC624A)
SACKING = (Paint(0xC2AB7A), Paint(0xAD9666), Paint(0xCDBB90))
CANVAS = Paint(0x86935E)
CARDBOARD = Paint(0xA07F55)
PAPER = Paint(0xBDBAAE)
LEATHER = Paint(0x7A4A34, _SATIN)
BIN_LINERS = (Paint(0x36383E, _GLOSS), Paint(0x3F5A45, _GLOSS), Paint(0x7C848C, _GLOSS))
ARMOUR = Paint(0x6C8496, _SATIN)

ENAMEL = Paint(0xD5DAD4, _GLOSS)
LINEN = Paint(0xE2E3DE)
BLANKET = Paint(0x6F9FB4)
SURGICAL_GREEN = Paint(0x5D9C8C)
VINYL = Paint(0x3F6F96, _SATIN)
BEECH = Paint(0xC7A273, _SATIN)
CORK = Paint(0xA8794C)
TERRACOTTA = Paint(0xB4643E)
PALLOR = Paint(0xC9B59C, 0.65)
BLOOD = Paint(0x560909, 0.2)
DRIED_BLOOD = Paint(0x45110D, 0.7)

TUBE_LIGHT = Paint(0xE6FFF2, glow=0.8)
GREEN_LIGHT = Paint(0x2CF078, glow=0.5)
LAMPLIGHT = Paint(0xFFD596, glow=1.0)
HEADLAMP = Paint(0xF4EBCB, _GLOSS, 0.08)
TAIL_LAMP = Paint(0xD82A20, _GLOSS, 0.08)
RED_LIGHT = Paint(0xFF3524, glow=1.0)
BLUE_LIGHT = Paint(0x3C78FF, glow=1.0)
AMBER_LIGHT = Paint(0xFFA526, glow=0.7)
ICE_LIGHT = Paint(0x5CDCFF, glow=0.7)
EMBER = Paint(0xFF5C14, glow=0.7)
HOT_EMBER = Paint(0xFFA030, glow=1.0)
