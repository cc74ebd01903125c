"""scripts/bench_compare.py and scripts/bench_plot.py, on runs whose answers are known."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"


def entry(name, ms, spread=0.2, label="state_hash=1"):
    return {"run_name": f"{name}/iterations:100/manual_time", "run_type": "iteration", "real_time": ms,
            "median_ms": ms, "p25_ms": ms - spread / 2, "p75_ms": ms + spread / 2, "label": label}


class Scripts(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def save(self, name, entries, encoding="utf-8", **context):
        report = {"context": {"renderer": "Card <é> & co", "driver": "1", **context}, "benchmarks": entries}
        (self.folder / name).write_text(json.dumps(report, ensure_ascii=False), encoding)
        return self.folder / name

    def run_script(self, name, *arguments):
        command = [sys.executable, "-B", SCRIPTS / name, *arguments]
        return subprocess.run(command, capture_output=True, text=True)

    def test_a_change_counts_only_beyond_the_noise(self):
        before = self.save("a.json", [entry(name, 10) for name in "abcde"], "utf-16")
        after = self.save("b.json", [entry("a", 10.15), entry("b", 11), entry("c", 5, label="state_hash=2"),
                                     entry("d", 9), entry("d", 11), entry("d", 13)], "utf-8-sig")
        outcome = self.run_script("bench_compare.py", before, after)
        self.assertEqual(outcome.returncode, 0, outcome.stderr)
        lines = {line.split()[0]: line for line in outcome.stdout.splitlines() if line}
        self.assertRegex(lines["a"], r"\+1.5%  within noise$")
        self.assertRegex(lines["b"], r"\+10.0%  slower$")
        self.assertRegex(lines["c"], r"-50.0%  faster; the state hash differs$")
        self.assertRegex(lines["d"], r"11.000 \+- 2.000 .* within noise$")
        self.assertRegex(lines["e"], "not run$")
        self.assertEqual(self.run_script("bench_compare.py", before, after, "--strict").returncode, 1)
        self.assertEqual(self.run_script("bench_compare.py", before, before, "--strict").returncode, 0)

    def test_counts_and_passes_are_compared_and_more_work_is_worse(self) -> None:
        before = self.save("a.json", [entry("a", 10) | {"work_steps": 1000, "pass_step_ms": 8}], commit="abc")
        after = self.save("b.json", [entry("a", 10) | {"work_steps": 1500, "pass_step_ms": 6, "pass_x": 2}])
        outcome = self.run_script("bench_compare.py", before, after, "--strict")
        self.assertEqual(outcome.returncode, 1)
        for line in ["before: commit abc ", "within noise; more work\n", r"work_steps +1,000 +1,500 +\+50.0%",
                     r"pass_step_ms +8.000 +6.000 +-25.0%", r"pass_x +- +2.000\n"]:
            self.assertRegex(outcome.stdout, line)
        self.assertNotIn("Warning", outcome.stdout)
        self.assertEqual(self.run_script("bench_compare.py", after, before, "--strict").returncode, 0)

    def test_a_loaded_machine_and_other_settings_are_warned_of(self) -> None:
        # The load before a run may be that of the last benchmark.
        calm = self.save("a.json", [entry("a", 10) | {"other_load": 0.02}], quality="high", load_avg=[2])
        self.assertNotIn("loaded", self.run_script("bench_compare.py", calm, calm).stdout)
        for busy in [self.save("b.json", [entry("a", 24) | {"other_load": 0.5}], quality="low"),
                     self.save("c.json", [entry("a", 24)], quality="low", load_avg=[2, 1, 1], num_cpus=4)]:
            output = self.run_script("bench_compare.py", calm, busy).stdout
            self.assertIn("slower, but the machine was loaded", output)
            self.assertIn("loaded in the run after: other programs took up to 50%", output)
            self.assertIn("differ in quality: high and low", output)

    def test_time_in_proportion_to_zombies_is_a_straight_line(self):
        run = self.save("a.json", [entry(f"tick/open/{10**power}", 10**(power - 4)) for power in (4, 5, 7)]
                        + [entry("limit/copy", 3)])
        outcome = self.run_script("bench_plot.py", run, "-o", self.folder / "a.svg")
        self.assertEqual(outcome.returncode, 0, outcome.stderr)
        picture = ElementTree.parse(self.folder / "a.svg").getroot()
        (x0, y0), (x1, y1), (x2, y2) = [(float(dot.get("cx")), float(dot.get("cy")))
                                        for dot in picture.findall("{*}circle")]
        self.assertAlmostEqual((x2 - x0) / (x1 - x0), 3, 2)
        self.assertAlmostEqual((y2 - y0) / (y1 - y0), 3, 2)
        self.assertLess(y2, y0)
        self.assertIn("Card <é> & co, 1", picture.itertext())

    def test_bad_input_is_named_and_keeps_the_old_picture(self):
        picture = self.folder / "a.svg"
        picture.write_text("old")
        bad = self.folder / "bad.json"
        for content in ["", '{"context": ', "[]", '{"context": {}}', "[" * 100_000]:
            bad.write_text(content)
            for outcome in [self.run_script("bench_plot.py", bad, "-o", picture),
                            self.run_script("bench_compare.py", bad, bad)]:
                self.assertEqual(outcome.returncode, 2)
                self.assertRegex(outcome.stderr, r"\A.*bad\.json.*\n\Z")
        self.assertEqual(picture.read_text(), "old")
