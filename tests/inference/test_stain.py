import numpy as np

from napari_polargc import screen
from napari_polargc.inference.stain import compute_stain_reference, count_colors
from napari_polargc.samples import draw_lavage_sample
from tests.support import write_tiff


def draw_patch(color, white=(240, 240, 240)):
    pixels = np.full((100, 100, 3), 1.0)
    pixels[:40] = color
    return (pixels * white).round().astype(np.uint8)


def test_colors_are_relative_to_the_images_white():
    blue, green = (0.3, 0.48, 0.73), (0.3, 0.73, 0.48)
    reference = compute_stain_reference([draw_patch(blue)])
    assert count_colors(draw_patch(blue, white=(180, 200, 250)), reference) == (1000, 0)
    assert count_colors(draw_patch(green), reference) == (1000, 1000)
    assert count_colors(draw_patch((0.9, 0.8, 0.9)), reference) == (0, 0)
    assert compute_stain_reference([draw_patch(1)]) is None


def test_hemosiderin_model_scores_only_its_own_stain(tmp_path, pap_sample):
    lavage_path = write_tiff(tmp_path / "lavage.tif", draw_lavage_sample(1, (500, 500))[0])
    pap_path = write_tiff(tmp_path / "pap.tif", pap_sample[0][:1000, :1000])
    lavage, pap = (screen(path, model="hemosiderin") for path in (lavage_path, pap_path))
    assert lavage.to_dict()["stain_warning"] is None
    assert 0 < lavage.to_dict()["hemosiderin_score"] < 400
    assert "unlike the training data" in pap.to_dict()["stain_warning"]
    assert (pap.to_dict()["hemosiderin_score"], pap.to_dict()["score_interval"]) == (None, None)
    assert not any("Score" in line or "threshold" in line for line in pap.summary.lines)


def test_hemosiderin_model_gives_no_score_for_a_real_pap_slide(data_directory):
    path, region = data_directory / "cervical/whole/cervical-left.svs", (9000, 11000, 9100, 11100)
    result = screen(path, model="hemosiderin", region=region)
    assert result.stain_warning
    assert result.to_dict()["hemosiderin_score"] is None
