"""What stands about a ward."""

import numpy as np
from numpy.random import RandomState

from modelling import palette
from modelling.palette import CHROME, ENAMEL, GREEN_LIGHT, IRON, RUBBER, SOOT, STEEL, VINYL, WHITE, Paint
from modelling.shape import Shape, join
from modelling.solids import box, disc, lathe, plate, strokes, tube


def _stand(reach: float, height: float) -> Shape:
    """A pole on five wheeled feet."""
    foot = tube([(0, 0.13, 0), (0, 0.07, reach)], 0.016, STEEL, 4) + disc(0.028, 0.06, 5, RUBBER).at(z=reach)
    return foot.ringed(5) + tube([(0, 0.1, 0), (0, height, 0)], 0.016, CHROME, 6)


def _hoop(radius: float, thickness: float, paint: Paint, sides: int = 14) -> Shape:
    """About the X axis."""
    angles = np.linspace(0.0, 2 * np.pi, sides + 1)
    return tube(np.stack([0 * angles, np.cos(angles), np.sin(angles)], axis=1) * radius, thickness, paint,
                4).rounded()


def wheelchair() -> Shape:
    spokes = (box(0.006, 0.56, 0.008, CHROME).turned(pitch=pitch) for pitch in range(0, 180, 36))
    wheel = join(_hoop(0.285, 0.02, RUBBER), _hoop(0.24, 0.01, CHROME).at(x=0.03), *spokes)
    frame = join(tube([(0, 0.3, -0.2), (0, 0.9, -0.27), (0, 0.94, -0.32), (0, 0.94, -0.43)], 0.015, CHROME,
                      4),
                 tube([(0, 0.48, -0.22), (0, 0.48, 0.2), (0, 0.12, 0.33)], 0.015, CHROME, 4),
                 tube([(0, 0.68, -0.24), (0, 0.68, 0.1), (0, 0.6, 0.16), (0, 0.1, 0.18)], 0.013, CHROME, 4),
                 box(0.05, 0.03, 0.3, RUBBER).at(0, 0.7, -0.06),
                 box(0.17, 0.015, 0.15, IRON).at(-0.08, 0.11, 0.37),
                 disc(0.07, 0.03, 8, RUBBER).turned(roll=90).at(0.015, 0.07, 0.17))
    return join((wheel.at(0.29, 0.305, -0.15) + frame.at(x=0.24)).paired(),
                box(0.46, 0.05, 0.42, VINYL, 0.015).at(0, 0.5, -0.01),
                box(0.46, 0.34, 0.03, VINYL).turned(pitch=-7).at(0, 0.73, -0.25))


def drip_stand() -> Shape:
    def bag(paint: Paint) -> Shape:
        return box(0.13, 0.22, 0.05, paint, 0.02) + plate(0.08, 0.08, WHITE).at(z=0.027)

    hook = tube([(0, 1.85, 0), (0.14, 1.85, 0), (0.16, 1.9, 0)], 0.008, CHROME, 4)
    line = tube([(0.13, 1.62, 0), (0.14, 1.1, 0.03), (0.1, 0.8, 0.08), (0.04, 0.9, 0.08), (0.02, 1.1, 0.06)],
                0.005,
                WHITE, 3)
    pump = box(0.15, 0.19, 0.1, ENAMEL, 0.015) + plate(0.09, 0.04, palette.AMBER_LIGHT).at(0, 0.04, 0.052)
    return join(_stand(0.22, 1.88), hook.paired(), line, pump.at(0, 1.18, 0.04),
                bag(Paint(0xBFDDE2, 0.2)).at(0.13, 1.73), bag(palette.BLOOD).at(-0.13, 1.73))


def monitor() -> Shape:
    beat = [(0.0, 0.0), (0.035, 0.0), (0.045, 0.06), (0.058, -0.035), (0.068, 0.0), (0.12, 0.0)]
    trace = strokes(beat + [(0.28, 0.0)], 0.007, GREEN_LIGHT).at(-0.17, 0.04)
    wave = strokes([(0.028 * step, 0.02 * (step % 3 == 1)) for step in range(10)], 0.005, palette.ICE_LIGHT)
    figures = (plate(0.04, 0.045, paint).at(0.15, y) for y, paint in ((0.07, palette.RED_LIGHT),
                                                                      (-0.05, palette.AMBER_LIGHT)))
    screen = plate(0.38, 0.26, Paint(0x10302A, 0.2, 0.25)) + join(trace, wave.at(-0.17, -0.07),
                                                                  *figures).at(z=0.003)
    head = box(0.45, 0.35, 0.16, ENAMEL, 0.025) + screen.at(0, 0.01, 0.082)
    lead = tube([(0.2, 1.2, 0.05), (0.25, 0.85, 0.1), (0.17, 0.7, 0.12), (0.1, 0.85, 0.1)], 0.007, RUBBER, 3)
    return join(_stand(0.27, 1.2), head.turned(pitch=-8).at(0, 1.32, 0.03), lead,
                box(0.32, 0.13, 0.2, STEEL, 0.015).at(0, 0.82, 0.08))


def shelf() -> Shape:
    random = RandomState(9)
    paints = (WHITE, palette.CREAM, palette.BLANKET, palette.WOOD, WHITE, palette.FIRST_AID, palette.ORANGE)
    parts = [box(0.04, 2.0, 0.04, STEEL).at(0.78, 1.0, z).paired() for z in (-0.205, 0.205)]
    for y in (0.12, 0.56, 1.0, 1.44, 1.88):
        parts.append(box(1.58, 0.03, 0.44, ENAMEL).at(y=y))
        x = -0.72
        while y < 1.8 and x < 0.5:
            width, height = random.uniform(0.12, 0.3), random.uniform(0.12, 0.32)
            paint = paints[random.randint(len(paints))]
            if width < 0.17:
                goods = lathe([(0.05, 0), (0.05, 0.15), (0.022, 0.19), (0.022, 0.23)], 6, paint).at(z=0.1)
            else:
                label = plate(0.5 * width, 0.05, SOOT if paint is WHITE else WHITE).at(z=0.152)
                goods = (box(width, height, 0.3, paint)
                         + label).turned(yaw=random.uniform(-9, 9)).at(y=height / 2)
            parts.append(goods.at(x + width / 2, y + 0.015))
            x += width + random.uniform(0.02, 0.13)
    return join(*parts)


def trolley() -> Shape:
    """Laid with a surgeon's instruments."""
    tray = box(0.75, 0.04, 0.48, CHROME)
    tray = tray.panelled(STEEL, tray.normals[:, 1] > 0.9, 0.02, 0.02)
    leg = tube([(0, 0.07, 0), (0, 0.9, 0)], 0.014, CHROME, 4) + disc(0.03, 0.07, 5, RUBBER)
    tools = (box(0.012, 0.008, 0.13 + 0.03 * (place % 3), palette.BLOOD if place == 2 else CHROME)
             .turned(yaw=9 * (place % 4) - 12).at(0.06 * place - 0.28, 0.872) for place in range(6))
    bowl = lathe([(0.06, 0), (0.1, 0.07), (0.09, 0.07), (0.08, 0.05)], 8, CHROME)
    return join(tray.at(y=0.86), tray.at(y=0.3), (leg.at(0.36, 0, 0.22) + leg.at(0.36, 0, -0.22)).paired(),
                box(0.42, 0.008, 0.34, palette.SURGICAL_GREEN).at(-0.12, 0.864), *tools,
                (bowl + disc(0.082, 0.056, 8, palette.BLOOD)).at(0.22, 0.86, 0.05),
                box(0.3, 0.12, 0.25, palette.LINEN, 0.03).at(-0.12, 0.36))


def sink() -> Shape:
    basin = box(0.62, 0.2, 0.42, ENAMEL, 0.04, taper=1.13)
    basin = basin.panelled(STEEL, basin.normals[:, 1] > 0.99, 0.035, 0.1)
    tap = tube([(0, 0.88, -0.2), (0, 1.06, -0.2), (0, 1.1, -0.13), (0, 1.05, -0.05)], 0.014, CHROME, 5)
    mirror = box(0.56, 0.66, 0.02, CHROME) + plate(0.5, 0.6, Paint(0x7F98A4, 0.1)).at(z=0.012)
    crack = join(*(strokes([(0.08, 0.1), end], 0.004, SOOT)
                   for end in ((-0.24, 0.22), (0.24, 0.28), (0.2, -0.29), (-0.15, -0.2), (0.0, 0.29))))
    return join(basin.at(y=0.8), lathe([(0.14, 0), (0.09, 0.1), (0.11, 0.72)], 8, ENAMEL).at(z=-0.08), tap,
                disc(0.025, 0.05, 6, CHROME).at(0.12, 0.9, -0.19).paired(),
                (mirror + crack.at(z=0.014)).at(0, 1.55, -0.235),
                box(0.09, 0.16, 0.08, WHITE, 0.015).at(0.27, 1.08, -0.2))
