"""The keys of the stored `.safetensors` files, where they differ from the modules' attribute names."""

STORED_ATTRIBUTE_NAMES = {
    "PolarNet": {"center_bias": "centre_bias"},
    "TinyBackbone": {"shallow_layers": "fine", "deep_layers": "coarse"},
    "HeatmapDetector": {
        "fine_lateral": "fine",
        "coarse_lateral": "coarse",
        "polarnet": "polar",
        "output_layer": "out",
        "class_head": "classify",
    },
    "RefinementNet": {
        "polarnet": "polar",
        "box_head": "locate",
        "class_head": "classify",
        "auxiliary_head": "side_tasks",
    },
    "BinaryFeatureClassifier": {"input_norm": "standardise", "hidden_layers": "hidden", "output_layer": "out"},
    "PyramidNeck": {"polarnet": "polar"},
    "YoloxModel": {"downsample_blocks": "down", "box_heads": "locate", "class_heads": "classify"},
    "RetinaNetDetector": {"grade_head": "grades"},
    "ReferenceFasterRcnn": {"polarnet": "polar_net"},
}
"""By module class name: the attributes whose name differs in stored files."""
