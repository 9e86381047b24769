"""Shared fixtures. They import the package on use, so collecting one test file loads only what that file needs."""

import json
import zlib
from pathlib import Path

import numpy as np
import pytest
from hypothesis import HealthCheck, settings

from tests.support import make_detection_grid, make_texture, store_detections, write_tiff

TESTS_DIRECTORY = Path(__file__).parent
SHARED_DIRECTORY = TESTS_DIRECTORY.parents[1] / "shared"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def isolate_environment(tmp_path_factory):
    """Keep session- and module-scoped fixtures, which run before `workspace_directory`, out of the user's workspace."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setenv("POLARGC_WORKSPACE", str(tmp_path_factory.mktemp("workspace")))
        monkeypatch.setenv("POLARGC_CACHE", str(tmp_path_factory.mktemp("cache")))
        monkeypatch.setenv("POLARGC_REVIEWER", "first")
        yield


@pytest.fixture(autouse=True)
def workspace_directory(tmp_path, monkeypatch):
    monkeypatch.setenv("POLARGC_WORKSPACE", str(tmp_path / "workspace"))
    return tmp_path / "workspace"


def require_shared_directory(name):
    if not (SHARED_DIRECTORY / name).is_dir():
        pytest.skip(f"../shared/{name} does not exist")
    return SHARED_DIRECTORY / name


@pytest.fixture(scope="session")
def data_directory():
    """The public data sets that `docs/data.md` lists."""
    return require_shared_directory("data")


@pytest.fixture(scope="session")
def faults_directory():
    """Synthetic slides and annotation files with the layouts of other tools."""
    return require_shared_directory("faults")


@pytest.fixture(scope="session")
def reference_state_dict(data_directory):
    """A state dict with the tensors of the PolarNet authors' checkpoint and random values."""
    import torch

    def sample_tensor(name, shape, dtype, mean, std):
        values = np.random.RandomState(zlib.crc32(name.encode())).standard_normal(shape) * std + mean
        return torch.from_numpy(np.asarray(values).astype(dtype))

    specifications = json.loads((data_directory / "authors_checkpoint/tensors.json").read_text())
    return {name: sample_tensor(name, **specification) for name, specification in specifications.items()}


@pytest.fixture(scope="session")
def pap_sample():
    """The pixels of a synthetic cervical slide, and the boxes of its glandular cells."""
    from napari_polargc.samples import draw_cervical_sample

    return draw_cervical_sample(1, (1400, 700))


@pytest.fixture(scope="session")
def pap_slide_path(tmp_path_factory, pap_sample):
    """`pap_sample` as a pyramid, which covers two detector tiles."""
    from napari_polargc.samples import write_pyramid

    path = tmp_path_factory.mktemp("pap") / "pap.ome.tif"
    write_pyramid(path, pap_sample[0], 0.5)
    return path


@pytest.fixture
def slide_path(tmp_path):
    return write_tiff(tmp_path / "slide.tif", make_texture(600, 2600))


@pytest.fixture
def session(slide_path):
    """A session with 100 detections."""
    from napari_polargc.review.session import Session

    with Session(slide_path) as session:
        store_detections(session, make_detection_grid(100))
        yield session


def pytest_collection_modifyitems(items):
    """Run the UI tests last: importing torchvision after a viewer has opened can crash the process."""
    items.sort(key=lambda item: item.path.is_relative_to(TESTS_DIRECTORY / "ui"))
