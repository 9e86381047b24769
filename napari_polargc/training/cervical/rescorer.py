"""The rescorer's two networks as one module, whose heads are trained on cached tokens."""

from __future__ import annotations

from collections.abc import Iterable

import torch
from torch import Tensor, nn

from napari_polargc.model_card import RescorerConfig
from napari_polargc.nets.feature_classifier import FeatureClassifier
from napari_polargc.nets.polar_transformer import PolarTransformer
from napari_polargc.training.cervical.batches import Batch
from napari_polargc.training.cervical.losses import compute_crop_losses
from napari_polargc.training.loop import get_training_device

INPUT_DROPOUT = 0.4
POLAR_POSITIVE_WEIGHT = 3.0
"""Few crops are polar. Unweighted, `p_polar` would stay low for every columnar cell whose class is in doubt."""
EXTRACTION_BATCH_SIZE = 8


class RescorerNet(nn.Module):
    """Takes the inputs of `PolarTransformer`, and outputs `classes` and `polarity`."""

    def __init__(self, config: RescorerConfig, class_count: int, *, pretrained: bool) -> None:
        super().__init__()
        self.extractor = PolarTransformer(config, pretrained=pretrained)
        self.classifier = FeatureClassifier(config, class_count)
        self.classifier.hidden_layers[0] = nn.Dropout(INPUT_DROPOUT)

    @property
    def heads(self) -> nn.Module:
        """Everything but the transformer."""
        layers = [module for module in self.extractor.children() if module is not self.extractor.backbone]
        return nn.ModuleList([*layers, self.classifier])

    def forward(self, pixels: Tensor, window_um: Tensor) -> Batch:
        return self._apply_heads(*self.extractor.extract_tokens(pixels), window_um)

    @torch.no_grad()
    def extract(self, batches: Iterable[Batch]) -> Batch:
        """Return `batches` as one, with the transformer's `features` and `tokens` in place of `pixels`."""
        self.to(get_training_device())
        parts = []
        for batch in batches:
            outputs = [
                self.extractor.extract_tokens(crops) for crops in batch.pop("pixels").split(EXTRACTION_BATCH_SIZE)
            ]
            features, tokens = (torch.cat(values).half() for values in zip(*outputs, strict=True))
            parts.append(batch | {"features": features, "tokens": tokens})
        return {name: torch.cat([part[name] for part in parts]) for name in parts[0]}

    def compute_losses(self, batch: Batch) -> Batch:
        """Return the losses on a batch of crops."""
        return compute_crop_losses(self(batch["pixels"], batch["window_um"]), batch, POLAR_POSITIVE_WEIGHT)

    def compute_head_losses(self, batch: Batch) -> Batch:
        """Return the losses on rows of the result of `extract`."""
        outputs = self._apply_heads(batch["features"], batch["tokens"], batch["window_um"])
        return compute_crop_losses(outputs, batch, POLAR_POSITIVE_WEIGHT)

    def _apply_heads(self, features: Tensor, tokens: Tensor, window_um: Tensor) -> Batch:
        outputs = self.extractor.apply_polarnet(features, tokens, window_um)
        return {"classes": self.classifier(outputs["features"])["classes"], "polarity": outputs["polarity"]}
