"""Where a photo has faces, found by MediaPipe's BlazeFace."""

import math
import os
from functools import cache
from typing import Any

import numpy as np
from PIL import Image

from emphasis_core.io.files import RESOURCES
from emphasis_core.poster.geometry import Box

_MODEL = RESOURCES / "faces" / "blazeface.onnx"
_STRIDE = 4
_PASSES = ((96, 0.75), (192, 0.55), (384, 0.68))
"""The sizes at which a photo is looked at, for near and far faces, each with the least score that counts."""


@cache
def _detector() -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    options.enable_cpu_mem_arena = False
    return onnxruntime.InferenceSession(_MODEL.read_bytes(), options, ["CPUExecutionProvider"])


def find_faces(photo: Image.Image) -> list[Box]:
    """People's heads with their hair, in shares of the photo's width and height, surest first."""
    if min(photo.size) < 32:
        return []
    faces: list[Box] = []
    for _, face in sorted((each for side, least in _PASSES for each in _look(photo, side, least)), reverse=True):
        if not any(face.part(0.3, 0.3, 0.7, 0.7).touches(other) for other in faces):
            faces.append(face)
    heads = (face.part(-0.18, -0.55, 1.18, 1.08).within(Box(0, 0, 1, 1)) for face in faces)
    return [head for head in heads if head.short > 0]


def _look(photo: Image.Image, side: int, least: float) -> list[tuple[float, Box]]:
    """Boxes from brow to chin, with the logits of their scores. One face gives several."""
    width, height = (max(1, round(length * side / max(photo.size))) for length in photo.size)
    canvas = Image.new("RGB", (max(side, 192),) * 2)
    left, top = (canvas.width - width) // 2, (canvas.height - height) // 2
    canvas.paste(photo.resize((width, height), Image.Resampling.BICUBIC), (left, top))
    pixels = (np.asarray(canvas, np.float32) / 127.5 - 1).transpose(2, 0, 1)[None]
    boxes, scores = _detector().run(["boxes", "scores"], {"image": pixels})
    found = []
    for row, column in np.argwhere(scores[0, 0] > math.log(least / (1 - least))).tolist():
        across, down, wide, tall = boxes[0, :4, row, column].tolist()
        x, y = ((column + 0.5) * _STRIDE + across - left) / width, ((row + 0.5) * _STRIDE + down - top) / height
        found.append((float(scores[0, 0, row, column]), Box(x, y, x, y).grown(wide / width / 2, tall / height / 2)))
    return found
