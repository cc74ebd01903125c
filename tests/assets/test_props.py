"""Checks the committed props against the sizes that levels rely on, and that the generator makes them."""

import re
import tempfile
import unittest
from pathlib import Path

import numpy as np

from generating import PROCESSORS, generate
from glb_reader import ASSETS, Model, area_vectors, surface_centre

WIDTH, HEIGHT, LENGTH = range(3)
SALOON = {WIDTH: 1.8, LENGTH: 4.4}
CENTRED: dict[str, dict[int, float]] = {  # m
    "car": SALOON, "car_wreck": SALOON, "police_car": SALOON, "van": {WIDTH: 2.0, LENGTH: 5.2},
    "car_overturned": {WIDTH: 1.9, LENGTH: 4.4}, "van_wreck": {WIDTH: 2.0, LENGTH: 5.2},
    "street_lamp": {HEIGHT: 5.5}, "bench": {WIDTH: 1.8}, "bin": {HEIGHT: 1.0},
    "hydrant": {HEIGHT: 0.8}, "dumpster": {WIDTH: 2.0}, "barrel": {HEIGHT: 0.95},
    "barricade": {WIDTH: 2.0, HEIGHT: 1.1}, "crate": {WIDTH: 1.0, HEIGHT: 1.0}, "rubble": {HEIGHT: 1.1},
    "tree_bare": {HEIGHT: 6.0}, "camp_fire": {WIDTH: 1.2, LENGTH: 1.2},
    "roof_unit": {WIDTH: 1.2, HEIGHT: 1.2}, "water_tank": {HEIGHT: 3.5}, "medkit": {WIDTH: 0.5},
    "ammo": {WIDTH: 0.5}, "fuel": {HEIGHT: 0.5}, "bomb": {HEIGHT: 0.25}}
# The rest keep their origins.
BED, TABLE = {WIDTH: 1.0, LENGTH: 2.1}, {LENGTH: 2.0}
STANDING: dict[str, dict[int, float]] = {
    "hospital_bed": BED, "patient_bed": BED, "gurney": TABLE, "operating_table": TABLE,
    "body_bag": {LENGTH: 1.9}, "blood": {LENGTH: 1.9}, "wheelchair": {WIDTH: 0.65, LENGTH: 0.9},
    "drip_stand": {HEIGHT: 1.9}, "monitor": {HEIGHT: 1.5}, "shelf": {WIDTH: 1.6, HEIGHT: 2.0, LENGTH: 0.45},
    "sink": {WIDTH: 0.7, LENGTH: 0.5}, "trolley": {WIDTH: 0.75, LENGTH: 0.5},
    "cabinet": {WIDTH: 0.5, HEIGHT: 0.85}, "chair": {HEIGHT: 0.85},
    "waiting_seats": {WIDTH: 2.2, LENGTH: 0.6},
    "low_table": {WIDTH: 1.1, LENGTH: 0.6}, "plant": {HEIGHT: 1.5},
    "reception_desk": {WIDTH: 3.0, LENGTH: 0.9},
    "vending_machine": {WIDTH: 1.0, HEIGHT: 1.9, LENGTH: 0.8}, "ambulance": {HEIGHT: 2.5, LENGTH: 5.4},
    "key": {LENGTH: 0.43}, "bat": {LENGTH: 0.9}, "gun": {LENGTH: 0.9},
    "door_frame": {HEIGHT: 3.0, LENGTH: 0.56}, "door_leaf": {HEIGHT: 2.25, LENGTH: 0.97},
    "turret_base": {WIDTH: 1.4, HEIGHT: 1.0}, "mounted_gun": {HEIGHT: 1.55}, "fire_trap": {WIDTH: 3.0},
    "lure": {HEIGHT: 3.0}, "gate": {WIDTH: 2.0, HEIGHT: 4.0, LENGTH: 0.6},
    "sandbags": {WIDTH: 2.0, HEIGHT: 1.2, LENGTH: 1.0}, "floodlight": {HEIGHT: 5.0},
    "tent": {WIDTH: 4.0, LENGTH: 5.0}, "truck": {WIDTH: 2.5, LENGTH: 6.5},
    "tanker": {WIDTH: 2.5, LENGTH: 9.0}, "tanker_wreck": {LENGTH: 9.0}, "jet": {LENGTH: 14.0},
    "helicopter": {LENGTH: 10.4}, "tree": {HEIGHT: 7.0}, "dead_lamp": {HEIGHT: 5.5},
    "rubbish": {HEIGHT: 0.7}, "belongings": {HEIGHT: 0.13}, "fence": {WIDTH: 2.5, HEIGHT: 1.5},
    "hedge": {WIDTH: 2.6, HEIGHT: 1.25}}
HANGING: dict[str, dict[int, float]] = {
    "ceiling_lamp": {LENGTH: 1.2}, "broken_lamp": {LENGTH: 1.2}, "surgical_lamp": {WIDTH: 1.5},
    "curtain": {LENGTH: 2.2}, "direction_sign": {WIDTH: 1.4}}
ON_A_WALL: dict[str, dict[int, float]] = {
    "exit_sign": {WIDTH: 0.56}, "hospital_sign": {WIDTH: 6.0}, "light_box": {WIDTH: 1.06},
    "window": {WIDTH: 1.7}, "wall_board": {WIDTH: 1.4}, "wall_clock": {WIDTH: 0.38},
    "extinguisher": {HEIGHT: 0.9}}
SIZES = CENTRED | STANDING | HANGING | ON_A_WALL | {"turret": {LENGTH: 1.6}, "rotor": {WIDTH: 9.8}}
MODELS = {path.stem: Model(path.read_bytes()) for path in (ASSETS / "models" / "props").iterdir()}


class PropTest(unittest.TestCase):
    def test_every_prop_has_a_model_and_is_baked(self) -> None:
        lists = re.findall(r"foreach\(prop ([^)]*)\)", (ASSETS / "bakes.cmake").read_text())
        self.assertCountEqual(MODELS, SIZES)
        table = (ASSETS.parent / "level" / "prop.cpp").read_text()
        self.assertCountEqual(re.findall(r'\.model = "(\w+)"', table), SIZES)
        self.assertCountEqual(" ".join(lists).split(), SIZES)

    def test_has_its_true_size(self) -> None:
        for name, sizes in SIZES.items():
            for axis, size in sizes.items():
                with self.subTest(name, axis=axis):
                    self.assertAlmostEqual(np.ptp(MODELS[name].corners("POSITION")[..., axis]), size,
                                           delta=0.06 * size)

    def test_stands_on_the_ground_over_the_origin(self) -> None:
        for name in CENTRED:
            with self.subTest(name):
                triangles = MODELS[name].corners("POSITION")
                self.assertAlmostEqual(triangles[..., 1].min(), 0.0, places=3)
                np.testing.assert_allclose(surface_centre(triangles)[::2], 0.0, atol=0.02)

    def test_meets_the_floor_the_ceiling_or_the_wall_that_holds_it(self) -> None:
        for names, axis, end, place in ((STANDING, HEIGHT, np.min, 0.0), (HANGING, HEIGHT, np.max, 3.0),
                                        (ON_A_WALL, LENGTH, np.min, 0.0)):
            for name in names:
                with self.subTest(name):
                    self.assertAlmostEqual(end(MODELS[name].corners("POSITION")[..., axis]), place,
                                           delta=0.025)

    def test_a_leaf_turns_on_its_origin_and_two_fit_the_frame(self) -> None:
        leaf, frame = (MODELS[name].corners("POSITION").reshape(-1, 3)
                       for name in ("door_leaf", "door_frame"))
        jambs = frame[(frame[:, HEIGHT] > 0.01) & (frame[:, HEIGHT] < leaf[:, HEIGHT].max())]
        self.assertAlmostEqual(leaf[:, LENGTH].min(), 0.0, places=2)
        self.assertAlmostEqual(leaf[:, LENGTH].max(), np.abs(jambs[:, WIDTH]).min(), delta=0.02)

    def test_a_turret_sits_on_its_base_and_points_ahead(self) -> None:
        gun, base = (MODELS[name].corners("POSITION").reshape(-1, 3) for name in ("turret", "turret_base"))
        self.assertAlmostEqual(gun[:, HEIGHT].min(), base[:, HEIGHT].max(), delta=0.02)
        np.testing.assert_allclose(gun[gun[:, LENGTH] > 1.0].mean(axis=0)[:2], (0.0, 1.3), atol=0.02)

    def test_a_rotor_turns_on_its_mast_and_clears_the_tail(self) -> None:
        rotor, body = (MODELS[name].corners("POSITION").reshape(-1, 3) for name in ("rotor", "helicopter"))
        np.testing.assert_allclose((rotor.min(axis=0) + rotor.max(axis=0))[::2], 0.0, atol=0.01)
        swept = body[np.hypot(body[:, WIDTH], body[:, LENGTH]) < rotor[:, WIDTH].max()]
        self.assertAlmostEqual(swept[:, HEIGHT].max(), rotor[:, HEIGHT].min(), delta=0.03)

    def test_a_tree_has_cut_out_leaves(self) -> None:
        tree = MODELS["tree"]
        self.assertEqual(tree.json["materials"][-1]["alphaMode"], "MASK")
        self.assertTrue(0.25 < np.mean(tree.images[0][..., 3] > 127) < 0.6)

    def test_a_trunk_or_a_post_rises_from_the_origin(self) -> None:
        for name in ("tree", "tree_bare", "street_lamp"):
            with self.subTest(name):
                points = MODELS[name].corners("POSITION").reshape(-1, 3)
                np.testing.assert_allclose(points[points[:, 1] < 0.6].mean(axis=0)[::2], 0.0, atol=0.05)

    def test_stays_within_its_budgets(self) -> None:
        for name, model in MODELS.items():
            with self.subTest(name):
                self.assertTrue(150 <= len(model.corners("POSITION")) <= 1500)
                self.assertLess(model.size, 90_000)

    def test_normals_are_unit_and_agree_with_an_outward_winding(self) -> None:
        for name, model in MODELS.items():
            with self.subTest(name):
                triangles, normals = model.corners("POSITION"), model.corners("NORMAL")
                faces = area_vectors(triangles)
                np.testing.assert_allclose(np.linalg.norm(normals, axis=-1), 1.0, atol=1e-5)
                self.assertGreater(np.mean(np.sum(faces * normals.sum(axis=1), axis=1) > 0), 0.99)
                self.assertGreater(np.sum(faces * triangles[:, 0]), 0.0)

    def test_the_lantern_glows_where_a_level_puts_its_light(self) -> None:
        glass = MODELS["street_lamp"].corners("POSITION", glowing=True).reshape(-1, 3)
        np.testing.assert_allclose((glass.min(axis=0) + glass.max(axis=0)) / 2, (0.0, 5.2, 0.0), atol=0.005)

    def test_pickups_and_embers_glow_and_trees_do_not(self) -> None:
        for name, glows in (("medkit", True), ("ammo", True), ("camp_fire", True), ("tree", False)):
            with self.subTest(name):
                self.assertEqual(MODELS[name].corners("POSITION", glowing=True).size > 0, glows)

    def test_the_committed_models_are_what_the_generator_makes_on_any_processor(self) -> None:
        for processor in PROCESSORS:
            with self.subTest(processor):
                self.expect_the_committed_models(processor)

    def expect_the_committed_models(self, processor: str) -> None:
        with tempfile.TemporaryDirectory() as folder:
            result = generate("make_props.py", "--out", folder, processor=processor)
            self.assertEqual(result.returncode, 0, result.stderr)
            made = {path.stem: Model(path.read_bytes()) for path in Path(folder).iterdir()}
        self.assertCountEqual(made, MODELS)
        for name, model in MODELS.items():
            with self.subTest(f"{name}, {processor}: if this is meant, rerun make_props.py"):
                self.assertEqual(made[name].json["materials"], model.json["materials"])
                for attribute, tolerance in (("POSITION", 5e-4), ("NORMAL", 5e-3), ("COLOR_0", 1.0)):
                    np.testing.assert_allclose(made[name].corners(attribute).astype(float),
                                               model.corners(attribute), atol=tolerance)
