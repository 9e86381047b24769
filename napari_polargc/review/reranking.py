"""Reranking from verdicts, on the stored embeddings. The model's own scores are never changed."""

from __future__ import annotations

import numpy as np

from napari_polargc.detections import Detections
from napari_polargc.errors import PolarError
from napari_polargc.geometry import Array

KERNEL_VARIANCE = 10.0
"""The prior variance of the correction to a cell's logit."""
KERNEL_LENGTH_SCALE = 0.7
"""The cosine distance over which cells are correlated."""
NEWTON_STEP_COUNT = 6
MIN_CURVATURE = 0.05
"""Damps the Newton step."""
MAX_VERDICT_COUNT = 500
SCORE_RANGE = (0.01, 0.99)
STATISTICS_SAMPLE_SIZE = 5000
MIN_STD = 1e-3
MIN_NORM = 1e-6
BLOCK_ROW_COUNT = 2000
INFORMATION_POOL_SIZE = 1000
INFORMATION_BATCH_SIZE = 40


def normalize_embeddings(detections: Detections) -> Array:
    """Return `(n, d)` embeddings, standardized over the slide to remove its stain, and of length 1."""
    if not detections.embedding.size:
        raise PolarError("This model stores no embeddings, so it cannot find similar cells. Use another model.")
    features = detections.embedding.astype(np.float32)
    sample = features[:: max(1, len(features) // STATISTICS_SAMPLE_SIZE)]
    features -= sample.mean(0)
    features /= sample.std(0) + MIN_STD
    features /= np.sqrt(np.einsum("ij,ij->i", features, features))[:, None] + MIN_NORM
    return features


def compute_similarity(detections: Detections, detection_index: int) -> Array:
    """Return each detection's cosine similarity to the one at `detection_index`."""
    embeddings = normalize_embeddings(detections)
    return np.asarray(embeddings @ embeddings[detection_index])


def compute_reranked_logits(detections: Detections, scores: Array, positive_rows: Array, negative_rows: Array) -> Array:
    """Return the logits of `scores`, `(n,)`, corrected by kernel logistic regression on the judged rows."""
    return _fit_logits(normalize_embeddings(detections), scores, positive_rows, negative_rows)[0]


def compute_information_scores(
    detections: Detections, scores: Array, positive_rows: Array, negative_rows: Array
) -> Array:
    """Return `(n,)` values that are highest for the rows whose verdicts would change the fit the most.

    Those have an uncertain class and are unlike any judged row. The top rows are also unlike each other.
    """
    from scipy.special import expit

    embeddings = normalize_embeddings(detections)
    logits, judged_rows = _fit_logits(embeddings, scores, positive_rows, negative_rows)
    curvature = expit(logits) * expit(-logits)
    values = curvature.copy()
    values[positive_rows] = values[negative_rows] = 0
    pool = np.argsort(-values, kind="stable")[:INFORMATION_POOL_SIZE]
    rows = np.concatenate([pool, judged_rows])
    kernel = _compute_kernel(embeddings[rows], embeddings[rows])
    candidates, judged = slice(len(pool)), slice(len(pool), None)
    noisy_gram_matrix = kernel[judged, judged] + np.diag(1 / curvature[judged_rows].clip(MIN_CURVATURE))
    covariance = kernel[candidates, candidates] - kernel[candidates, judged] @ np.linalg.solve(
        noisy_gram_matrix, kernel[judged, candidates]
    )
    weights = values[pool]
    for rank in range(min(INFORMATION_BATCH_SIZE, int(np.count_nonzero(weights)))):
        best = int(np.argmax(weights * covariance.diagonal()))
        covariance -= np.outer(covariance[best], covariance[best]) / (covariance[best, best] + 1 / weights[best])
        values[pool[best]], weights[best] = INFORMATION_BATCH_SIZE - rank, 0
    return np.asarray(values)


def _fit_logits(embeddings: Array, scores: Array, positive_rows: Array, negative_rows: Array) -> tuple[Array, Array]:
    """Return the corrected logit of each row, and the judged rows that were fitted."""
    from scipy.special import expit, logit

    prior = logit(scores.clip(*SCORE_RANGE))
    positive_rows, negative_rows = (
        rows[np.argsort(-prior[rows])[: MAX_VERDICT_COUNT // 2]] for rows in (positive_rows, negative_rows)
    )
    judged_rows = np.concatenate([positive_rows, negative_rows])
    targets, weights = np.arange(len(judged_rows)) < len(positive_rows), np.zeros(len(judged_rows))
    gram_matrix = _compute_kernel(embeddings[judged_rows], embeddings[judged_rows])
    for _ in range(NEWTON_STEP_COUNT):
        correction = gram_matrix @ weights
        probabilities = expit(prior[judged_rows] + correction)
        curvature = (probabilities * (1 - probabilities)).clip(MIN_CURVATURE)
        hessian = np.eye(len(judged_rows)) + curvature[:, None] * gram_matrix
        weights = np.linalg.solve(hessian, curvature * correction + targets - probabilities)
    blocks = np.array_split(embeddings, 1 + len(embeddings) // BLOCK_ROW_COUNT)
    corrections = [_compute_kernel(block, embeddings[judged_rows]) @ weights.astype(np.float32) for block in blocks]
    return prior + np.concatenate(corrections), judged_rows


def _compute_kernel(embeddings: Array, other_embeddings: Array) -> Array:
    # The constant term absorbs a bias that the model has on the whole slide.
    return np.asarray(KERNEL_VARIANCE * np.exp((embeddings @ other_embeddings.T - 1) / KERNEL_LENGTH_SCALE) + 1)
