"""Input past the stated limits, at its real size, given to a command that may use only 2 GB."""

import gzip
import struct
import subprocess
import sys
import zlib

import numpy as np
import pytest
import tifffile
import zarr

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the memory limit")

MEMORY_LIMITED_MAIN = """
import resource
resource.setrlimit(resource.RLIMIT_DATA, (2**31, 2**31))
from napari_polargc.cli import main
main()
"""


def get_error_message(*arguments):
    result = subprocess.run(
        [sys.executable, "-c", MEMORY_LIMITED_MAIN, *arguments], capture_output=True, text=True, check=False
    )
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr[-500:]
    return result.stderr


def write_png_header(path, side_px):
    header = b"IHDR" + struct.pack(">IIBBBBB", side_px, side_px, 8, 2, 0, 0, 0)
    path.write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\x0d" + header + struct.pack(">II", zlib.crc32(header), 9) + b"IDAT")


def write_tiff_with_tags(path, **tags):
    tifffile.imwrite(path, np.zeros((64, 64, 3), np.uint8), compression="zlib", metadata=None, bigtiff=True)
    with tifffile.TiffFile(path, mode="r+") as tiff:
        for name, value in tags.items():
            tiff.pages[0].tags[name].overwrite(value, dtype="I")


def write_single_chunk_zarr(path, side_px):
    level = {"path": "0", "coordinateTransformations": [{"type": "scale", "scale": [1, 1, 1]}]}
    image = {"axes": [{"name": name} for name in "cyx"], "datasets": [level]}
    group = zarr.create_group(path, attributes={"ome": {"version": "0.5", "multiscales": [image]}})
    group.create_array("0", shape=(3, side_px, side_px), chunks=(3, side_px, side_px), dtype="uint8")


OVERSIZED_SLIDES = {
    "large.png": (lambda path: write_png_header(path, 13_000), "150,000,000 px"),
    "huge.png": (lambda path: write_png_header(path, 100_000), "150,000,000 px"),
    "wide.tif": (lambda path: write_tiff_with_tags(path, ImageWidth=2_000_001), "limit of 2,000,000"),
    "strip.tif": (
        lambda path: write_tiff_with_tags(path, ImageWidth=10**5, ImageLength=10**5, RowsPerStrip=10**5),
        "one tile or strip",
    ),
    "chunk.zarr": (lambda path: write_single_chunk_zarr(path, 100_000), "one tile or strip"),
}
POINT_JSON = '{"type":"Point","coordinates":[50,50]},'
OVERSIZED_LABEL_FILES = {
    "large.csv": (lambda: "x,y\n" + " " * 100 * 2**20, "100 MB"),
    "rows.csv": (lambda: "x,y\n" + "5,5\n" * 25_000_000, "200,000 labels"),
    "columns.csv": (lambda: "x,y" + ",ab" * 30_000_000, "columns"),
    "labels.geojson": (lambda: "[" + POINT_JSON * 200_001 + "0]", "200,000 labels"),
    "objects.json": (lambda: "[" + '{"a":"bc"},' * 9_000_000 + "0]", "values"),
    "strings.json": (lambda: "[" + '"é1",' * 14_900_000 + "0]", "not valid GeoJSON"),  # Needs the most memory.
    "nested.json": (lambda: "[" * 1_000_000, "nested too deeply"),
    "tags.xml": (lambda: "<a>" * 30_000_000, "XML tags"),
}


@pytest.mark.parametrize("name", OVERSIZED_SLIDES)
def test_oversized_slide_is_refused(tmp_path, name):
    write_slide, expected_message = OVERSIZED_SLIDES[name]
    write_slide(tmp_path / name)
    assert expected_message in get_error_message("screen", tmp_path / name, "--mpp", "0.5")


@pytest.mark.parametrize("name", OVERSIZED_LABEL_FILES)
def test_oversized_label_file_is_refused(slide_path, tmp_path, name):
    build_text, expected_message = OVERSIZED_LABEL_FILES[name]
    (tmp_path / name).write_text(build_text(), encoding="utf-8")
    assert expected_message in get_error_message("labels", "import", slide_path, tmp_path / name)
    (tmp_path / name).unlink()


def test_compressed_label_file_is_refused_before_it_is_inflated(slide_path, tmp_path):
    (path := tmp_path / "3-gb.geojson.gz").write_bytes(gzip.compress(b" " * 10**7) * 300)
    assert "100 MB" in get_error_message("labels", "import", slide_path, path)
