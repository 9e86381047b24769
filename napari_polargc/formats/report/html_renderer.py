"""The report as one self-contained HTML file."""

from __future__ import annotations

import base64
from pathlib import Path

import jinja2

from napari_polargc.formats.report.document import Document


def write_html(document: Document, output_path: Path) -> None:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("napari_polargc.formats"), autoescape=True, undefined=jinja2.StrictUndefined
    )
    environment.filters["base64"] = lambda content: base64.b64encode(content).decode()
    output_path.write_text(environment.get_template("report.html").render(document=document), encoding="utf-8")
