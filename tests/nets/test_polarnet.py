import itertools
import math

import numpy as np
import pytest
import torch

from napari_polargc.detections import polarity_columns
from napari_polargc.nets.polarnet import NEIGHBOR_OFFSETS, PolarNet, polarity_fields, pool


@torch.no_grad()
def test_polarnet_matches_a_loop_over_the_equations():
    torch.manual_seed(0)
    module, features = PolarNet(6, 4), 3 * torch.randn(1, 6, 4, 5)
    output, attention = module(features)
    query, key, value = (conv(features)[0] for conv in (module.query, module.key, module.value))
    for y, x in itertools.product(range(4), range(5)):
        neighbors = [(min(max(y + dy, 0), 3), min(max(x + dx, 0), 4)) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
        logits = [float(query[:, y, x] @ key[:, row, column]) for row, column in neighbors]
        logits[4] += 6
        scores = [math.exp(logit) / sum(map(math.exp, logits)) for logit in logits]
        terms = [score * value[:, row, column] for score, (row, column) in zip(scores, neighbors, strict=True)]
        total = features[0, :, y, x] + sum(terms)
        expected = (total - total.mean()) / (total.var(correction=0) + 1e-5).sqrt()
        assert attention[0, :, y, x].tolist() == pytest.approx(scores, abs=1e-5)
        assert torch.allclose(output[0, :, y, x], expected, atol=1e-4)


def test_constant_feature_map_is_not_polar():
    _, attention = PolarNet(8)(torch.randn(1, 8, 1, 1).expand(1, 8, 6, 6))
    assert polarity_fields(attention)[0, 0].max() < 0.03


@pytest.mark.parametrize(
    ("offset", "expected_angle_deg"), [((1, 0), 0), ((1, 1), 45), ((0, 1), 90), ((-1, 0), 180), ((0, -1), 270)]
)
def test_opposite_vectors_keep_their_axis_and_the_majority_sets_the_sign(offset, expected_angle_deg):
    attention = torch.zeros(1, 9, 3, 3)
    attention[0, NEIGHBOR_OFFSETS.index(offset), :2] = 1
    attention[0, NEIGHBOR_OFFSETS.index((-offset[0], -offset[1])), 2] = 1
    columns = polarity_columns(pool(polarity_fields(attention)[0], np.array([[0, 0, 3, 3]])).numpy())
    values = [columns[name][0] for name in ("angle_deg", "strength", "p_polar")]
    assert values == pytest.approx([expected_angle_deg, 1, 1], abs=1e-3)
