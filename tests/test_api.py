import shutil

import pytest

import napari_polargc
from napari_polargc import PolarError, Session, screen, screen_all
from tests.inference import fake_model
from tests.inference.fake_model import Disc, write_disc_slide


@pytest.fixture(autouse=True)
def model_directory(monkeypatch, workspace_directory):
    return fake_model.install_fake_model(monkeypatch, workspace_directory)


def write_slide(path, score, size_px=(150, 150), mpp=1.0):
    return write_disc_slide(path, [Disc(60, 60, "glandular", 0.5, score)], size_px, mpp=mpp)


def test_every_public_name_resolves():
    assert all(getattr(napari_polargc, name).__name__ == name for name in napari_polargc.__all__)


def test_small_and_large_slides_are_yielded_in_order_with_closed_cases(tmp_path):
    sizes_px = [(150, 150), (150, 150), (600, 400), (150, 150), (150, 150), (150, 150)]
    paths = [write_slide(tmp_path / f"{index}.tif", index / 10 + 0.2, size) for index, size in enumerate(sizes_px)]
    paths.insert(1, shutil.copy(paths[0], tmp_path / "copy.tif"))
    paths.insert(5, tmp_path / "absent.tif")
    fractions, scores = {}, {}
    for path, result in screen_all(paths, model="fake", progress=fractions.__setitem__):
        scores[path] = None if isinstance(result, PolarError) else result.detections.p_obj.round(3).item()
        with Session(paths[-1]), Session(paths[0]) as session:
            assert len(session.cells.detections) == 1
    assert list(scores) == paths
    assert list(scores.values()) == pytest.approx([0.2, 0.2, 0.3, 0.4, 0.5, None, 0.6, 0.7])
    assert fractions == {path: 1 for path in paths if path.exists()}


def test_mpp_overrides_one_slide_but_among_several_only_fills_in(tmp_path):
    paths = [write_slide(tmp_path / "stated.tif", 0.9), write_slide(tmp_path / "unstated.tif", 0.8, mpp=None)]
    assert [result.mpp for _, result in screen_all(paths, model="fake", mpp=0.9)] == [1, 0.9]
    assert [screen(path, model="fake").mpp for path in paths] == [1, 0.9]
    ((_, result),) = screen_all(paths[:1], model="fake", mpp=0.9)
    assert (result.mpp, result.contradicts_file_scale) == (0.9, True)
