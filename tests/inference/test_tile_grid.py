import pytest
from hypothesis import given
from hypothesis import strategies as st

from napari_polargc.geometry import Box
from napari_polargc.inference.tile_grid import TileGrid
from napari_polargc.model_card import DetectorConfig


@given(st.floats(1, 15_000), st.floats(1, 15_000), st.floats(0.5, 5), st.floats(0, 999))
def test_valid_regions_partition_the_slide_and_lie_in_their_windows(width, height, downsample, origin):
    grid = TileGrid(Box(0, 0, width, height).translate_by(origin, origin), DetectorConfig(), (downsample, downsample))
    tile_indices = grid.get_tile_indices()
    regions = [grid.get_valid_region(index) for index in tile_indices]
    assert sum(region.area for region in regions) == pytest.approx(width * height)
    for index, region in zip(tile_indices, regions, strict=True):
        assert region.clip_to(grid.get_window(index)) == pytest.approx(region)
    assert grid.compute_coverage(tile_indices) == 1 > grid.compute_coverage(tile_indices[1:])


def test_scan_starts_in_the_middle_and_covers_every_tile_once():
    grid = TileGrid(Box(0, 0, 7000, 9000), DetectorConfig(), (1, 1))
    order = grid.sort_for_scan(grid.get_tile_indices())
    assert grid.get_valid_region(order[0]).clip_to(Box.from_center((3500, 4500), 2)).area
    assert sorted(order) == grid.get_tile_indices()
