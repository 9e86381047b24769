"""Distillation targets: a pretrained transformer's features of each cutout, and cross-validated soft labels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np
import torch
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.preprocessing import scale
from sklearn.svm import SVC

from napari_polargc.geometry import Array, Pixels
from napari_polargc.model_card import CropConfig
from napari_polargc.nets.feature_extractor import FeatureExtractor
from napari_polargc.nets.refiner import TEACHER_FEATURE_COUNT
from napari_polargc.nets.targets import NEGATIVE_LABEL
from napari_polargc.training.cutouts import Cutout

SIDE_PX = 112
BATCH_SIZE = 32
FOLD_COUNT = 10
SVM_C = 3
BLOCK_INDEX = 8
"""The last blocks of a vision transformer separate cell types less well than this one."""


def add_teacher_targets(cutouts: Sequence[Cutout], teacher_name: str, crop_config: CropConfig) -> list[Cutout]:
    """Return `cutouts` with `teacher_features` and `teacher_probability`. Downloads the timm model `teacher_name`."""
    images = np.stack([_center_on_white(cutout, crop_config) for cutout in cutouts])
    features = scale(_extract_features(images, FeatureExtractor(teacher_name, SIDE_PX, [BLOCK_INDEX]).eval()))
    components = PCA(min(TEACHER_FEATURE_COUNT, *features.shape), random_state=0).fit_transform(features)
    components = np.pad(components, ((0, 0), (0, TEACHER_FEATURE_COUNT - components.shape[1])))
    is_positive = np.array([cutout.target.label != NEGATIVE_LABEL for cutout in cutouts])
    rows = zip(cutouts, components, _predict_out_of_fold(features, is_positive), strict=True)
    return [
        replace(cutout, target=replace(cutout.target, teacher_features=row, teacher_probability=probability))
        for cutout, row, probability in rows
    ]


def _predict_out_of_fold(features: Array, is_positive: Array) -> list[float | None]:
    """Return each cell's probability under a classifier of the other folds, which softens atypical labels."""
    if min(is_positive.sum(), (~is_positive).sum()) < FOLD_COUNT:
        return [None] * len(is_positive)
    folds = StratifiedKFold(FOLD_COUNT, shuffle=True, random_state=0)
    margins = cross_val_predict(SVC(C=SVM_C), features, is_positive, cv=folds, method="decision_function")[:, None]
    return list(LogisticRegression(class_weight="balanced").fit(margins, is_positive).predict_proba(margins)[:, 1])


@torch.no_grad()
def _extract_features(images: Pixels, teacher: FeatureExtractor) -> Array:
    """Return the mean patch token of each of `images`, averaged over two orientations."""
    pixels, token_count = torch.tensor(images), teacher.grid_size**2
    mean_pooling = torch.full((1, 1, token_count), 1 / token_count)
    features = [
        torch.cat([teacher(batch, mean_pooling)["features"] for batch in oriented.split(BATCH_SIZE)])
        for oriented in (pixels, pixels.rot90(1, (1, 2)))
    ]
    _class_tokens, patch_tokens = torch.stack(features).mean(0).chunk(2, 1)
    return patch_tokens.double().numpy()


def _center_on_white(cutout: Cutout, crop_config: CropConfig) -> Pixels:
    shape = cutout.transmittance.shape[:2]
    side_px = int(np.ceil(crop_config.compute_window_um(max(shape) * cutout.mpp) / cutout.mpp))
    padding = [((side_px - length) // 2, (side_px - length + 1) // 2) for length in shape]
    square = np.pad(cutout.transmittance, [*padding, (0, 0)], constant_values=255)
    interpolation = cv2.INTER_AREA if side_px > SIDE_PX else cv2.INTER_CUBIC
    return cv2.resize(square, (SIDE_PX, SIDE_PX), interpolation=interpolation)
