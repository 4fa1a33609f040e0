"""Turns an entailment model on the Hugging Face hub into a folder that the `nli` judge loads.

    pip install torch transformers onnx
    python export-nli-model.py NAME FOLDER
"""

import sys
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

INPUTS = ["input_ids", "attention_mask"]

if len(sys.argv) != 3:
    sys.exit(__doc__)
name, folder = sys.argv[1], Path(sys.argv[2])

tokenizer = AutoTokenizer.from_pretrained(name)
model = AutoModelForSequenceClassification.from_pretrained(name).float().eval()
(folder / "onnx").mkdir(parents=True, exist_ok=True)
tokenizer.save_pretrained(folder)
model.config.save_pretrained(folder)

sample = tokenizer(["One premise."], ["One claim."], return_tensors="pt")
torch.onnx.export(
    model,
    tuple(sample[key] for key in INPUTS),
    str(folder / "onnx" / "model.onnx"),
    input_names=INPUTS,
    output_names=["logits"],
    dynamic_axes={**{key: {0: "batch", 1: "tokens"} for key in INPUTS}, "logits": {0: "batch"}},
    dynamo=False,
)
