"""Value types for annotated images, the input of training, evaluation and exports."""
