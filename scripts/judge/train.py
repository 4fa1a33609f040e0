"""Trains the built-in judge. .github/MATCHER.md says what it needs.

    python train.py BASE_FOLDER ROWS.jsonl ADAPTER.pt [EARLIER_ADAPTER.pt]
"""

import json
import random
import sys
from pathlib import Path

import torch
from network import PAD, Judge
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch.nn import functional as F
from torch.nn.utils.rnn import pad_sequence

BATCH, WARM_UP, MAX_TOKENS = 16, 60, 192
FIRST_PASS, SECOND_PASS = (3, 8e-4), (1, 5e-4)


def batches_of(rows):
    """Rows of about one length go together, so that little is padding."""
    ordered = sorted(rows, key=lambda row: len(row[0]) * random.uniform(0.95, 1.05))
    batches = [ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH)]
    return random.sample(batches, len(batches))


if len(sys.argv) not in (4, 5):
    sys.exit(__doc__)
base, rows_file, adapter_file, *earlier = map(Path, sys.argv[1:])
epochs, rate = SECOND_PASS if earlier else FIRST_PASS
random.seed(1)
torch.manual_seed(1)

tokenizer = Tokenizer.from_file(str(base / "tokenizer.json"))
tokenizer.no_padding()
tokenizer.no_truncation()
rows = [
    (torch.tensor(tokenizer.encode(row["premise"], row["claim"]).ids), float(row["kept"]))
    for row in map(json.loads, rows_file.read_text(encoding="utf8").splitlines())
]
rows = [row for row in rows if len(row[0]) <= MAX_TOKENS]
batches = [batch for _ in range(epochs) for batch in batches_of(rows)]

judge = Judge(load_file(base / "model.safetensors"))
if earlier:
    judge.load_state_dict(torch.load(earlier[0]), strict=False)
optimizer = torch.optim.AdamW(judge.parameters(), lr=rate, fused=True)
schedule = torch.optim.lr_scheduler.LambdaLR(
    optimizer, lambda step: min((step + 1) / WARM_UP, 1 - step / len(batches))
)

losses = []
for step, batch in enumerate(batches, 1):
    ids, labels = zip(*batch)
    odds = judge(pad_sequence(ids, batch_first=True, padding_value=PAD))
    loss = F.binary_cross_entropy_with_logits(odds, torch.tensor(labels))
    loss.backward()
    torch.nn.utils.clip_grad_norm_(judge.parameters(), 1, foreach=True)
    optimizer.step()
    optimizer.zero_grad()
    schedule.step()
    losses.append(loss.item())
    if step % 100 == 0 or step == len(batches):
        print(f"step {step} of {len(batches)}: loss {sum(losses[-100:]) / 100:.3f}", flush=True)
        torch.save(dict(judge.named_parameters()), adapter_file)
