name: kvisl
channels: [conda-forge]
dependencies:
  - mypy=1.20.0
  - numpy=2.5.4
  - onnx=1.21.0
  - onnxruntime=1.24.2
  - pytest=9.1.1
  - python=3.12.15
  - pytorch-cpu=2.10.0
  - ruff=0.16.9
  - safetensors=0.8.0
  - tqdm=4.70.1
