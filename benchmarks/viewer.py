"""Latencies of the viewer, as ratios to a baseline of the same run. Needs idle cores and a display.

xvfb-run -s "-screen 0 1366x768x24" python benchmarks/viewer.py [review] [worklist] [reading]

`reading` compares with napari-wsi, which must be installed.
"""

import statistics
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import numpy as np
import tifffile
from common import create_parser, report_metric, use_temporary_workspace
from slide_cache import SlideCache
from synthetic_case import fill_case

from napari_polargc.model_registry import DEFAULT_MODEL

PLUGINS = ("napari-polargc", "napari-wsi")
DRAW_TIMEOUT_S = 0.015
RNG = np.random.default_rng(0)


def wait(duration_ms):
    from qtpy.QtTest import QTest

    QTest.qWait(duration_ms)


def measure_latency(viewer, action, repeat_count=25, pause_ms=400):
    """Return the median time in ms from `action` until the window, including the canvas, displays its result."""
    from qtpy.QtWidgets import QApplication

    canvas, latencies, draw_events = viewer.window._qt_viewer.canvas, [], []
    canvas._scene_canvas.events.draw.connect(record_draw := lambda _: draw_events.append(1), position="last")
    for _ in range(repeat_count):
        wait(pause_ms)
        start_time = time.perf_counter()
        action()
        canvas.native.update()
        # napari slices new pixels while it draws, and then draws again, so wait until it stops.
        draw_time = None
        while not draw_time or time.perf_counter() - draw_time < DRAW_TIMEOUT_S:
            draw_events.clear()
            QApplication.processEvents()
            draw_time = time.perf_counter() if draw_events else draw_time
        latencies.append(1000 * (draw_time - start_time))
    canvas._scene_canvas.events.draw.disconnect(record_draw)
    return statistics.median(latencies)


def measure_jump(viewer, **options):
    """Return the latency of a jump to a random position at level 0."""
    layer = viewer.layers[0]
    viewer.scene.camera.zoom = 1 / layer.scale[-1]

    def jump():
        viewer.scene.camera.center = (0, *layer.data_to_world(RNG.uniform(0.3, 0.7, 2) * layer.level_shapes[0][:2]))

    return measure_latency(viewer, jump, **options)


def press_key(dock, key):
    from qtpy.QtGui import QKeySequence
    from qtpy.QtTest import QTest

    QTest.keySequence(dock.review_panel.gallery, QKeySequence(key))


def close_slides(viewer):
    viewer.layers.clear()
    wait(100)


def report_ratio(name, latency_ms, baseline_ms, **target):
    report_metric(name, latency_ms / baseline_ms, note=f"{latency_ms:.0f} and {baseline_ms:.0f} ms", **target)


def measure_case(viewer, dock, slide_path, model_name, detection_count, verdict_count):
    """Return the latencies in ms of the review's actions, by name."""
    from napari_polargc import Session

    controller = dock.controller
    with use_temporary_workspace():
        with Session(slide_path) as session:
            session.use_model(model_name)
            fill_case(session, detection_count, verdict_count)
        controller.run_command(lambda: controller.case.select_model(model_name))
        controller.run_command(lambda: controller.case.open_slide(slide_path))
        dock.window().activateWindow()
        latencies = {"jump": measure_jump(viewer)}
        annotation_count = len(controller.state.session.annotations)
        latencies["verdict"] = measure_latency(viewer, partial(press_key, dock, "2"))
        assert len(controller.state.session.annotations) > annotation_count, "the window did not receive the keys"
        if len(controller.state.session.category_names) > 1:
            latencies["category"] = measure_latency(viewer, partial(press_key, dock, "Down"), 24)
        alphas, slider = iter(np.linspace(0.2, 0.8, 61)), dock.review_panel.order_panel.alpha_slider
        latencies["alpha"] = measure_latency(viewer, lambda: setattr(slider, "value", next(alphas)), 60, 20)
        latencies["redraw"] = measure_latency(viewer, lambda: None, 60, 20)
        close_slides(viewer)
    return latencies


def benchmark_review(viewer, dock, slides):
    latencies = measure_case(viewer, dock, slides.get_speed_slide(), DEFAULT_MODEL, 100_000, 10_000)
    report_ratio("key to next cell / jump", latencies["verdict"], latencies["jump"], at_most=1)
    report_ratio("change of category / jump", latencies["category"], latencies["jump"], at_most=2)
    report_ratio("step of α / bare redraw", latencies["alpha"], latencies["redraw"], at_most=2)
    lavage_path = slides.get_lavage_slide()
    small, large = (measure_case(viewer, dock, lavage_path, "hemosiderin", count, 10) for count in (100, 100_000))
    report_ratio("regrading, 100,000 cells / 100", large["verdict"], small["verdict"])
    report_ratio("jump, 100,000 cells / 100", large["jump"], small["jump"])


def measure_worklist(viewer, dock, case_count):
    """Return the time in ms from a restart's restoring of the worklist until its table is displayed."""
    from napari_polargc import Session
    from napari_polargc.ui.state import Tab

    controller = dock.controller
    with use_temporary_workspace() as workspace_directory:
        (directory := workspace_directory / "slides").mkdir()
        for index in range(case_count):
            pixels = RNG.integers(128, 256, (256, 256, 3), np.uint8)
            tifffile.imwrite(path := directory / f"{index}.tif", pixels, photometric="rgb")
            with Session(path, mpp=0.5) as session:
                fill_case(session, 25, 3)

        def show_worklist():
            controller.worklist.load_directory(directory)
            controller.run_command(lambda: controller.display.show_tab(Tab.WORKLIST))

        controller.worklist.set_suspended(True)
        latency_ms = measure_latency(viewer, show_worklist, 5)
        assert [summary.status for summary in dock.worklist_panel.model.summaries] == ["in_review"] * case_count
        controller.run_command(lambda: controller.display.show_tab(Tab.REVIEW))
        controller.worklist.close()
    return latency_ms


def benchmark_worklist(viewer, dock, _slides):
    small, large = (measure_worklist(viewer, dock, count) for count in (100, 1000))
    report_ratio("worklist of 1,000 cases / 100", large, small, at_most=12)


def print_opening_latencies(slide_path, plugin):
    """Print the latency in ms of the first slide in a new napari, which includes imports, and of later ones."""
    import napari

    viewer, latencies = napari.Viewer(), []
    pyramid = [np.zeros((side, side, 3), np.uint8) for side in (1024, 512)]
    for pause_ms in (2000, *[400] * 5):
        action = partial(viewer.open, slide_path, plugin=plugin) if plugin else partial(viewer.add_image, pyramid)
        latencies.append(measure_latency(viewer, action, 1, pause_ms))
        close_slides(viewer)
    print(latencies[0], statistics.median(latencies[1:]))


def benchmark_reading(viewer, dock, slides):
    slide_path, controller = slides.get_speed_slide(), dock.controller
    command = [sys.executable, __file__, "--open", slide_path, "--plugin"]
    runs = [[subprocess.check_output([*command, plugin]).split() for plugin in (*PLUGINS, "")] for _ in range(3)]
    for name, (ours, theirs, array) in zip(("first", "later"), np.median(np.array(runs, float), 0).T, strict=True):
        note = f"{theirs:.0f} and {ours:.0f} ms; {array:.0f} ms for an array in memory"
        report_metric(f"{name} open: napari-wsi / ours", theirs / ours, at_least=2, note=note)
    with use_temporary_workspace():
        controller.run_command(lambda: controller.case.select_model(DEFAULT_MODEL))
        latencies = []
        for plugin in PLUGINS:
            viewer.open(slide_path, plugin=plugin)
            wait(400)
            latencies.append(measure_jump(viewer))
            close_slides(viewer)
        report_ratio("jump: napari-wsi / ours", latencies[1], latencies[0], at_least=3)
        controller.run_command(lambda: controller.case.open_slide(slide_path))
        controller.run_command(controller.case.start_scan)
        wait(2000)
        busy_ms = measure_jump(viewer, repeat_count=15, pause_ms=300)
        assert controller.state.scan, "the scan ended before the measurement did"
        controller.run_command(controller.case.cancel_scan)
        idle_ms = measure_jump(viewer, repeat_count=15, pause_ms=300)
        report_ratio("jump during a scan / idle", busy_ms, idle_ms, at_most=1.3)
        close_slides(viewer)


def main():
    benchmarks = {"review": benchmark_review, "worklist": benchmark_worklist, "reading": benchmark_reading}
    parser = create_parser(__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"any of {', '.join(benchmarks)}; by default all")
    parser.add_argument("--open", type=Path, help="only time the opening of this slide")
    parser.add_argument("--plugin", help="the reader for --open")
    arguments = parser.parse_args()
    if arguments.open:
        print_opening_latencies(arguments.open, arguments.plugin)
        return
    from napari_polargc.ui.app import open_window

    with use_temporary_workspace():
        viewer, dock = open_window()
        for group in arguments.groups or benchmarks:
            benchmarks[group](viewer, dock, SlideCache(arguments.data, arguments.cache))


if __name__ == "__main__":
    main()
