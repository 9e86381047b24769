import pytest

from napari_polargc import Box, Session, open_slide
from tests.support import make_texture, write_tiff


@pytest.fixture(scope="module")
def slide(tmp_path_factory):
    """An open slide of 2600 × 600 px at 0.5 µm/px, for tests that only parse."""
    with open_slide(write_tiff(tmp_path_factory.mktemp("scans") / "slide.tif", make_texture(600, 2600))) as opened:
        yield opened


@pytest.fixture
def reviewed_session(session):
    """Cells 0 to 2 are judged, an AGC lies across a tile edge, and a region holds cell 2 and the unjudged cell 3."""
    for cell_id, verdict in enumerate([("accepted", "nGEC"), ("rejected",), ("unsure",)]):
        session.judge(session.cells[cell_id], *verdict)
    session.annotate(session.cells[0], "=1+1 <script>alert(1)</script>")
    session.draw(Box(1000, 400, 1100, 460), "accepted", "AGC")
    session.mark_reviewed(Box(120, 0, 240, 60))
    return session


@pytest.fixture
def disputed_session(session):
    """Two reviewers agree on cell 0 (AGC) and cell 1 (rejected), and disagree on cell 2."""
    for reviewer, label in (("second", "nGEC"), ("first", "AGC")):
        session.reviewer = reviewer
        session.judge(session.cells[0], "accepted", "AGC")
        session.judge(session.cells[1], "rejected")
        session.judge(session.cells[2], "accepted", label)
    return session


@pytest.fixture
def open_fresh_session(slide_path, tmp_path, monkeypatch):
    """Return a function that opens the slide in an empty workspace, as on a colleague's computer."""

    def open_session():
        monkeypatch.setenv("POLARGC_WORKSPACE", str(tmp_path / "other workspace"))
        return Session(slide_path)

    return open_session
