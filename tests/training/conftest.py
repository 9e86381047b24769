from functools import partial

import pytest


@pytest.fixture
def stub_timm_download(monkeypatch):
    """Make timm return a seeded two-block transformer with random weights, so that nothing is downloaded."""
    import timm
    import torch

    create_model = partial(timm.create_model, depth=2)
    monkeypatch.setattr(
        timm, "create_model", lambda name, **options: create_model(name, **options | {"pretrained": False})
    )
    torch.manual_seed(0)
