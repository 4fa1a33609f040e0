"""Writes the graph of the built-in judge. It holds the adapter, and only points to the base's weights.

    python export.py BASE_FOLDER ADAPTER.pt ../../models/judge.onnx
"""

import io
import json
import sys
from pathlib import Path

import onnx
import torch
from network import Frozen, Judge
from onnx import TensorProto, helper, numpy_helper
from safetensors.torch import load_file

WEIGHTS = "model.safetensors"


def ranges_in(file):
    """Where each tensor lies in a safetensors file."""
    with file.open("rb") as opened:
        length = int.from_bytes(opened.read(8), "little")
        header = json.loads(opened.read(length))
    header.pop("__metadata__", None)
    return {name: [8 + length + at for at in one["data_offsets"]] for name, one in header.items()}


def point_to(tensor, start, end):
    tensor.ClearField("raw_data")
    tensor.data_location = TensorProto.EXTERNAL
    for key, value in ("location", WEIGHTS), ("offset", start), ("length", end - start):
        tensor.external_data.add(key=key, value=str(value))


def halve(tensor, graph):
    name = tensor.name
    tensor.CopyFrom(numpy_helper.from_array(numpy_helper.to_array(tensor).astype("f2"), f"{name}.16"))
    graph.node.insert(0, helper.make_node("Cast", [tensor.name], [name], to=TensorProto.FLOAT))


if len(sys.argv) != 4:
    sys.exit(__doc__)
base, adapter_file, graph_file = map(Path, sys.argv[1:])

judge = Judge(load_file(base / WEIGHTS)).eval()
judge.load_state_dict(torch.load(adapter_file), strict=False)
traced = io.BytesIO()
torch.onnx.export(
    judge,
    (torch.tensor([[1, 5, 6, 2, 5, 2]]),),
    traced,
    input_names=["ids"],
    output_names=["odds"],
    dynamic_axes={"ids": {1: "tokens"}},
    do_constant_folding=False,
    opset_version=17,
    dynamo=False,
)

model = onnx.load_from_string(traced.getvalue())
ranges = ranges_in(base / WEIGHTS)
owners = {path: one.name for path, one in judge.named_modules() if isinstance(one, Frozen)}
for tensor in model.graph.initializer:
    path, _, part = tensor.name.rpartition(".")
    if part in ("weight", "bias"):
        point_to(tensor, *ranges[f"{owners[path]}.{part}"])
    elif tensor.data_type == TensorProto.FLOAT:
        halve(tensor, model.graph)
# They would name folders of the machine that ran this.
for node in model.graph.node:
    node.ClearField("doc_string")
graph_file.write_bytes(model.SerializeToString())
