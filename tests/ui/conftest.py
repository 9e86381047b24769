import os
import sys
from dataclasses import replace

import numpy as np
import pytest

from tests.support import make_detection_grid, store_detections


@pytest.fixture(scope="session")
def viewer(qapp):
    """One real napari window for all tests, because creating one takes seconds."""
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        pytest.fail("napari needs a display: run scripts/test, which starts one")
    from napari_polargc.ui.app import open_window
    from tests.ui.driver import remove_dock

    viewer, dock = open_window()
    window = dock.window()
    remove_dock(viewer, dock)
    window.showNormal()
    window.setGeometry(0, 0, 1366, 700)  # A 1366 × 768 screen without its title bar and task bar.
    yield viewer
    viewer.close()


@pytest.fixture
def window(qtbot, viewer):
    """A new dock in the shared viewer."""
    from tests.ui.driver import Driver

    driver = Driver(qtbot, viewer)
    yield driver
    driver.close()


@pytest.fixture
def review(window, session, slide_path):
    """The dock on a slide with 100 detections."""
    session.close()
    window.open_slide(slide_path)
    return window


@pytest.fixture
def categories(window, slide_path, tmp_path):
    """The dock on a slide with 4 glandular, 3 high-grade and 2 low-grade cells and 1 organism, in one row."""
    from napari_polargc import Session
    from tests.ui.driver import write_detector_model

    class_categories = {"glandular": "glandular", "HSIL": "high-grade", "LSIL": "low-grade", "Candida": "organisms"}
    changes = {"classes": tuple(class_categories), "class_categories": class_categories, "count_thresholds": {}}
    write_detector_model(directory := tmp_path / "four", **changes)
    detections = replace(make_detection_grid(10), label=np.repeat(np.arange(4, dtype=np.int16), [4, 3, 2, 1]))
    with Session(slide_path) as session:
        session.use_model(directory)
        store_detections(session, replace(detections, p_obj=np.linspace(0.99, 0.7, 10, dtype=np.float32)))
    window.open_slide(slide_path)
    return window
