"""The report on one case, as HTML or PDF."""

from __future__ import annotations

from pathlib import Path

from napari_polargc.detections import DEFAULT_ALPHA
from napari_polargc.errors import LabelError
from napari_polargc.review.session import Session
from napari_polargc.workspace import write_atomically


def write_report(session: Session, out: str | Path, *, alpha: float = DEFAULT_ALPHA, pseudonym: bool = False) -> None:
    """Write the sign-out, the reviewers' findings and the model's figures: as PDF if `out` ends in `.pdf`, else HTML.

    `alpha` (0 to 1) is the weight of polarity in the model's scores. `pseudonym` replaces the slide's name everywhere.
    """
    # Imported here, because label exports share the dispatch table and need none of these libraries.
    from napari_polargc.formats.report.content import build_document
    from napari_polargc.formats.report.html_renderer import write_html
    from napari_polargc.formats.report.pdf_renderer import write_pdf

    write_document = write_pdf if Path(out).suffix.lower() == ".pdf" else write_html
    with write_atomically(Path(out), error_type=LabelError) as staging_path:
        write_document(build_document(session, alpha, pseudonym), staging_path)
