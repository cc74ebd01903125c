"""Runs a model generator as a user would."""

import os
import subprocess
import sys

from glb_reader import ASSETS


def generate(script: str, *arguments: str) -> "subprocess.CompletedProcess[str]":
    # The matrices are tiny, so BLAS threads would only spin.
    return subprocess.run([sys.executable, "-B", str(ASSETS / "generators" / script), *arguments],
                          capture_output=True, text=True, env={**os.environ, "OPENBLAS_NUM_THREADS": "1"})
