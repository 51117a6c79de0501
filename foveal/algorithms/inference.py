"""Running a network in ONNX Runtime, on one thread."""

from functools import lru_cache

import numpy as np
import onnxruntime

_ERRORS_ONLY = 3


class Network:
    """From one gray image to (channels, rows, columns) values."""

    def __init__(self, onnx_file: bytes) -> None:
        self._session = _session(onnx_file)

    def __call__(self, image: np.ndarray) -> np.ndarray:
        [values] = self._session.run(None, {"image": np.asarray(image, np.float32)[None, None]})
        return np.asarray(values[0])


@lru_cache(3)
def _session(onnx_file: bytes) -> onnxruntime.InferenceSession:
    """The folds of an adaptation are many models with one network."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = _ERRORS_ONLY
    return onnxruntime.InferenceSession(onnx_file, options, ["CPUExecutionProvider"])
