"""Scaling the detector's squamous cell density to the counts of whole fields."""

from __future__ import annotations

import numpy as np
import torch

from napari_polargc.model_card import DetectorConfig
from napari_polargc.nets.heatmap_detector import HeatmapDetector
from napari_polargc.nets.polarnet import pool
from napari_polargc.training.cervical.rendering import Viewport
from napari_polargc.training.cervical.sources import Corpus

CONTEXT_PX = 448


@torch.no_grad()
def calibrate_density(detector: HeatmapDetector, corpus: Corpus, config: DetectorConfig) -> None:
    """Scale the density so that its sum over the counted fields is their count.

    Training sees those fields only with randomized stains and little context, and leaves a bias of about 10%.
    """
    assert detector.density_head
    predicted_count, true_count = 0.0, 0
    for image in corpus.all_images:
        for box, count in image.counted_fields:
            viewport = Viewport(image, np.array(box.center), np.eye(2), CONTEXT_PX, config.mpp)
            density = detector(torch.from_numpy(viewport.render()[None]))["density"]
            map_boxes = viewport.map_boxes(np.array([box])) / config.stride_px
            predicted_count += float(pool(density, map_boxes)) * float(np.prod(map_boxes[0, 2:] - map_boxes[0, :2]))
            true_count += count
    if predicted_count:
        for parameter in detector.density_head.parameters():
            parameter.mul_(true_count / predicted_count)
