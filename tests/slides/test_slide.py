import imagecodecs
import numpy as np
import pytest
from PIL import Image, ImageCms

from napari_polargc import dask_levels, open_slide, zarr_levels
from napari_polargc.errors import MissingScaleError, SlideError
from napari_polargc.slides import tiff_level
from napari_polargc.slides.pyramid import build_lazy_levels
from tests.slides.writers import OTHER_PIXELS, PIXELS, compute_mean_error, read_extent, read_slide, write_svs
from tests.support import make_texture, write_tiff


def test_set_mpp_keeps_the_stated_scale(slide_path):
    with open_slide(slide_path) as slide:
        slide.set_mpp(0.502)
        assert (slide.describe_scale(), slide.contradicts_stated_scale) == ("0.502 µm/px, set by the user.", False)
        slide.set_mpp(0.25)
        assert slide.describe_scale() == "0.25 µm/px, set by the user; the file states 0.5 µm/px."
        assert (slide.mpp_xy, slide.stated_mpp_xy) == ((0.25, 0.25), (0.5, 0.5))
        with pytest.raises(MissingScaleError, match="got nan"):
            slide.set_mpp(float("nan"))


@pytest.mark.parametrize("suffix", [".tif", ".png"])
def test_transparency_is_composited_on_white(tmp_path, suffix):
    rgba = np.dstack([PIXELS, np.full(PIXELS.shape[:2], 255, np.uint8)])
    rgba[:100] = 0
    Image.fromarray(rgba).save(path := tmp_path / f"a{suffix}")
    pixels = read_slide(path)
    assert (pixels[:100] == 255).all()
    assert np.array_equal(pixels[100:], PIXELS[100:])


def test_icc_profile_changes_the_display_but_not_what_is_screened(tmp_path):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    with open_slide(write_tiff(tmp_path / "a.tif", PIXELS, iccprofile=swapped)) as slide:
        assert np.array_equal(read_extent(slide), PIXELS)
        assert compute_mean_error(np.asarray(build_lazy_levels(slide)[0]), PIXELS[..., ::-1]) < 1


def test_overview_of_a_gigapixel_file_without_levels_decodes_a_sample(tmp_path, monkeypatch):
    tile = imagecodecs.jpeg8_encode(np.full((256, 256, 3), 200, np.uint8), subsampling="420")
    options = {"shape": (40960, 40960, 3), "dtype": "uint8", "tile": (256, 256), "compression": "jpeg"}
    path = write_tiff(tmp_path / "a.tif", iter([tile] * 160**2), **options)
    calls, decode_jpeg = [], tiff_level.decode_jpeg
    monkeypatch.setattr(tiff_level, "decode_jpeg", lambda *arguments: calls.append(1) or decode_jpeg(*arguments))
    with open_slide(path) as slide:
        levels = build_lazy_levels(slide)
        assert (np.asarray(levels[-1]) == 200).all()
        assert 0 < len(calls) < 160**2 / 10
        with pytest.raises(SlideError, match="exceeds the limit"):
            np.asarray(levels[0])


def test_lazy_zarr_and_dask_pyramids_agree(tmp_path):
    pixels = make_texture(1100, 1300)
    with open_slide(write_tiff(tmp_path / "a.tif", pixels)) as slide:
        for levels in (build_lazy_levels(slide), zarr_levels(slide), dask_levels(slide)):
            assert [level.shape for level in levels] == [(1100, 1300, 3), (550, 650, 3), (275, 325, 3)]
            assert np.array_equal(np.asarray(levels[0][1000:, 1000:1250]), pixels[1000:, 1000:1250])


def test_pyramid_of_a_z_stack_has_a_plane_axis(tmp_path):
    with open_slide(write_svs(tmp_path / "z.svs", [PIXELS, PIXELS, OTHER_PIXELS])) as slide:
        assert compute_mean_error(np.asarray(build_lazy_levels(slide)[0][2, 10:50]), OTHER_PIXELS[10:50]) < 2
