"""The benchmarks' slides, each written on first use."""

from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
from PIL import Image
from pydantic import TypeAdapter

from napari_polargc import open_slide
from napari_polargc.evaluation.composed_slides import (
    BLOCK_UM,
    COMPOSED_MPP,
    Nucleus,
    PastedCell,
    compose_accuracy_slide,
    compose_smear_slide,
    crop_speed_block,
)
from napari_polargc.evaluation.svs_writer import (
    BACKGROUND_RGB,
    MASK_CELL_PX,
    make_disc_mask,
    write_repeated_svs,
    write_svs,
)
from napari_polargc.samples import draw_cervical_sample, draw_lavage_sample, write_pyramid
from napari_polargc.workspace import write_atomically

LAVAGE_MPP = 0.25
LAVAGE_DIAMETER_MM = 10
LAVAGE_BLOCK_PX = 2048
LAVAGE_GRID_SIZE = 19
LAVAGE_BLOCK_CELL_COUNT = 343
LAVAGE_CELL_PX = 84


@dataclass(frozen=True)
class LabelledSlide:
    path: Path
    ground_truth: list


@dataclass(frozen=True)
class SlideCache:
    """Composes slides from `data_directory` into `cache_directory`. With no data, speed slides are synthetic."""

    data_directory: Path | None
    cache_directory: Path

    def get_real_slide(self, name="cervical-left"):
        return self.data_directory / "cervical/whole" / f"{name}.svs"

    def get_accuracy_slide(self, seed=0, split="val"):
        """Return the crops of `split` pasted onto its fields, with a list of `PastedCell`."""

        def write(path):
            image, cells = compose_accuracy_slide(self.data_directory / "cervical", split, seed)
            write_svs(path, image, COMPOSED_MPP)
            return cells

        stem = "accuracy" if split == "val" else f"accuracy-{split}"
        return self._get_labelled_slide(f"{stem}-{seed}.svs", PastedCell, write)

    def get_smear_slide(self):
        """Return the unmodified `val` fields, with a list of `Nucleus`."""

        def write(path):
            image, nuclei = compose_smear_slide(self.data_directory / "cervical")
            write_svs(path, image, COMPOSED_MPP)
            return nuclei

        return self._get_labelled_slide("smear.svs", Nucleus, write)

    def get_repeated_slide(self, copies_per_side):
        """Return a square grid of copies of the accuracy slide with seed 0."""

        def write(path):
            image, cells = compose_accuracy_slide(self.data_directory / "cervical")
            period_px = -(-image.width // MASK_CELL_PX) * MASK_CELL_PX
            block = Image.new("RGB", (period_px, period_px), BACKGROUND_RGB)
            block.paste(image)
            mask = np.ones((copies_per_side * period_px // MASK_CELL_PX,) * 2, bool)
            write_repeated_svs(path, block, mask, COMPOSED_MPP)
            return [
                replace(cell, box=cell.box.translate_by(column * period_px, row * period_px))
                for row, column in np.ndindex(copies_per_side, copies_per_side)
                for cell in cells
            ]

        return self._get_labelled_slide(f"repeated-{copies_per_side}.svs", PastedCell, write)

    def get_variant(self, slide, name, transform, mpp=COMPOSED_MPP):
        """Return an accuracy slide after `transform`, which maps pixels to pixels at `mpp`. Boxes are only scaled."""

        def write(path):
            with open_slide(slide.path) as source:
                write_pyramid(path, transform(source.read(source.extent, (source.width, source.height))), mpp)
            scale = COMPOSED_MPP / mpp
            return [replace(cell, box=cell.box.scale_by(scale, scale)) for cell in slide.ground_truth]

        return self._get_labelled_slide(f"{slide.path.stem}-{name}.tif", PastedCell, write)

    def get_speed_slide(self, diameter_mm=20, mpp=0.25):
        """Return the path of a disc that repeats one 2 mm block. It is valid for timing only."""

        def write(path):
            if self.data_directory:
                image, _ = compose_accuracy_slide(self.data_directory / "cervical")
            else:
                image = Image.fromarray(draw_cervical_sample(0, (BLOCK_UM, BLOCK_UM))[0])
            write_repeated_svs(path, crop_speed_block(image, mpp), make_disc_mask(diameter_mm, mpp), mpp)

        return self._get_slide(f"speed-{self._source_name}-{diameter_mm:g}mm-{mpp:g}mpp.svs", write)

    def get_lavage_slide(self, diameter_mm=LAVAGE_DIAMETER_MM):
        """Return the path of a disc of macrophages; with the data and the default size, about 100,000."""

        def write(path):
            if self.data_directory:
                pixels = compose_lavage_block(sorted((self.data_directory / "hemosiderophages/cells").iterdir()))
            else:
                pixels, _ = draw_lavage_sample(0, (round(LAVAGE_BLOCK_PX * LAVAGE_MPP),) * 2)
            block = Image.fromarray(pixels).resize((LAVAGE_BLOCK_PX, LAVAGE_BLOCK_PX))
            write_repeated_svs(path, block, make_disc_mask(diameter_mm, LAVAGE_MPP), LAVAGE_MPP)

        return self._get_slide(f"lavage-{self._source_name}-{diameter_mm:g}mm.svs", write)

    @property
    def _source_name(self):
        return "composed" if self.data_directory else "synthetic"

    def _get_slide(self, file_name, write):
        path = self.cache_directory / file_name
        if not path.exists():
            with write_atomically(path) as staging_path:
                write(staging_path)
        return path

    def _get_labelled_slide(self, file_name, item_type, write):
        serializer = TypeAdapter(list[item_type])
        truth_path = (self.cache_directory / file_name).with_suffix(".truth.json")
        path = self._get_slide(file_name, lambda path: truth_path.write_bytes(serializer.dump_json(write(path))))
        return LabelledSlide(path, serializer.validate_json(truth_path.read_bytes()))


def compose_lavage_block(crop_paths):
    """Paste random crops, each masked to a disc, onto random positions of a jittered grid."""
    rng, block = np.random.default_rng(0), np.full((LAVAGE_BLOCK_PX, LAVAGE_BLOCK_PX, 3), 243, np.uint8)
    radius_px, pitch_px = LAVAGE_CELL_PX // 2, LAVAGE_BLOCK_PX // LAVAGE_GRID_SIZE
    mask = cv2.circle(np.zeros((LAVAGE_CELL_PX,) * 2, np.uint8), (radius_px, radius_px), radius_px, 1, -1)
    for index in rng.permutation(LAVAGE_GRID_SIZE**2)[:LAVAGE_BLOCK_CELL_COUNT]:
        y, x = np.array(divmod(index, LAVAGE_GRID_SIZE)) * pitch_px + rng.integers(0, pitch_px - LAVAGE_CELL_PX, 2)
        crop = cv2.resize(cv2.imread(str(rng.choice(crop_paths)), cv2.IMREAD_COLOR_RGB), mask.shape)
        cv2.copyTo(crop, mask, block[y : y + LAVAGE_CELL_PX, x : x + LAVAGE_CELL_PX])
    return block
