import numpy as np
import pytest
from PIL import Image

from napari_polargc import Box, open_slide
from napari_polargc.evaluation.composed_slides import compose_accuracy_slide, compose_smear_slide
from napari_polargc.evaluation.svs_writer import BACKGROUND_RGB, make_disc_mask, write_repeated_svs
from tests.support import make_texture


@pytest.fixture
def cervical_directory(tmp_path):
    """One field at 1 µm/px with a dark nucleus, an elongated masked cell, and a square crop."""
    field = np.full((300, 400, 3), 240, np.uint8)
    field[98:103, 198:203] = 0
    Image.fromarray(field).save(tmp_path / "field.png")
    masked_cell = np.full((20, 70, 4), 60, np.uint8)
    masked_cell[..., 3] = 0
    masked_cell[5:15, 5:65, 3] = 255
    Image.fromarray(masked_cell).save(tmp_path / "columnar.png")
    Image.new("RGB", (30, 30), (60, 60, 60)).save(tmp_path / "round.png")
    tables = {
        "fields.csv": "file,mpp,split\nfield.png,1,val\nmissing.png,1,train",
        "smears.csv": "file,mpp,split",
        "nuclei.csv": "file,x,y,label,split\nfield.png,200.5,100.5,HSIL,val",
        "cells.csv": "file,mpp,split,glandular,label,source\ncolumnar.png,0.5,val,1,a,s\nround.png,1,val,0,b,s",
    }
    for name, text in tables.items():
        (tmp_path / name).write_text(text)
    return tmp_path


def test_ground_truth_describes_pasted_pixels(cervical_directory):
    image, (round_cell, columnar_cell) = compose_accuracy_slide(cervical_directory)
    assert (round_cell.box.width, round_cell.glandular, round_cell.axis_deg) == (60, False, None)
    assert np.asarray(image.crop(round_cell.box))[10:-10, 10:-10].max() < 80
    y, x = np.nonzero(np.asarray(image.crop(columnar_cell.box))[..., 0] < 150)
    axis_x, axis_y = np.cos(np.radians(columnar_cell.axis_deg)), np.sin(np.radians(columnar_cell.axis_deg))
    assert [np.ptp(x * axis_x + y * axis_y), np.ptp(y * axis_x - x * axis_y)] == pytest.approx([60, 10], abs=4)


def test_smear_nuclei_follow_resampled_fields(cervical_directory):
    image, (nucleus,) = compose_smear_slide(cervical_directory)
    y, x = np.nonzero(np.asarray(image)[..., 0] < 120)
    assert (x.mean() + 0.5, y.mean() + 0.5) == pytest.approx(nucleus.point, abs=0.5)


def test_repeated_slide_fills_only_the_disc(tmp_path):
    block = make_texture(1024, 1024)
    write_repeated_svs(tmp_path / "disc.svs", Image.fromarray(block), make_disc_mask(2.048, 0.5), 0.5)
    with open_slide(tmp_path / "disc.svs") as slide:
        assert (slide.mpp, [level.width for level in slide.levels]) == (0.5, [4096, 1024, 256, 64])
        for side_px in (1024, 256, 64):
            expected = np.asarray(Image.fromarray(block).reduce(1024 // side_px), int)
            assert np.abs(slide.read(Box(2048, 1024, 3072, 2048), (side_px, side_px)) - expected).mean() < 15
            assert slide.read(Box(0, 0, 512, 512), (side_px // 2,) * 2).mean((0, 1)) == pytest.approx(
                BACKGROUND_RGB, abs=1
            )
