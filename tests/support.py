"""Builders that several test modules share."""

import contextlib
import io
import subprocess
import sys
import time
from pathlib import Path
from unittest import mock

import numpy as np
import tifffile


def run_cli(*arguments, check=True, **subprocess_options):
    """Run `polargc` in a subprocess."""
    command = [sys.executable, "-m", "napari_polargc.cli", *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, text=True, **subprocess_options)
    assert "Traceback" not in result.stderr, result.stderr
    assert result.returncode == 0 or not check, result.stderr
    return result


def invoke_cli(*arguments, check=True):
    """Run `polargc` in this process, which saves the start-up time of `run_cli`, and return the same result type."""
    from napari_polargc.cli import main

    command, return_code = ["polargc", *map(str, arguments)], 0
    stdout, stderr = (io.TextIOWrapper(io.BytesIO(), "utf-8", newline="\n", write_through=True) for _ in range(2))
    with mock.patch("sys.argv", command), contextlib.redirect_stdout(stdout), contextlib.redirect_stderr(stderr):
        try:
            main()
        except SystemExit as error:
            return_code = error.code or 0
    outputs = (stream.buffer.getvalue().decode() for stream in (stdout, stderr))
    result = subprocess.CompletedProcess(command, return_code, *outputs)
    assert result.returncode == 0 or not check, result.stderr
    return result


def write_tiff(path, pixels, mpp=0.5, **options):
    """Write a lossless tiled TIFF; `options` override the arguments of `tifffile.imwrite`."""
    scale = {"resolution": 1e4 / np.broadcast_to(mpp, 2), "resolutionunit": "CENTIMETER"} if mpp else {}
    tifffile.imwrite(path, pixels, **{"tile": (128, 128), "photometric": "rgb", "metadata": None, **scale} | options)
    return Path(path)


def make_texture(height=300, width=400, seed=0):
    """Return a bright, smooth RGB image whose values depend on both position and channel."""
    y, x = np.mgrid[:height, :width]
    channels = [np.sin(x / 23 + seed), np.sin(y / 17 + 2 * seed), np.sin((x + y) / 41)]
    return (180 + 60 * np.stack(channels, -1)).astype(np.uint8)


def make_detection_grid(count, step_px=60, column_count=20, seed=0):
    """Return detections in row-major order, with descending `p_obj` and ascending `p_polar`."""
    from napari_polargc.detections import Detections
    from napari_polargc.geometry import make_boxes

    indices = np.arange(count)
    centers = (np.stack([indices % column_count, indices // column_count], 1) + 0.5) * step_px
    return Detections.from_columns(
        make_boxes(centers, np.full((count, 2), step_px / 2)),
        p_obj=np.linspace(0.99, 0.1, count),
        p_polar=np.linspace(0.2, 0.6, count),
        angle_deg=35,
        strength=0.5,
        embedding=np.random.default_rng(seed).normal(size=(count, 8)),
    )


def store_detections(session, detections, tiles=None):
    """Store `detections` as the result of a scan of the tile indices `tiles`; by default, of all tiles."""
    from napari_polargc.detections import TileState, TileUpdate

    session.prepare_scan()
    first_tile, *other_tiles = session.results.grid.get_tile_indices() if tiles is None else tiles
    updates = [TileUpdate(tile_index, TileState(), detections[:0], 1.0) for tile_index in other_tiles]
    session.add_tile_updates([TileUpdate(first_tile, TileState(), detections, 1.0), *updates])


def wait_until(condition, timeout_s=60):
    deadline = time.monotonic() + timeout_s
    while not condition():
        assert time.monotonic() < deadline, f"the condition is still false after {timeout_s} s"
        time.sleep(0.02)


def corrupt_tile(path, tile_index):
    """Overwrite the middle third of a level-0 tile with JPEG end-of-image markers."""
    with tifffile.TiffFile(path) as tiff:
        offset, byte_count = tiff.pages[0].dataoffsets[tile_index], tiff.pages[0].databytecounts[tile_index]
    with path.open("r+b") as file:
        file.seek(offset + byte_count // 3)
        file.write(b"\xff\xd9" * (byte_count // 6))
