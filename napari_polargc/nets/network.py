"""The interface between a network and the training loop, the exporter and the torch backend."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from napari_polargc.geometry import Array
from napari_polargc.nets.targets import TrainingSample


class Network(nn.Module):
    """Base class. `forward` takes the arrays of `get_inputs` as tensors and returns named output tensors."""

    is_compilable = True
    """Whether `forward` can be exported to OpenVINO."""

    def get_inputs(self, samples: list[TrainingSample]) -> list[Array]:
        """Return the batched arguments of `forward`; by default the pixels, `(B, H, W, 3)` uint8."""
        return [np.stack([sample.pixels for sample in samples])]

    def get_input_tensors(self, samples: list[TrainingSample]) -> list[Tensor]:
        """Return `get_inputs(samples)` on the network's device."""
        return [self.to_tensor(array, None) for array in self.get_inputs(samples)]

    def compute_losses(self, samples: list[TrainingSample]) -> dict[str, Tensor]:
        """Return the weighted scalar loss terms by name."""
        raise NotImplementedError

    def replace_classes(self, old_classes: Sequence[str], new_classes: Sequence[str]) -> None:
        """Resize the classification head to `new_classes`. A network without one is unchanged."""

    def to_tensor(self, values: object, dtype: torch.dtype | None = torch.float32) -> Tensor:
        """Convert `values` to a tensor on the network's device. `dtype=None` keeps their type."""
        return torch.as_tensor(np.asarray(values), dtype=dtype, device=next(self.parameters()).device)
