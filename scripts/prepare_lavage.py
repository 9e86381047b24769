"""Convert the hemosiderophage data to the input of `polargc train --recipe hemosiderin`.

    python scripts/prepare_lavage.py DATA/hemosiderophages OUTPUT_DIRECTORY

Writes `cells.csv` (masked crops at plausible sizes), `fields.csv` (backgrounds), the experts' fields as `field-1.json`
and `field-2.json`, and the other fields with the boxes of `lavage_model_labels.csv` as `model-labelled.json`.
A quarter of the crops, grouped by the figure that they come from, is `val`.
"""

import csv
import json
import sys
from pathlib import Path

import cv2
import numpy as np

BACKGROUND_LEVEL = 243
CROP_SIDE_PX = 64
CROP_BORDER_PX = 3
CROP_SIDES_UM = (13, 16, 20, 25, 34)
"""The crops are size-normalized, so each is used at several sizes."""
BOX_MARGIN_UM = 3
"""The experts' boxes in the fields are looser than the crops by about this much on each side."""
FEATHER_SIGMA_PX = 1.5
MODEL_LABELS_PATH = Path(__file__).with_name("lavage_model_labels.csv")
UNLABELLED_MPP = {"*1024px.png": 0.39, "qtree*": 0.77}
MAX_OTHER_CELL_UM = 11
MAX_BLUE_EXCESS = 12
"""A pixel whose blue channel exceeds its red one by more than this is treated as stained iron."""
LAYER_COUNTS = (1, 3, 6, 12)


def write_table(path, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def read_table(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))


def create_disc(side_px, diameter_px):
    return cv2.circle(np.zeros((side_px, side_px), np.uint8), (side_px // 2,) * 2, diameter_px // 2, 255, -1)


def mask_crop(image, margin_px):
    """Return a BGRA crop that is white outside a disc, which excludes most neighbors. Its mask adds `margin_px`."""
    image = cv2.resize(image, (CROP_SIDE_PX, CROP_SIDE_PX), interpolation=cv2.INTER_AREA)
    image = cv2.convertScaleAbs(image, alpha=255 / BACKGROUND_LEVEL)
    image = cv2.copyMakeBorder(image, *[margin_px + CROP_BORDER_PX] * 4, cv2.BORDER_REPLICATE)
    opacity = cv2.GaussianBlur(create_disc(len(image), CROP_SIDE_PX - 2), (0, 0), FEATHER_SIGMA_PX) / 255
    image = (255 - opacity[..., None] * (255 - image)).round().astype(np.uint8)
    return np.dstack([image, create_disc(len(image), CROP_SIDE_PX + 2 * margin_px)])


def write_masked_crops(data_directory, output_directory):
    """Write each crop at each of `CROP_SIDES_UM`, and yield the table's rows."""
    rows = read_table(data_directory / "cells.csv")
    val_sources = sorted({row["source"] for row in rows})[1::4]
    for row in rows:
        image = cv2.imread(str(data_directory / "cells" / row["file"]))
        split = "val" if row["source"] in val_sources else "train"
        for side_um in CROP_SIDES_UM:
            mpp, file_name = side_um / CROP_SIDE_PX, f"{side_um}um-{row['file']}"
            cv2.imwrite(str(output_directory / "cells" / file_name), mask_crop(image, round(BOX_MARGIN_UM / mpp)))
            yield {"file": file_name, "label": row["grade"], "mpp": mpp, "split": split, "group": row["source"]}


def create_model_labelled_coco(data_directory):
    rows = read_table(MODEL_LABELS_PATH)
    mpp_by_file, labels = {row["file"]: float(row["mpp"]) for row in rows}, sorted({row["label"] for row in rows})
    return {
        "images": [
            {"id": name, "file_name": str((data_directory / "unlabelled" / name).resolve()), "mpp": mpp}
            for name, mpp in mpp_by_file.items()
        ],
        "categories": [{"id": index, "name": label} for index, label in enumerate(labels)],
        "annotations": [
            {
                "image_id": row["file"],
                "category_id": labels.index(row["label"]),
                "bbox": [int(row[key]) for key in ("x", "y", "width", "height")],
            }
            for row in rows
        ],
    }


def erase_macrophages(image, mpp):
    """Return the BGR `image` with a white background, and without its blue or large objects."""
    transmittance = cv2.convertScaleAbs(image, alpha=255 / BACKGROUND_LEVEL)
    blurred = cv2.GaussianBlur(transmittance, (0, 0), 1 / mpp).astype(int)
    kernel = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (round(MAX_OTHER_CELL_UM / mpp) | 1,) * 2)
    large_mask = cv2.morphologyEx((blurred.min(2) < BACKGROUND_LEVEL).astype(np.uint8), cv2.MORPH_OPEN, kernel)
    blue_mask = (blurred[..., 0] - blurred[..., 2] > MAX_BLUE_EXCESS).astype(np.uint8)
    transmittance[cv2.dilate(large_mask | blue_mask, kernel[::2, ::2]) > 0] = 255
    return transmittance


def write_backgrounds(data_directory, output_directory):
    """Overlay shifted copies of each unlabelled field at several densities, and yield the table's rows."""
    for pattern, mpp in UNLABELLED_MPP.items():
        (path,) = (data_directory / "unlabelled").glob(pattern)
        transmittance = erase_macrophages(cv2.imread(str(path)), mpp)
        side_px = min(transmittance.shape[:2])
        transmittance = transmittance[:side_px, :side_px]
        rng, background = np.random.default_rng(0), np.full_like(transmittance, 255)
        for layer_count in range(1, max(LAYER_COUNTS) + 1):
            layer = np.roll(np.rot90(transmittance, layer_count), rng.integers(side_px, size=2), (0, 1))
            background = cv2.multiply(background, cv2.add(layer, (2, 2, 2, 0)), scale=1 / 255)
            if layer_count in LAYER_COUNTS:
                file_name = f"{path.stem}-{layer_count}.png"
                cv2.imwrite(str(output_directory / "fields" / file_name), background)
                yield {"file": file_name, "mpp": mpp}


def main(data_directory, output_directory):
    for name in ("cells", "fields"):
        (output_directory / name).mkdir(parents=True, exist_ok=True)
    write_table(output_directory / "cells.csv", list(write_masked_crops(data_directory, output_directory)))
    write_table(output_directory / "fields.csv", list(write_backgrounds(data_directory, output_directory)))
    (output_directory / "model-labelled.json").write_text(
        json.dumps(create_model_labelled_coco(data_directory)), encoding="utf-8"
    )
    coco = json.loads((data_directory / "ground_truth.coco.json").read_bytes())
    for image in coco["images"]:
        single_image_coco = coco | {
            "images": [image | {"file_name": str((data_directory / image["file_name"]).resolve())}],
            "annotations": [annotation for annotation in coco["annotations"] if annotation["image_id"] == image["id"]],
        }
        (output_directory / f"field-{image['id']}.json").write_text(json.dumps(single_image_coco), encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
