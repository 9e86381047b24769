"""What `speed.py` compares a scan with: the papers' detectors in eager torch, SAHI, and our networks alone."""

from collections import Counter, defaultdict, deque
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from itertools import starmap
from unittest import mock

import numpy as np
from common import measure_seconds

from napari_polargc import Box, open_slide
from napari_polargc.inference.backends import load_session, load_sessions
from napari_polargc.inference.cpu import get_core_count
from napari_polargc.inference.pipeline import InferencePipeline
from napari_polargc.slides.tile_decoder import TileDecoder

PAPER_TILE_PX = 1024
PAPER_MPP = 0.25
PAPER_TILE_MM2 = (PAPER_TILE_PX * PAPER_MPP / 1000) ** 2
TIMED_TILE_COUNT = 3
SAHI_TILES_PER_SIDE = 4


def build_faster_rcnn():
    """The PolarNet paper's detector, without PolarNet."""
    from torchvision.models.detection import fasterrcnn_resnet50_fpn

    return fasterrcnn_resnet50_fpn(weights_backbone=None, num_classes=3, min_size=PAPER_TILE_PX)


def build_retinanet():
    """The hemosiderophage paper's detector, which has one feature map where torchvision's has five."""
    from torchvision.models.detection import RetinaNet
    from torchvision.models.detection.anchor_utils import AnchorGenerator
    from torchvision.models.detection.backbone_utils import resnet_fpn_backbone

    backbone = resnet_fpn_backbone(backbone_name="resnet18", weights=None, returned_layers=[4])
    backbone.fpn.extra_blocks = None
    anchors = AnchorGenerator(((64, 96, 128),), ((0.5, 1, 2),))
    return RetinaNet(backbone, 5, min_size=PAPER_TILE_PX, anchor_generator=anchors)


def measure_tile_seconds(detector, slide_path):
    """Return the median time of `detector`, with random weights and all cores, on one decoded tile of the paper's."""
    import torch

    torch.set_num_threads(get_core_count())
    with open_slide(slide_path) as slide, torch.inference_mode():
        window = slide.get_square_box(slide.bounds.center, PAPER_TILE_PX * PAPER_MPP)
        tile = torch.from_numpy(slide.read(window, (PAPER_TILE_PX, PAPER_TILE_PX))).permute(2, 0, 1) / 255
        detector.eval()([tile])
        return measure_seconds(lambda: detector([tile]), TIMED_TILE_COUNT)


@dataclass
class BareTimings:
    """Seconds on all cores, and numbers of inputs, for each network and for `decoding`."""

    seconds: Counter = field(default_factory=Counter)
    input_counts: Counter = field(default_factory=Counter)
    scan_seconds: float = 0
    """Of the recorded scans, which have no start-up and store nothing."""


def measure_bare_seconds(slide_paths, model):
    """Record the network calls and tile decodes of a scan of `slide_paths`, then time as many on their own."""
    sessions, decode_tile, timings = load_sessions(model, "cpu"), TileDecoder.decode_tile, BareTimings()
    network_calls, example_inputs, decoded_tiles = defaultdict(list), {}, set()

    def record_call(name, *inputs):
        network_calls[name].append(example_inputs.setdefault((name, *(array.shape for array in inputs)), inputs))
        return sessions[name](*inputs)

    def record_decode(*arguments):
        decoded_tiles.add(arguments)
        return decode_tile(*arguments)

    for path in slide_paths:
        with open_slide(path) as slide, mock.patch.object(TileDecoder, "decode_tile", record_decode):
            pipeline = InferencePipeline(slide, model.card, {name: partial(record_call, name) for name in sessions})
            timings.scan_seconds += measure_seconds(partial(deque, pipeline.run(pipeline.grid.get_tile_indices()), 0))
            timings.seconds["decoding"] += _time_calls(decode_tile, decoded_tiles)
        timings.input_counts["decoding"] += len(decoded_tiles)
        decoded_tiles.clear()
    for name, calls in network_calls.items():
        timings.seconds[name] = _time_calls(sessions[name], calls)
        timings.input_counts[name] = sum(len(inputs[0]) for inputs in calls)
    return timings


def _time_calls(function, argument_lists):
    """Return the seconds that all cores take to call `function` with each of `argument_lists`."""
    core_count, remaining = get_core_count(), iter(argument_lists)
    with ThreadPoolExecutor(core_count) as pool:
        return measure_seconds(
            lambda: list(pool.map(lambda _: deque(starmap(function, remaining), 0), range(core_count)))
        )


def measure_sahi_tile_seconds(slide_path, model):
    """Return SAHI's time for each tile when it slices decoded pixels and merges the output of our float detector."""
    from sahi.models.base import DetectionModel
    from sahi.predict import get_sliced_prediction
    from sahi.prediction import ObjectPrediction

    from napari_polargc.inference.detector import detect_objects

    config, session = model.card.detector, load_session(model, "detector", "float")

    class SahiDetector(DetectionModel):
        def load_model(self):
            self.model = session

        def perform_inference(self, image):
            region = Box(0, 0, *image.shape[1::-1])
            self._original_predictions = detect_objects(image, region, session, config, model.card)

        def _create_object_prediction_list_from_original_predictions(self, shift_amount_list, full_shape_list):
            shift, shape = np.ravel(shift_amount_list).tolist(), np.ravel(full_shape_list).tolist()
            boxes, scores = (
                self._original_predictions.box_px.clip(0).tolist(),
                self._original_predictions.p_obj.tolist(),
            )
            self._object_prediction_list_per_image = [
                [
                    ObjectPrediction(box, 0, "cell", None, score, shift, shape)
                    for box, score in zip(boxes, scores, strict=True)
                ]
            ]

    side_px = SAHI_TILES_PER_SIDE * config.tile_px + 2 * config.overlap_px
    with open_slide(slide_path) as slide:
        pixels = slide.read(slide.get_square_box(slide.bounds.center, side_px * config.mpp), (side_px, side_px))
    overlap_ratio = 2 * config.overlap_px / config.window_px
    predict = partial(
        get_sliced_prediction,
        pixels,
        SahiDetector(device="cpu"),
        slice_height=config.window_px,
        slice_width=config.window_px,
        overlap_height_ratio=overlap_ratio,
        overlap_width_ratio=overlap_ratio,
        perform_standard_pred=False,
        verbose=0,
    )
    return measure_seconds(predict, 3) / SAHI_TILES_PER_SIDE**2
