"""napari's File > Save for the cells layer. It exports the whole case, of which the layer holds only a part."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from napari_polargc.errors import LabelError

SLIDE_PATH_KEY = "polargc_slide"
ALPHA_KEY = "polargc_alpha"


def write_layer(path: str, _data: Any, attributes: dict[str, Any]) -> list[str]:
    """Export in the format that the suffix of `path` names."""
    from napari_polargc.formats.exporting import export_slides

    metadata, output_path = attributes.get("metadata", {}), Path(path)
    if SLIDE_PATH_KEY not in metadata:
        raise LabelError(
            f"{attributes.get('name')}: not PolarGC's cells layer. Select that layer, or choose napari's own format."
        )
    format_name = output_path.suffix.lower().lstrip(".")
    export_slides([Path(metadata[SLIDE_PATH_KEY])], format_name, output_path, alpha=metadata[ALPHA_KEY])
    return [path]
