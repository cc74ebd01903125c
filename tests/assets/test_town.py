"""Checks that the committed town is what its generator makes."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ASSETS = Path(__file__).resolve().parents[2] / "assets"


class TownTest(unittest.TestCase):
    def test_the_generator_makes_the_committed_level(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            made = Path(folder) / "town.json"
            subprocess.run([sys.executable, ASSETS / "generators" / "make_town.py", made], check=True)
            self.assertEqual(made.read_text(), (ASSETS / "levels" / "town.json").read_text())
