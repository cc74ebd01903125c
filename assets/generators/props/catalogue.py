"""Every prop, by the name that levels know it by."""

from modelling.glb import Buffer, Json, pack
from modelling.shading import primitives

from . import camp, cars, helicopter, obstacles, pickups, roofs, street, trees

PROPS = {build.__name__: build for build in (
    cars.car, cars.car_wreck, cars.van, cars.police_car, helicopter.helicopter,
    street.street_lamp, street.bench, street.bin, street.hydrant, street.dumpster,
    obstacles.barrel, obstacles.barricade, obstacles.crate, obstacles.rubble,
    trees.tree, trees.tree_bare, camp.camp_fire, roofs.roof_unit, roofs.water_tank,
    pickups.medkit, pickups.ammo, pickups.fuel, pickups.bomb)}


def make(name: str) -> bytes:
    """Placed as the baker will place it, so that the model and the baked prop agree."""
    shape = PROPS[name]()
    x, _, z = shape.middle
    buffer = Buffer()
    materials: list[Json] = []
    mesh = primitives(buffer, materials, shape.at(-x, -shape.quads[..., 1].min(), -z), grounded=True)
    return pack({"scenes": [{"nodes": [0]}], "nodes": [{"name": name, "mesh": 0}],
                 "meshes": [{"name": name, "primitives": mesh}], "materials": materials}, buffer)
