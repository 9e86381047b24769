"""Reading training and evaluation data from cases and from every supported dataset layout."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from napari_polargc.datasets.annotated_image import AnnotatedImage
from napari_polargc.datasets.dataset import Crop, Dataset
from napari_polargc.errors import LabelError, PolarError
from napari_polargc.formats.cases import read_snapshot
from napari_polargc.formats.coco_reader import read_coco_dataset
from napari_polargc.formats.csv_reader import normalize_text
from napari_polargc.formats.dataset_tables import read_dataset_table
from napari_polargc.formats.file_io import get_format_suffix
from napari_polargc.formats.yolo_reader import read_yolo_dataset
from napari_polargc.samples import get_samples_directory
from napari_polargc.slides import IMAGE_SUFFIXES, SLIDE_SUFFIXES, find_slides, open_slide
from napari_polargc.slides.scale import check_mpp
from napari_polargc.storage.case import Case
from napari_polargc.storage.case_file import CaseFile, find_case_paths
from napari_polargc.storage.journal import Journal

INDEX_FILE_NAMES = ("annotations.json", "_annotations.coco.json", "data.yaml")
"""A directory with one of these files is that dataset."""


def read_dataset(paths: Sequence[Path], *, mpp: float | None = None, split: str | None = None) -> Dataset:
    """Read and concatenate datasets, slides' cases and directories of either; with no `paths`, the workspace's cases.

    A case gives one image for each of its tasks. `mpp` (µm/px) overrides the scale of dataset files, and applies to
    slides that have none. `split` selects within the datasets that have splits.
    """
    if mpp is not None:
        check_mpp(mpp, "--mpp")
    parts = [_read_path(path, mpp, split) for path in paths] or [_read_workspace()]
    return Dataset(
        images=[image for part in parts for image in part.images],
        crops=[crop for part in parts for crop in part.crops],
        background_images=[image for part in parts for image in part.background_images],
        skip_reasons=[reason for part in parts for reason in part.skip_reasons],
    )


def _read_path(path: Path, mpp: float | None, split: str | None) -> Dataset:
    if not path.exists():
        raise LabelError(f"{path}: no such file or directory. Check the path.")
    suffix = get_format_suffix(path)
    if suffix == ".json":
        return read_coco_dataset(path, mpp)
    if suffix in (".yaml", ".yml", ".names"):
        return read_yolo_dataset(path, mpp, split)
    if suffix in (".csv", ".tsv", ".txt"):
        return read_dataset_table(path, mpp, split)
    if index_path := next((path / name for name in INDEX_FILE_NAMES if (path / name).is_file()), None):
        return _read_path(index_path, mpp, split)
    if crops := _find_crops(path, mpp):
        return Dataset(crops=crops)
    return _read_slides(path, mpp)


def _find_crops(directory: Path, mpp: float | None) -> list[Crop]:
    """Return the images in the subdirectories, each named after a class; none if `directory` holds slides."""
    if any(child.suffix.lower() in SLIDE_SUFFIXES - IMAGE_SUFFIXES for child in directory.glob("*")):
        return []
    return [
        Crop(file, mpp, normalize_text(file.parent.name), normalize_text(file.parent.name))
        for file in sorted(directory.glob("[!.]*/[!.]*"))
        if file.suffix.lower() in IMAGE_SUFFIXES
    ]


def _read_slides(path: Path, mpp: float | None) -> Dataset:
    dataset, slide_paths = Dataset(), find_slides(path)
    for slide_path in slide_paths:
        try:
            images = _read_case_images(slide_path, mpp, is_override=slide_paths == [path])
        except PolarError as error:
            if slide_paths == [path]:
                raise
            dataset.skip_reasons.append(str(error))
        else:
            dataset.images += images
            dataset.skip_reasons += [f"{slide_path}: it has no verdicts."] * (not images)
    return dataset


def _read_case_images(slide_path: Path, mpp: float | None, *, is_override: bool) -> Sequence[AnnotatedImage]:
    with (
        open_slide(slide_path) as slide,
        Case(slide, writable=False, mpp=mpp if is_override else None, default_mpp=mpp) as case,
    ):
        return read_snapshot(case).images


def _read_workspace() -> Dataset:
    images_by_case: dict[tuple[str, str], AnnotatedImage] = {}
    skip_reasons = []
    for case_path in find_case_paths():
        try:
            images_by_case |= {(image.fingerprint, image.task): image for image in _read_stored_case(case_path)}
        except PolarError as error:
            skip_reasons.append(str(error))
    # Verdicts given while trying the demo must neither train nor test a model for real slides.
    images, samples_directory = list(images_by_case.values()), get_samples_directory().resolve()
    real_tasks = {image.task for image in images if image.path.parent != samples_directory}
    used_images = []
    for image in images:
        if image.path.parent == samples_directory and image.task in real_tasks:
            skip_reasons.append(f"{image.name}: it is a synthetic sample, and real slides have verdicts.")
        else:
            used_images.append(image)
    return Dataset(images=used_images, skip_reasons=skip_reasons)


def _read_stored_case(case_path: Path) -> Sequence[AnnotatedImage]:
    """Raise `PolarError` if the case has annotations but its slide is not where it was last opened."""
    with CaseFile(case_path, writable=False) as case_file:
        if not Journal(case_file).annotations:
            return []
        slide_path = case_file.get_metadata("slide_path")
    if not slide_path:
        raise LabelError(f"{case_path}: its slide's location is unknown. Open the slide once.")
    with open_slide(slide_path) as slide, Case(slide, writable=False) as case:
        if slide.has_fingerprint(case_path.stem) and (images := read_snapshot(case).images):
            return images
    raise LabelError(
        f"{slide_path}: this path now holds another slide than the one of the case {case_path.name}. "
        "Open the reviewed slide once at its new location."
    )
