"""Every prop, by the name that levels know it by."""

from modelling.foliage import add_foliage
from modelling.glb import Buffer, Json, pack
from modelling.shading import primitives

from . import (beds, camp, carried, cars, clutter, defences, doors, equipment, fittings, fortifications,
               furniture, helicopter, jet, lorries, obstacles, pickups, roofs, signs, street, trees)

_CENTRED = (
    cars.car, cars.car_wreck, cars.car_overturned, cars.van, cars.van_wreck, cars.police_car,
    street.street_lamp, street.bench, street.bin, street.hydrant, street.dumpster,
    obstacles.barrel, obstacles.barricade, obstacles.crate, obstacles.rubble,
    trees.tree_bare, camp.camp_fire, roofs.roof_unit, roofs.water_tank,
    pickups.medkit, pickups.ammo, pickups.fuel, pickups.bomb)
# These hang, swing or must fit a wall or a footprint, so they are baked with --keep-origin.
_AS_MODELLED = (
    beds.hospital_bed, beds.patient_bed, beds.gurney, beds.operating_table, beds.body_bag, beds.blood,
    equipment.wheelchair, equipment.drip_stand, equipment.monitor, equipment.shelf, equipment.sink,
    equipment.trolley,
    furniture.cabinet, furniture.chair, furniture.waiting_seats, furniture.low_table, furniture.plant,
    furniture.reception_desk, furniture.vending_machine,
    fittings.ceiling_lamp, fittings.broken_lamp, fittings.surgical_lamp, fittings.curtain,
    fittings.wall_board, fittings.wall_clock, fittings.extinguisher, doors.door_frame, doors.door_leaf,
    signs.exit_sign, signs.hospital_sign, signs.direction_sign, signs.light_box, signs.window,
    cars.ambulance, pickups.key, carried.bat, carried.gun,
    defences.turret_base, defences.turret, defences.mounted_gun, defences.fire_trap, defences.lure,
    fortifications.gate, fortifications.sandbags, fortifications.floodlight, fortifications.tent,
    lorries.truck, lorries.tanker, lorries.tanker_wreck, jet.jet, helicopter.helicopter, helicopter.rotor,
    trees.tree, street.dead_lamp, street.fence, trees.hedge, clutter.rubbish, clutter.belongings)
_LEAVES = {"tree": trees.tree_leaves, "hedge": trees.hedge_leaves}
PROPS = {build.__name__: build for build in _CENTRED + _AS_MODELLED}


def make(name: str) -> bytes:
    """Placed as the baker will place it, so that the model and the baked prop agree."""
    shape = PROPS[name]()
    if PROPS[name] in _CENTRED:
        x, _, z = shape.middle
        shape = shape.at(-x, -shape.quads[..., 1].min(), -z)
    buffer = Buffer()
    materials: list[Json] = []
    mesh = primitives(buffer, materials, shape, grounded=True)
    document = {"scenes": [{"nodes": [0]}], "nodes": [{"name": name, "mesh": 0}],
                "meshes": [{"name": name, "primitives": mesh}], "materials": materials}
    if name in _LEAVES:
        add_foliage(document, buffer, _LEAVES[name]())
    return pack(document, buffer)
