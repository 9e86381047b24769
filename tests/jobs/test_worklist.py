from napari_polargc import Session
from napari_polargc.jobs.worklist import Worklist
from napari_polargc.model_registry import load_model
from tests.inference.support import extract_model_fixture
from tests.support import make_detection_grid, make_texture, store_detections, wait_until, write_tiff


def test_worklist_screens_only_the_slides_that_it_should(tmp_path):
    (directory := tmp_path / "slides").mkdir()
    names = ["lavage", "open", "signed-out", "unscreened"]
    paths = {name: write_tiff(directory / f"{name}.tif", make_texture(seed=seed)) for seed, name in enumerate(names)}
    (corrupt_path := directory / "corrupt.svs").write_bytes(b"corrupt")
    with Session(paths["lavage"]) as session:
        session.use_model("hemosiderin")
        store_detections(session, make_detection_grid(0))
    with Session(paths["signed-out"]) as session:
        session.sign_out(adequacy="unsatisfactory")

    worklist, finished_paths = Worklist(directory, load_model(extract_model_fixture(1, tmp_path))), []

    def poll_worklist():
        finished_paths.extend(filter(None, [worklist.poll(paths["open"])]))
        return len(finished_paths) == len(worklist.paths) - 1

    wait_until(poll_worklist)
    assert [path.stem for path in finished_paths] == ["signed-out", "unscreened", "corrupt", "lavage"]
    assert (list(worklist.errors), worklist.unreadable_paths) == ([corrupt_path], {corrupt_path})
    model_names = {}
    for name, path in paths.items():
        with Session(path) as session:
            model_names[name] = session.card.name if session.get_coverage() else None
    assert model_names == {"lavage": "hemosiderin", "open": None, "signed-out": None, "unscreened": "format-1"}
