"""Converts MediaPipe's full-range BlazeFace to ONNX, as emphasis_core/resources/faces/blazeface.onnx.

Run `npm install` in this folder and `pip install tflite` first. The network is all convolutions, so the converted
one takes any image whose sides are multiples of 32, and gives its boxes and scores as maps of a quarter that size.
"""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
import tflite
from onnx import TensorProto, helper, numpy_helper

HERE = Path(__file__).parent
SOURCE = HERE / "node_modules" / "@mediapipe" / "face_detection" / "face_detection_full_range.tflite"
TARGET = HERE.parents[1] / "emphasis_core" / "resources" / "faces" / "blazeface.onnx"


def options(operator: Any, kind: Any) -> Any:
    table, found = operator.BuiltinOptions(), kind()
    found.Init(table.Bytes, table.Pos)
    return found


def main() -> None:
    model = tflite.Model.GetRootAsModel(SOURCE.read_bytes(), 0)
    graph, nodes, constants, halves = model.Subgraphs(0), [], [], {}

    def array(index: int, kind: type) -> np.ndarray:
        tensor = graph.Tensors(index)
        return model.Buffers(tensor.Buffer()).DataAsNumpy().view(kind).reshape(tensor.ShapeAsNumpy())

    def constant(values: np.ndarray) -> str:
        name = f"c{len(constants)}"
        constants.append(numpy_helper.from_array(values, name))
        if values.dtype != np.float16:
            return name
        nodes.append(helper.make_node("Cast", [name], [f"{name}f"], to=TensorProto.FLOAT))
        return f"{name}f"

    for operator in map(graph.Operators, range(graph.OperatorsLength())):
        kind = tflite.opcode2name(model.OperatorCodes(operator.OpcodeIndex()).BuiltinCode())
        given, made = operator.InputsAsNumpy().tolist(), operator.Outputs(0)
        inputs = ["image" if given[0] == graph.Inputs(0) else str(given[0])]
        output, settings = str(made), dict[str, Any]()
        if kind == "DEQUANTIZE":
            halves[made] = array(given[0], np.float16)
            continue
        if kind.endswith("CONV_2D"):
            plain = kind == "CONV_2D"
            chosen = options(operator, tflite.Conv2DOptions if plain else tflite.DepthwiseConv2DOptions)
            weights = halves[given[1]].transpose((0, 3, 1, 2) if plain else (3, 0, 1, 2))
            inputs += [constant(weights), constant(halves[given[2]])]
            stride, same = chosen.StrideH(), chosen.Padding() == tflite.Padding.SAME
            padding = max(0, weights.shape[2] - stride) * same
            pads = [padding // 2] * 2 + [padding - padding // 2] * 2
            name, settings = "Conv", {"strides": [stride] * 2, "pads": pads, "group": 1 if plain else len(weights)}
        elif kind == "ADD":
            name, inputs = "Add", list(map(str, given))
        elif kind == "MAX_POOL_2D":
            name, settings = "MaxPool", {"kernel_shape": [2, 2], "strides": [2, 2]}
        elif kind == "PAD":
            name = "Pad"
            inputs.append(constant(array(given[1], np.int32)[[0, 3, 1, 2]].T.ravel().astype(np.int64)))
        elif kind == "RESIZE_BILINEAR":
            centred = options(operator, tflite.ResizeBilinearOptions).HalfPixelCenters()
            name, inputs = "Resize", [*inputs, "", constant(np.array([1, 1, 2, 2], np.float32))]
            settings = {"mode": "linear", "coordinate_transformation_mode": "half_pixel" if centred else "asymmetric"}
        elif kind == "RESHAPE":
            name, output = "Identity", "boxes" if made == graph.Outputs(0) else "scores"
        else:
            name = {"RELU": "Relu"}[kind]
        nodes.append(helper.make_node(name, inputs, [output], **settings))

    image, boxes, scores = (
        helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, channels, None, None])
        for name, channels in (("image", 3), ("boxes", 16), ("scores", 1))
    )
    converted = helper.make_graph(nodes, "blazeface", [image], [boxes, scores], constants)
    onnx.save(helper.make_model(converted, opset_imports=[helper.make_opsetid("", 17)], ir_version=8), TARGET)


if __name__ == "__main__":
    main()
