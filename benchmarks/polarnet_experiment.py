"""The PolarNet paper's experiments on the public data. Each detector learns two classes from the `train` split.

`glandular` is measured on the composed `val` slide, and `high-grade` on the `val` smear fields that have such a lesion.

python benchmarks/polarnet_experiment.py OUTPUT_DIRECTORY --data DATA [OPTIONS OF `polargc experiments polarnet`]
"""

import csv
import json
import subprocess
import sys
from collections import defaultdict

from common import create_parser
from slide_cache import SlideCache

from napari_polargc.evaluation.composed_slides import COMPOSED_MPP
from napari_polargc.evaluation.slide_scoring import HIGH_GRADE_LABELS
from napari_polargc.geometry import Box

NUCLEUS_BOX_UM = 20
"""The smears' labels are points, so each becomes a square of this side."""
SOURCE_LABELS = {
    "glandular": ("glandular", "agc", "normal_columnar"),
    "HSIL": ("hsil", "asch", "scc", "moderate_dysplastic", "severe_dysplastic", "carcinoma_in_situ"),
}


def write_coco(path, images, labels):
    """Write `images`, a list of (path, µm/px, list of (label, box)), which are exhaustively annotated for `labels`."""
    coco = {
        "images": [
            {"id": index, "file_name": str(image_path.resolve()), "mpp": mpp}
            for index, (image_path, mpp, _) in enumerate(images)
        ],
        "categories": [{"id": index, "name": label} for index, label in enumerate(labels)],
        "annotations": [
            {"image_id": index, "category_id": labels.index(label), "bbox": [*box[:2], box.width, box.height]}
            for index, (_, _, cells) in enumerate(images)
            for label, box in cells
        ],
    }
    path.write_text(json.dumps(coco), encoding="utf-8")
    return path


def read_rows(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))


def read_smear_fields(cervical_directory, split):
    """Return the fields of `split` with high-grade nuclei, in the form that `write_coco` takes."""
    rows = [row for name in ("fields.csv", "smears.csv") for row in read_rows(cervical_directory / name)]
    mpp_by_file, cells_by_file = {row["file"]: float(row["mpp"]) for row in rows}, defaultdict(list)
    for row in read_rows(cervical_directory / "nuclei.csv"):
        if row["split"] == split and row["label"] in HIGH_GRADE_LABELS:
            box = Box.from_center((float(row["x"]), float(row["y"])), NUCLEUS_BOX_UM / mpp_by_file[row["file"]])
            cells_by_file[row["file"]].append(("HSIL", box))
    return [(cervical_directory / name, mpp_by_file[name], cells) for name, cells in cells_by_file.items()]


def main():
    parser = create_parser(__doc__, requires_data=True)
    parser.add_argument("output_directory")
    arguments, other_options = parser.parse_known_args()
    cervical_directory, cache_directory = arguments.data / "cervical", arguments.cache
    slide = SlideCache(arguments.data, cache_directory).get_accuracy_slide()
    cells = [("glandular" if cell.glandular else "negative", cell.box) for cell in slide.ground_truth]
    training_paths = [
        cervical_directory / "cells.csv",
        cervical_directory / "fields.csv",
        write_coco(
            cache_directory / "smears-train.json", read_smear_fields(cervical_directory, "train"), ["HSIL", "glandular"]
        ),
    ]
    test_paths = [
        write_coco(
            cache_directory / "composed-val.json", [(slide.path, COMPOSED_MPP, cells)], ["glandular", "negative"]
        ),
        write_coco(cache_directory / "smears-val.json", read_smear_fields(cervical_directory, "val"), ["HSIL"]),
    ]
    options = [
        *(f"--test={path}" for path in test_paths),
        *(f"--class={source}={name}" for name, sources in SOURCE_LABELS.items() for source in sources),
        *("--split=train", "--recipe=polarnet-transfer", f"--out={arguments.output_directory}"),
    ]
    command = [sys.executable, "-m", "napari_polargc.cli", "experiments", "polarnet"]
    subprocess.run([*command, *training_paths, *options, *other_options], check=True)


if __name__ == "__main__":
    main()
