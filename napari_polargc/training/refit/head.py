"""A linear correction of a frozen classification head, fitted to partial labels.

Output 0 is background, and the classes follow. The corrected logits are linear in the old logits and in the features,
so the correction can be folded into the head's weights.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from napari_polargc.geometry import Array

MIN_PROBABILITY = 1e-30
SHRINKAGE = 4.0
"""Added to the eigenvalues of the standardized features' covariance, whose mean is 1."""
MIN_RELATIVE_STD = 0.05
BIAS_FEATURE = 0.15
"""The constant feature that carries the bias; whitened feature vectors have a mean squared norm of 1."""
MAX_ITERATION_COUNT = 200


@dataclass(frozen=True)
class HeadCorrection:
    """`logits = log(old probabilities) @ mixing + features @ weight + bias`."""

    mixing: Array
    """`(old outputs, new outputs)`. Each column sums to 1, so logits and log probabilities give the same softmax."""
    weight: Array
    """`(features, new outputs)`."""
    bias: Array


@dataclass(frozen=True)
class Whitener:
    """Decorrelates features, so that the fit avoids directions in which ordinary cells vary."""

    mean: Array
    matrix: Array
    """`(features, features)`."""

    @classmethod
    def from_features(cls, features: Array) -> Whitener:
        """Estimate the shrunk covariance of `features`, `(n, features)`. No labels are involved."""
        mean, std = features.mean(0), features.std(0)
        std = np.maximum(std, MIN_RELATIVE_STD * std.mean() + 1e-12)
        _, singular_values, axes = np.linalg.svd((features - mean) / std, full_matrices=False)
        gains = np.sqrt(SHRINKAGE / (singular_values**2 / len(features) + SHRINKAGE))
        matrix = (np.eye(len(mean), dtype=features.dtype) - axes.T * (1 - gains) @ axes) / std[:, None]
        mean_squared_norm = np.square(singular_values * gains).sum() / len(features)
        return cls(mean, matrix / np.sqrt(mean_squared_norm + 1e-12))

    def transform(self, features: Array) -> Array:
        """Return `(..., features + 1)`: the whitened `features` and `BIAS_FEATURE`."""
        whitened = (features - self.mean) @ self.matrix
        return np.concatenate([whitened, np.full_like(whitened[..., :1], BIAS_FEATURE)], -1)


@dataclass(frozen=True)
class HeadPrior:
    """The head before fitting, and the ways in which the fit may change it."""

    mixing: Array
    bias: Array
    directions: Array
    """`(n, new outputs)`: each row is a change of the logits, scaled by its prior standard deviation."""

    def compute_logits(self, probabilities: Array) -> Array:
        return np.asarray(np.log(np.maximum(probabilities, MIN_PROBABILITY)) @ self.mixing + self.bias)

    def predict_log_probabilities(self, probabilities: Array, whitened: Array, coefficients: Array) -> Array:
        """Return the corrected `(..., new outputs)` for the old `probabilities` and the `whitened` features."""
        logits = self.compute_logits(probabilities) + whitened @ coefficients @ self.directions
        return np.asarray(log_softmax(logits, -1))

    def create_correction(self, whitener: Whitener, coefficients: Array) -> HeadCorrection:
        changes = coefficients @ self.directions
        weight = whitener.matrix @ changes[:-1]
        return HeadCorrection(self.mixing, weight, self.bias + BIAS_FEATURE * changes[-1] - whitener.mean @ weight)


def compute_partial_label_losses(log_probabilities: Array, is_possible: Array) -> Array:
    """Return the negative log of the total probability of the outputs for which `is_possible` is true."""
    return np.asarray(-np.logaddexp.reduce(np.where(is_possible, log_probabilities, -np.inf), -1))


def fit_coefficients(prior: HeadPrior, probabilities: Array, whitened: Array, is_possible: Array) -> Array:
    """Return the MAP coefficients `(features + 1, len(prior.directions))` under a standard normal prior.

    `probabilities` and `whitened` are `(cells, views, ...)`, and `is_possible` is `(cells, new outputs)`.
    The augmented views of a cell together count as one observation.
    """
    view_count, feature_count = whitened.shape[1:]
    shape = (feature_count, len(prior.directions))
    if not len(prior.directions):
        return np.zeros(shape)
    features, is_possible = whitened.reshape(-1, feature_count), is_possible.repeat(view_count, 0)
    prior_logits = prior.compute_logits(probabilities).reshape(len(features), -1)

    def compute_loss_and_gradient(values: Array) -> tuple[float, Array]:
        changes = features @ values.reshape(shape).astype(features.dtype)
        log_probabilities = log_softmax(prior_logits + changes @ prior.directions, -1)
        losses = compute_partial_label_losses(log_probabilities, is_possible)
        posterior = np.exp(np.where(is_possible, log_probabilities + losses[:, None], -np.inf))
        errors = (np.exp(log_probabilities) - posterior) @ prior.directions.T
        gradient = features.T @ errors.astype(features.dtype) / view_count
        return losses.sum() / view_count + values @ values / 2, gradient.ravel() + values

    options = {"maxiter": MAX_ITERATION_COUNT, "ftol": 1e-5}
    result = minimize(compute_loss_and_gradient, np.zeros(shape).ravel(), jac=True, method="L-BFGS-B", options=options)
    return np.asarray(result.x).reshape(shape)
