"""Runs the script that its arguments name with NumPy's inexact functions wrong in their last bits.

Another processor or C library rounds them another way, and this machine may have only the one.
"""

import runpy
import sys
from pathlib import Path
from typing import Any, Callable

import numpy as np


def nudged(function: Callable[..., Any]) -> Callable[..., Any]:
    def call(*arguments: Any) -> Any:
        exact = function(*arguments)
        # The error follows from the value, as a library's does: from -2 to 2 units in the last place.
        units = np.asarray(exact, dtype=float).view(np.int64) % 5 - 2
        return exact * (1.0 + units * np.finfo(float).eps)
    return call


if __name__ == "__main__":
    for name in ("sin", "cos", "tan", "arcsin", "arccos", "arctan", "arctan2", "exp", "log", "hypot"):
        setattr(np, name, nudged(getattr(np, name)))
    del sys.argv[0]
    sys.path[0] = str(Path(sys.argv[0]).parent)
    runpy.run_path(sys.argv[0], run_name="__main__")
