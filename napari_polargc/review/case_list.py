"""The summaries of many cases."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from napari_polargc.errors import CaseError, PolarError
from napari_polargc.review.case_summary import CaseSummary, summarize_case, summarize_case_file
from napari_polargc.review.session import Session
from napari_polargc.review.summary_cache import cache_summary, get_file_version, read_cached_summary
from napari_polargc.slides import open_slide
from napari_polargc.storage.case_file import CaseFile, find_case_paths, get_case_path


def read_case_summaries(slide_paths: Iterable[Path], *, open_slides: bool = True) -> list[CaseSummary]:
    """Return one summary for each of `slide_paths`. A slide that cannot be read has an `error`.

    A slide is opened only if it is new to the workspace, or its case changed without a session being closed.
    Without `open_slides`, a new slide is `unscreened`, and a changed case keeps its last counts of detections.
    """
    return [_read_summary(Path(path), None, open_slides) for path in slide_paths]


def read_workspace_summaries(*, open_slides: bool = True) -> list[CaseSummary]:
    """Return the summary of every case in the workspace, under the path at which its slide was last opened."""
    summaries = []
    for case_path in find_case_paths():
        try:
            with CaseFile(case_path, writable=False) as case_file:
                slide_path = case_file.get_metadata("slide_path")
        except PolarError as error:
            summaries.append(CaseSummary(case_path, error=str(error)))
        else:
            summaries.append(_read_summary(Path(slide_path or case_path), case_path.stem, open_slides))
    return sorted(summaries, key=lambda summary: summary.slide_path)


def _read_summary(slide_path: Path, fingerprint: str | None, open_slides: bool) -> CaseSummary:
    """With a `fingerprint`, summarize that case, even if another slide now has `slide_path`."""
    summary = CaseSummary(slide_path)
    if (cached := read_cached_summary(slide_path)) and fingerprint in (None, cached.fingerprint):
        summary, fingerprint = replace(cached.summary, slide_path=slide_path), cached.fingerprint
        if cached.is_case_unchanged:
            return summary
    if open_slides:
        try:
            return _open_and_summarize(slide_path, fingerprint)
        except PolarError as error:
            summary = replace(summary, error=str(error))
    try:
        if fingerprint:
            with CaseFile(get_case_path(fingerprint), writable=False) as case_file:
                return summarize_case_file(case_file, summary)
    except PolarError as error:
        return replace(summary, error=str(error))
    return summary


def _open_and_summarize(slide_path: Path, fingerprint: str | None) -> CaseSummary:
    with open_slide(slide_path) as slide:
        if fingerprint and not slide.has_fingerprint(fingerprint):
            raise CaseError(f"{slide_path}: this is no longer the slide of its case. Open that slide where it is now.")
        case_path = get_case_path(slide.fingerprint)
        case_version = get_file_version(case_path)
        with Session(slide, writable=False) as session:
            summary = summarize_case(session)
        if case_version == get_file_version(case_path):
            with contextlib.suppress(PolarError):  # A read-only workspace can still be listed.
                cache_summary(summary, case_path)
        return summary
