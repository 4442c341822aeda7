"""Writes ONNX graphs whose weights are 8-bit integers, and checks them against PyTorch."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from .files import written_whole

OPSET = 17
TOLERANCE = 2e-3


class Graph:
    """Collects nodes. Adding a tensor also rounds it in PyTorch, so that both hold the same network."""

    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.initializers: list[TensorProto] = []

    def node(self, operator: str, *inputs: str, output: str | None = None, **attributes: Any) -> str:
        output = output or f"{operator.lower()}{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def integers(self, *values: int) -> str:
        name = f"integers{len(self.initializers)}"
        self.initializers.append(numpy_helper.from_array(np.array(values, dtype=np.int64), name))
        return name

    def store(self, name: str, tensor: Tensor, scale: float) -> None:
        values = (tensor.detach() / scale).round().to(torch.int8).numpy()
        self.initializers.append(numpy_helper.from_array(values, f"{name}.values"))
        self.initializers.append(numpy_helper.from_array(np.array(scale, dtype=np.float32), f"{name}.scale"))

    def weights(self, name: str, tensor: Tensor, scale: float) -> str:
        self.store(name, tensor, scale)
        return self.node("Mul", self.node("Cast", f"{name}.values", to=TensorProto.FLOAT), f"{name}.scale")

    def parameter(self, name: str, tensor: Tensor, levels: int = 127) -> str:
        """Fewer levels compress better."""
        return self.weights(name, tensor, round_in_place([tensor], levels))

    def linear(self, name: str, layer: nn.Linear, inputs: str, output: str | None = None) -> str:
        weight = self.node("Transpose", self.parameter(f"{name}.weight", layer.weight))
        bias = self.parameter(f"{name}.bias", layer.bias)
        return self.node("Add", self.node("MatMul", inputs, weight), bias, output=output)

    def lstm(self, name: str, lstm: nn.LSTM, inputs: str) -> str:
        """From positions, batch, features to positions, batch, both directions' states."""
        for layer in range(lstm.num_layers):
            with torch.no_grad():
                for kept, merged in zip(
                    *(directions(lstm, kind, layer) for kind in ("bias_ih", "bias_hh")), strict=True
                ):
                    kept += merged
                    merged.zero_()
            tensors = []
            for role, kind in (("input", "weight_ih"), ("recurrent", "weight_hh"), ("bias", "bias_ih")):
                pair = directions(lstm, kind, layer)
                scale = round_in_place(pair, 127)
                tensors.append(self.weights(f"{name}{layer}.{role}", torch.stack([onnx_gates(t) for t in pair]), scale))
            tensors[2] = self.node("Pad", tensors[2], self.integers(0, 0, 0, 4 * lstm.hidden_size))
            states = self.node("LSTM", inputs, *tensors, direction="bidirectional", hidden_size=lstm.hidden_size)
            side_by_side = self.node("Transpose", states, perm=[0, 2, 1, 3])
            inputs = self.node("Reshape", side_by_side, self.integers(0, 0, 2 * lstm.hidden_size))
        return inputs

    def save(self, path: Path, inputs: Sequence[onnx.ValueInfoProto], outputs: Sequence[onnx.ValueInfoProto]) -> None:
        graph = helper.make_graph(self.nodes, "kvisl", inputs, outputs, self.initializers)
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", OPSET)], ir_version=8)
        onnx.checker.check_model(model, full_check=True)
        with written_whole(path) as partial:
            partial.write_bytes(model.SerializeToString())


def directions(lstm: nn.LSTM, kind: str, layer: int) -> list[Tensor]:
    return [getattr(lstm, f"{kind}_l{layer}{suffix}") for suffix in ("", "_reverse")]


def onnx_gates(tensor: Tensor) -> Tensor:
    input_gate, forget, cell, output = tensor.chunk(4)
    return torch.cat([input_gate, output, forget, cell])


def torch_gates(tensor: Tensor) -> Tensor:
    input_gate, output, forget, cell = tensor.chunk(4)
    return torch.cat([input_gate, forget, cell, output])


@torch.no_grad()
def round_in_place(tensors: Sequence[Tensor], levels: int) -> float:
    """Rounds to multiples of one scale, which it returns."""
    scale = float(np.float32(max(1e-6, *(float(tensor.abs().max()) for tensor in tensors)) / levels))
    for tensor in tensors:
        tensor.copy_((tensor / scale).round() * scale)
    return scale


def read_weights(path: Path) -> dict[str, Tensor]:
    """The tensors of a file that `Graph` wrote, as floats."""
    arrays = {tensor.name: numpy_helper.to_array(tensor) for tensor in onnx.load(path).graph.initializer}
    names = [name.removesuffix(".values") for name in arrays if name.endswith(".values")]
    return {name: torch.tensor(arrays[f"{name}.values"] * arrays[f"{name}.scale"]).float() for name in names}


def check_against_torch(path: Path, inputs: Mapping[str, Tensor], expected: Tensor) -> None:
    quiet = onnxruntime.SessionOptions()
    quiet.log_severity_level = 3
    session = onnxruntime.InferenceSession(path, quiet, providers=["CPUExecutionProvider"])
    scores = session.run(None, {name: tensor.numpy() for name, tensor in inputs.items()})[0]
    gap = float(np.abs(scores - expected.detach().numpy()).max())
    if not gap <= TOLERANCE:
        path.unlink()
        raise RuntimeError(f"the exported network differs from PyTorch's by {gap}")
