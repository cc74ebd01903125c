"""Runs a model generator as a user would."""

import os
import subprocess
import sys
from pathlib import Path

from glb_reader import ASSETS

# NumPy has other code for these instructions, which rounds differently. It ignores those that it lacks.
_VECTOR_FEATURES = "AVX F16C FMA3 AVX2 AVX512F AVX512CD AVX512_SKX AVX512_CLX AVX512_CNL AVX512_ICL"
PROCESSORS = ("this processor", "without vector instructions", "with other last bits")


def generate(script: str, *arguments: str,
             processor: str = PROCESSORS[0]) -> "subprocess.CompletedProcess[str]":
    # The matrices are tiny, so BLAS threads would only spin.
    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
    command = [str(ASSETS / "generators" / script), *arguments]
    if processor == "without vector instructions":
        environment["NPY_DISABLE_CPU_FEATURES"] = _VECTOR_FEATURES
    elif processor == "with other last bits":
        command.insert(0, str(Path(__file__).with_name("other_processor.py")))
    return subprocess.run([sys.executable, "-B", *command], capture_output=True, text=True, env=environment)
