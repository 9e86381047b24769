import numpy as np
import pytest

from napari_polargc.errors import SlideError
from napari_polargc.samples import SAMPLE_MPP, draw_abnormal_sample, get_samples_directory, sample_slide
from napari_polargc.slides import open_slide
from napari_polargc.tasks import get_task

LONG_SIDE_RANGES_UM = {"HSIL": (14, 60), "LSIL": (35, 60), "Candida": (60, 130), "Trichomonas": (10, 25)}


def test_cervical_sample_has_every_category_at_its_physical_size():
    pixels, findings = draw_abnormal_sample(0, (1000, 900))
    task = get_task("cervical")
    category_by_class = {cell_class.name: cell_class.category for cell_class in task.classes}
    assert {category_by_class[label] for label, _ in findings} == {category.name for category in task.categories}
    for label, box in findings:
        min_um, max_um = LONG_SIDE_RANGES_UM.get(label, (15, 100))
        assert min_um <= box.long_side * SAMPLE_MPP <= max_um, label
        x0, y0, x1, y1 = box.to_pixel_bounds()
        assert np.quantile(pixels[y0:y1, x0:x1], 0.1) < 200, label


def test_default_sample_is_the_earlier_one_if_the_workspace_has_it():
    get_samples_directory().mkdir(parents=True)
    (new_path := get_samples_directory() / "synthetic-cervical.ome.tif").touch()
    assert sample_slide() == new_path
    with open_slide(earlier_path := sample_slide("glandular")) as slide:
        assert (earlier_path.name, slide.mpp) == ("synthetic-pap.ome.tif", SAMPLE_MPP)
    assert (sample_slide(), sample_slide("cervical")) == (earlier_path, new_path)


def test_unwritable_workspace_raises_slide_error(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("POLARGC_WORKSPACE", str(tmp_path / "file" / "workspace"))
    with pytest.raises(SlideError, match="cannot be written"):
        sample_slide()
