"""Checks the committed characters as the baker will see them, and that the generator still makes them."""

import tempfile
import unittest
from pathlib import Path
from typing import Iterator

import numpy as np
from PIL import Image

from generating import PROCESSORS, generate
from glb_reader import ASSETS, Array, Model, area_vectors, surface_centre

LOOPS = ("idle", "walk", "run", "attack")
WALKERS = ("walker", "walker_gaunt", "walker_stout", "walker_bent", "walker_lank")
ZOMBIES = (*WALKERS, "runner", "runner_lank", "brute")
CROWD = (*ZOMBIES, "civilian", "civilian_woman", "soldier")
HEIGHTS = {"walker": 1.8, "walker_gaunt": 1.9, "walker_stout": 1.75, "walker_bent": 1.6,  # m, standing idle
           "walker_lank": 1.75, "runner": 1.75, "runner_lank": 1.7, "brute": 2.3, "survivor": 1.8,
           "patient": 1.8, "wife": 1.7, "nurse": 1.7, "doctor": 1.8, "guard": 1.85,
           "civilian": 1.75, "civilian_woman": 1.7, "soldier": 1.8}
SPEEDS = {**dict.fromkeys((*WALKERS, "brute"), (1.1, 3.0)),  # m/s
          **dict.fromkeys(("runner", "runner_lank"), (1.5, 4.5)),
          **dict.fromkeys(("survivor", "patient", "doctor", "guard"), (1.6, 5.0)),
          **dict.fromkeys(("wife", "nurse"), (1.6, 4.5)),
          **dict.fromkeys(("civilian", "civilian_woman", "soldier"), (1.6, 3.2))}
MODELS = {name: Model((ASSETS / "models" / f"{name}.glb").read_bytes()) for name in HEIGHTS}


def travel(model: Model, clip: str) -> Array:
    root = model.json["skins"][0]["skeleton"]
    return np.asarray((model.nodes(clip, 1.0) - model.nodes(clip, 0.0))[root, :3, 3])


def heights_in(folder: Path, name: str) -> Array:
    with Image.open(folder / "heights" / f"{name}.png") as image:
        return np.asarray(image)


def each_clip(*clips: str) -> Iterator[tuple[str, Model, str]]:
    return ((name, model, clip) for name, model in MODELS.items() for clip in clips)


class MeshTest(unittest.TestCase):
    def test_stays_within_its_budgets(self) -> None:
        for name, model in MODELS.items():
            with self.subTest(name):
                self.assertTrue(2500 <= len(model.triangles) <= 3800, len(model.triangles))
                # A player's file is six characters in one.
                self.assertLess(model.size, 650_000 if name in ("survivor", "patient") else 500_000)
                for kind in ("meshes", "skins", "materials") if name in ZOMBIES else ("skins",):
                    self.assertEqual(len(model.json[kind]), 1)
                self.assertEqual(model.images[0].shape, (512, 512, 3))

    def test_weights_sum_to_one(self) -> None:
        for name, model in MODELS.items():
            with self.subTest(name):
                self.assertGreaterEqual(model.attributes["WEIGHTS_0"].min(), 0.0)
                np.testing.assert_allclose(model.attributes["WEIGHTS_0"].sum(axis=1), 1.0, atol=1e-6)

    def test_normals_are_unit_and_agree_with_an_outward_winding(self) -> None:
        for name, model in MODELS.items():
            with self.subTest(name):
                normals, faces = model.attributes["NORMAL"], area_vectors(model.corners("POSITION"))
                np.testing.assert_allclose(np.linalg.norm(normals, axis=1), 1.0, atol=1e-5)
                agreement = np.sum(faces * normals[model.triangles].sum(axis=1), axis=1)
                self.assertGreater(np.mean(agreement > 0), 0.99)
                volume = np.sum(faces * model.attributes["POSITION"][model.triangles[:, 0]]) / 3
                self.assertGreater(volume, 0.05)  # m³; a lean adult is about 0.06

    def test_stands_at_its_height(self) -> None:
        for name, model in MODELS.items():
            with self.subTest(name):
                self.assertAlmostEqual(model.vertices("idle", 0.0)[:, 1].max(), HEIGHTS[name], delta=0.06)


class TextureTest(unittest.TestCase):
    @staticmethod
    def texels(model: Model, image: int) -> Array:
        """An image's value at the middle of each triangle."""
        u, v = (model.attributes["TEXCOORD_0"][model.triangles].mean(axis=1) * 512).astype(int).T
        return np.asarray(model.images[image][v, u], dtype=int)

    def test_a_zombie_sorts_by_hue_into_cloth_and_skin(self) -> None:
        for name in ZOMBIES:
            with self.subTest(name):
                areas = np.linalg.norm(area_vectors(MODELS[name].corners("POSITION")), axis=1)
                strongest = np.argmax(self.texels(MODELS[name], 0), axis=1)
                _, skin, cloth = np.bincount(strongest, areas) / areas.sum()
                self.assertGreater(cloth, 0.3)
                self.assertGreater(skin, 0.08)  # The renderer bares more.
                self.assertGreater(cloth + skin, 0.8)

    def test_a_top_is_light_enough_and_trousers_dark_enough_to_be_dyed_apart(self) -> None:
        for name in CROWD:
            with self.subTest(name):
                colours = self.texels(MODELS[name], 0) / 255
                cloth = colours[:, 2] > colours[:, 0] + 0.1
                luminance = colours @ (0.2126, 0.7152, 0.0722)
                height = self.heights(name)
                self.assertGreater(luminance[cloth & (height > 1.15) & (height < 1.5)].min(), 0.40)
                self.assertLess(luminance[cloth & (height < 0.6)].max(), 0.30)

    @staticmethod
    def heights(name: str) -> Array:
        """Metres on the body map, at the middle of each triangle."""
        u, v = (MODELS[name].corners("TEXCOORD_0").mean(axis=1) * 512).astype(int).T
        return np.asarray(heights_in(ASSETS / "models", name)[v, u] * 1.9 / 255)

    def test_the_body_map_runs_up_the_body_and_from_its_right_to_its_left(self) -> None:
        for name in CROWD:
            with self.subTest(name):
                x, y, _ = MODELS[name].corners("POSITION").mean(axis=1).T
                self.assertGreater(np.corrcoef(y, self.heights(name))[0, 1], 0.97)
                self.assertGreater(np.corrcoef(x, self.texels(MODELS[name], 1)[:, 1])[0, 1], 0.9)

    def test_only_the_eyes_of_the_dead_glow(self) -> None:
        for name, model in MODELS.items():
            with self.subTest(name):
                glowing = model.attributes["POSITION"][model.triangles[self.texels(model, 2).any(axis=1)]]
                self.assertEqual(glowing.size > 0, name in ZOMBIES)
                if glowing.size:
                    self.assertTrue(0.03 < np.ptp(glowing[..., 1]) < 0.05)
                    self.assertGreater(glowing[..., 1].min(), 0.9 * HEIGHTS[name])


class AnimationTest(unittest.TestCase):
    def test_has_the_five_clips(self) -> None:
        for model in MODELS.values():
            self.assertEqual(tuple(model.clips)[:5], (*LOOPS, "die"))

    def test_loops_close(self) -> None:
        for name, model, clip in each_clip(*LOOPS):
            with self.subTest(name, clip=clip):
                np.testing.assert_allclose(model.vertices(clip, 1.0) - travel(model, clip),
                                           model.vertices(clip, 0.0), atol=1e-4)

    def test_only_gaits_travel_and_at_their_speed(self) -> None:
        for name, model, clip in each_clip(*LOOPS, "die"):
            with self.subTest(name, clip=clip):
                speed = dict(zip(("walk", "run"), SPEEDS[name])).get(clip, 0.0)
                velocity = travel(model, clip) / model.seconds(clip)
                np.testing.assert_allclose(velocity, (0, 0, speed), atol=1e-3)

    def test_nothing_goes_under_the_ground(self) -> None:
        for name, model, clip in each_clip(*LOOPS, "die"):
            with self.subTest(name, clip=clip):
                # 30 phases fall between the keys, where the blend strays furthest.
                lowest = min(model.vertices(clip, phase)[:, 1].min() for phase in np.linspace(0, 1, 30))
                self.assertAlmostEqual(lowest, 0.0, delta=0.01)

    def test_a_planted_foot_does_not_slide(self) -> None:
        for name, model, clip in each_clip(*LOOPS):
            frames = np.array([model.vertices(clip, phase) for phase in np.linspace(0, 1, 32)])
            planted = np.maximum(frames[:-1, :, 1], frames[1:, :, 1]) < 0.002
            slide = np.linalg.norm(np.diff(frames, axis=0)[..., ::2], axis=-1)
            for side in (1, -1):
                with self.subTest(name, clip=clip, side=side):
                    foot = planted & (model.attributes["POSITION"][:, 0] * side > 0)
                    self.assertGreater(foot.any(axis=1).mean(), 0.15)
                    self.assertLess(slide[foot].max(), 0.004)  # m, where the root moves 40 to 100 mm

    def test_a_limp_is_slower_than_a_walk_and_barely_lifts_the_right_foot(self) -> None:
        model = MODELS["patient"]
        self.assertLess(travel(model, "limp")[2] / model.seconds("limp"), SPEEDS["patient"][0])
        frames = np.array([model.vertices("limp", phase)[:, 1] for phase in np.linspace(0, 1, 16)])
        left, right = (frames[:, model.attributes["POSITION"][:, 0] * side > 0].min(axis=1).max()
                       for side in (1, -1))
        self.assertLess(right, 0.6 * left)

    def test_a_climber_leans_in_and_goes_hand_over_hand_with_its_knees_up(self) -> None:
        for name in ZOMBIES:
            model = MODELS[name]
            for phase, reaching, other in ((0.0, "l", "r"), (0.5, "r", "l")):
                with self.subTest(name, phase=phase):
                    hips, neck, hand, other_hand, knee = (model.joint(bone, "climb", phase) for bone in (
                        "hips", "neck", f"hand_{reaching}", f"hand_{other}", f"shin_{other}"))
                    self.assertGreater(neck[2] - hips[2], 0.7 * (neck[1] - hips[1]))
                    self.assertGreater(hand[1], max(neck[1], other_hand[1]) + 0.15)
                    self.assertGreater(knee[1], hips[1] - 0.15)

    def test_climbing_and_falling_loop_on_the_spot(self) -> None:
        for name, clip in ((name, clip) for name in ZOMBIES for clip in ("climb", "fall")):
            with self.subTest(name, clip=clip):
                model = MODELS[name]
                np.testing.assert_allclose(model.vertices(clip, 1.0), model.vertices(clip, 0.0), atol=1e-4)

    def test_dies_lying_near_the_origin(self) -> None:
        for name, model in MODELS.items():
            with self.subTest(name):
                body = model.vertices("die", 1.0)
                # A knee, a pack or a spur may stick up.
                self.assertLess(np.percentile(body[:, 1], 90), 0.3 * HEIGHTS[name])
                self.assertLess(np.linalg.norm((body.min(axis=0) + body.max(axis=0))[::2] / 2), 0.6)


class WeaponTest(unittest.TestCase):
    # The prefix of its clips, and what is carried.
    ARMED = (("bat_", "bat", "pack"), ("gun_", "gun", "pack"), ("bomb_", "bomb", "pack"),
             ("spray_", "flamethrower"), ("spray_", "freeze"))
    model = MODELS["survivor"]

    def farthest(self, weapon: str, clip: str, phase: float) -> Array:
        """From the right wrist to the weapon's far end."""
        wrist = self.model.joint("hand_r", clip, phase)
        offsets = self.model.carried(weapon, clip, phase).reshape(-1, 3) - wrist
        return np.asarray(offsets[np.argmax(np.linalg.norm(offsets, axis=1))])

    def test_every_load_is_stood_in_the_same_place_and_at_the_same_height(self) -> None:
        for prefix, *load in (("", "pack"), *self.ARMED):
            with self.subTest(load[0]):
                clip = f"{prefix}idle"
                figure = np.concatenate([self.model.vertices(clip, 0.0)[self.model.triangles],
                                         *(self.model.carried(item, clip, 0.0) for item in load)])
                np.testing.assert_allclose(surface_centre(figure)[::2], 0.0, atol=0.01)
                self.assertAlmostEqual(figure[..., 1].max(), 1.81, delta=0.015)

    def test_armed_loops_close_and_keep_the_unarmed_pace(self) -> None:
        for prefix in ("bat_", "gun_", "bomb_", "spray_"):
            for role in LOOPS:
                with self.subTest(clip := prefix + role):
                    np.testing.assert_allclose(travel(self.model, clip), travel(self.model, role), atol=1e-5)
                    np.testing.assert_allclose(self.model.vertices(clip, 1.0) - travel(self.model, clip),
                                               self.model.vertices(clip, 0.0), atol=1e-4)

    def test_the_left_hand_stays_on_a_two_handed_weapon(self) -> None:
        guns = [(weapon, f"{prefix}_{role}") for weapon, prefix in (("gun", "gun"), ("freeze", "spray"))
                for role in LOOPS]
        for weapon, clip in (("bat", "bat_attack"), *guns):
            for phase in (0.0, 0.2, 0.4, 0.6, 0.8):
                with self.subTest(clip, phase=phase):
                    knuckles = self.model.joint("fingers_l", clip, phase)
                    gaps = self.model.carried(weapon, clip, phase) - knuckles
                    self.assertLess(np.linalg.norm(gaps, axis=-1).min(), 0.08)

    def test_the_bat_sweeps_from_right_to_left_across_the_front(self) -> None:
        x, _, z = np.array([self.farthest("bat", "bat_attack", phase) for phase in (0.25, 0.38, 0.52)]).T
        np.testing.assert_allclose(np.degrees(np.arctan2(x, z)), (-100, 0, 100), atol=20)

    def test_the_gun_is_fired_level_and_straight_ahead(self) -> None:
        x, y, z = self.farthest("gun", "gun_attack", 0.0)
        self.assertLess(np.hypot(x, y), 0.2 * z)


class GeneratorTest(unittest.TestCase):
    def test_the_committed_models_are_what_it_makes_on_any_processor(self) -> None:
        for processor in PROCESSORS:
            with self.subTest(processor):
                self.expect_the_committed_models(processor)

    def expect_the_committed_models(self, processor: str) -> None:
        with tempfile.TemporaryDirectory() as folder:
            result = generate("make_characters.py", "--out", folder, processor=processor)
            self.assertEqual(result.returncode, 0, result.stderr)
            made = {path.stem: Model(path.read_bytes()) for path in Path(folder).glob("*.glb")}
            for name in CROWD:
                differs = heights_in(Path(folder), name) != heights_in(ASSETS / "models", name)
                self.assertLess(np.mean(differs), 0.001, name)
        self.assertEqual(made.keys(), MODELS.keys())
        for name, model in MODELS.items():
            with self.subTest(f"{name}, {processor}: if this is meant, rerun make_characters.py"):
                for key in ("materials", "skins", "animations"):
                    self.assertEqual(made[name].json[key], model.json[key])
                # libm and zlib differ among machines, so compare numbers and pixels, never bytes.
                for fresh, committed in zip(made[name].accessors, model.accessors, strict=True):
                    np.testing.assert_allclose(fresh, committed, atol=5e-4)
                for fresh, committed in zip(made[name].images, model.images, strict=True):
                    self.assertLess(np.mean(fresh != committed), 0.001)

    def test_an_unknown_name_is_refused_before_anything_is_written(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            result = generate("make_characters.py", "--out", folder, "walker", "vampire")
            self.assertEqual(result.returncode, 2)
            self.assertIn("no character is named 'vampire'", result.stderr)
            self.assertEqual(list(Path(folder).iterdir()), [])
