import pytest
from PIL import Image

from napari_polargc.errors import SlideError
from napari_polargc.slides import SLIDE_SUFFIXES, find_slides, is_slide, open_slide
from tests.slides.writers import PIXELS, compute_mean_error, read_slide, write_dicom
from tests.support import write_tiff


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("a.sdpc", "the .sdpc format is not supported"),
        ("a.svs.crdownload", "unfinished download"),
        ("a.mrxs.zip", "archive"),
        ("a/Slidedat.ini", "without its .mrxs file"),
        ("a.vsi", "data directory _a_ is missing"),
        ("a.dcm", "corrupt"),
    ],
)
def test_listing_includes_slides_that_cannot_be_opened(tmp_path, name, message):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).touch()
    (path,) = find_slides(tmp_path)
    with pytest.raises(SlideError, match=f"{path.name}: .*{message}"):
        open_slide(path)


def test_listing_omits_companion_files(tmp_path):
    for directory in ("a", "_b_/stack1", "notes"):
        (tmp_path / directory).mkdir(parents=True)
    companions = (
        "a/Slidedat.ini",
        "_b_/stack1/frame_t.ets",
        "c_macro.jpg",
        "._d.svs",
        "d.ndpi.ndpa",
        "README",
        "x.zip",
    )
    slide_names = ["a.mrxs", "B.vsi", "c.vms", "d.ndpi"]
    for name in (*companions, *slide_names):
        (tmp_path / name).touch()
    write_tiff(tmp_path / "raw.dng", PIXELS)
    assert [path.name for path in find_slides(tmp_path)] == slide_names


def test_format_is_detected_without_a_usable_extension(tmp_path):
    write_tiff(tmp_path / "case 1.2 left", PIXELS)
    write_dicom(tmp_path / "1.2.840.5")
    for name in ("photo", "misnamed.tif"):
        Image.fromarray(PIXELS).save(tmp_path / name, "PNG")
    paths = find_slides(tmp_path)
    assert [is_slide(path) and compute_mean_error(read_slide(path), PIXELS) < 2 for path in paths] == [True] * 4
    assert not is_slide(tmp_path)


def test_directory_without_slides_is_an_error(tmp_path):
    with pytest.raises(SlideError, match="contains no slide"):
        find_slides(tmp_path)


@pytest.mark.parametrize("content", [b"", b"II*\x00\x08\x00\x00\x00\xff", b"{}", bytes(128) + b"DICM\x02\x00"])
def test_invalid_files_give_one_line_that_names_them(tmp_path, content):
    for suffix in (*SLIDE_SUFFIXES, ".docx"):
        (path := tmp_path / f"bad{suffix}").write_bytes(content)
        with pytest.raises(SlideError, match=rf"bad{suffix}: .*\Z"):
            open_slide(path)
