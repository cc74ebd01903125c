"""Measures the committed sounds as they decode, and checks that the generator still makes them."""

import functools
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

ASSETS = Path(__file__).resolve().parents[2] / "assets"
FILES = sorted((ASSETS / "sounds").glob("*.ogg"))
RATE = 22050
LOOPS = ("horde_roar", "flamethrower", "freeze_spray", "camp_fire", "helicopter", "heart_monitor",
         "indoor_hum", "night_ambience", "truck_engine", "siren")


@functools.cache
def decode(path: Path) -> Samples:
    raw = subprocess.check_output(["oggdec", "--quiet", "--raw", "--output=-", str(path)])
    return np.frombuffer(raw, "<i2").astype(np.float64) / 32768


def takes(name: str) -> list[Samples]:
    return [decode(path) for path in FILES if path.stem.rpartition("_")[0] == name]


def level(samples: Samples) -> float:
    return float(np.sqrt(np.mean(samples**2)))


def loudest_moment(samples: Samples) -> float:
    """Decibels against full scale, over a fifth of a second."""
    window = RATE // 5
    energy = np.cumsum(np.pad(samples**2, window))
    return float(10 * np.log10(np.max(energy[window:] - energy[:-window]) / window))


def generate(*arguments: str) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([sys.executable, str(ASSETS / "generators" / "make_sounds.py"), *arguments],
                          capture_output=True, text=True)


@unittest.skipUnless(shutil.which("oggdec"), "vorbis-tools is not installed")
class Sounds(unittest.TestCase):
    def test_together_they_are_under_two_megabytes(self) -> None:
        self.assertTrue(0 < sum(path.stat().st_size for path in FILES) < 2_000_000)

    def test_none_is_silent_clips_or_has_an_offset(self) -> None:
        for path in FILES:
            with self.subTest(path.name):
                self.assertTrue(0.05 < np.max(np.abs(decode(path))) < 0.95)
                self.assertLess(abs(np.mean(decode(path))), 0.001)

    def test_one_shots_start_and_end_without_a_click(self) -> None:
        for path in (path for path in FILES if not path.name.startswith(LOOPS)):
            with self.subTest(path.name):
                samples = np.abs(decode(path))
                self.assertLess(samples[0], 0.05 * np.max(samples))
                self.assertLess(samples[-1], 0.005 * np.max(samples))

    def test_a_loops_seam_is_no_sharper_than_the_rest_of_it(self) -> None:
        for name in LOOPS:
            with self.subTest(name):
                samples = takes(name)[0]
                bends = np.abs(np.roll(samples, 1) - 2 * samples + np.roll(samples, -1))
                self.assertLess(max(bends[0], bends[-1]), np.percentile(bends, 99.5))

    def test_a_steady_loop_ends_as_loud_as_it_starts(self) -> None:
        for name in set(LOOPS) - {"heart_monitor"}:
            with self.subTest(name):
                samples = takes(name)[0]
                self.assertTrue(0.6 < level(samples[:RATE // 2]) / level(samples[-RATE // 2:]) < 1 / 0.6)

    def test_takes_of_one_sound_differ_but_are_equally_loud(self) -> None:
        for name in (path.name.removesuffix("_2.ogg") for path in FILES if path.name.endswith("_2.ogg")):
            with self.subTest(name):
                self.assertLess(np.ptp([loudest_moment(take) for take in takes(name)]), 3)
                self.assertEqual(len({take.tobytes() for take in takes(name)}), len(takes(name)))

    def test_danger_is_louder_than_its_background(self) -> None:
        order = ("explosion", "gunshot", "zombie_snarl", "menu_select", "footstep")
        steps = np.diff([loudest_moment(takes(name)[0]) for name in order])
        self.assertLess(max(steps), -2)
        self.assertGreater(level(takes("zombie_groan")[0]), 3 * level(takes("night_ambience")[0]))

    def test_the_generator_makes_the_committed_sounds(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            self.assertEqual(generate("--out", folder, "zombie_snarl", "gunshot", "helicopter",
                                      "upgrade").returncode, 0)
            made = list(Path(folder).iterdir())
            self.assertEqual(len(made), 8)
            for path in made:
                with self.subTest(path.name):
                    # Another build of the encoder rounds differently, so the bytes need not be equal.
                    committed = decode(ASSETS / "sounds" / path.name)
                    self.assertLess(level(decode(path) - committed), 0.2 * level(committed))

    def test_an_unknown_name_is_refused(self) -> None:
        result = generate("bagpipes")
        self.assertEqual(result.returncode, 2)
        self.assertIn("no sound is named 'bagpipes'", result.stderr)


if __name__ == "__main__":
    unittest.main()
