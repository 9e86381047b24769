"""The session protocol, and the check behind `--device auto`: a GPU is used only if it agrees with the CPU."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable
from typing import Protocol

import numpy as np

from napari_polargc.geometry import Array

logger = logging.getLogger(__name__)

MAX_RELATIVE_ERROR = 0.05
"""Of an output's mean absolute difference, over its mean magnitude."""
MAX_ABSOLUTE_ERROR = 1e-3
CHECKED_ROW_COUNT = 4


class InferenceSession(Protocol):
    def __call__(self, *inputs: Array) -> dict[str, Array]:
        """Run a network on a batch of any size and return its outputs by name. Thread-safe."""


class VerifiedSession:
    """Runs on `gpu` if that reproduces the float CPU outputs for the first input, and otherwise on the CPU.

    `load_session` takes a device name and returns a session of the network.
    """

    def __init__(self, gpu: str, load_session: Callable[[str], InferenceSession]) -> None:
        self._gpu, self._load_session = gpu, load_session
        self._session: InferenceSession | None = None
        self._lock = threading.Lock()

    def __call__(self, *inputs: Array) -> dict[str, Array]:
        with self._lock:
            self._session = self._session or self._select_session([array[:CHECKED_ROW_COUNT] for array in inputs])
        return self._session(*inputs)

    def _select_session(self, inputs: list[Array]) -> InferenceSession:
        try:
            session = self._load_session(self._gpu)
            if _are_outputs_close(session(*inputs), self._load_session("float")(*inputs)):
                return session
            reason = "its outputs differ from the CPU's"
        except Exception as error:  # Drivers and torch builds fail with many exception types.
            reason = str(error.__cause__ or error).partition("\n")[0]
        logger.warning("Using the CPU instead of %s: %s", self._gpu, reason)
        return self._load_session("cpu")


def _are_outputs_close(outputs: dict[str, Array], expected: dict[str, Array]) -> bool:
    if "boxes" in expected:  # Rounding may reorder a list of boxes, so only its sorted scores are comparable.
        outputs, expected = ({"p_obj": np.sort(each["p_obj"])} for each in (outputs, expected))
    return all(
        np.abs(outputs[name] - values).mean() <= MAX_RELATIVE_ERROR * np.abs(values).mean() + MAX_ABSOLUTE_ERROR
        for name, values in expected.items()
    )
