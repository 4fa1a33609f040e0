"""DeBERTa-v3 with a low-rank adapter, written once for training and for the graph that we ship."""

import math

import torch
from torch import nn
from torch.nn import functional as F

LAYERS, HEADS, WIDTH, INNER = 12, 6, 384, 1536
RANK, SCALE = 8, 2
PAD, SEPARATOR = 0, 2
MAX_TOKENS, BUCKETS = 512, 256
CONTRADICTION, ENTAILMENT, NEUTRAL = range(3)


def bucket_of_each_distance():
    """Near distances have a position of their own, and far ones share theirs."""
    distance = torch.arange(1 - MAX_TOKENS, MAX_TOKENS)
    near = BUCKETS // 2
    ratio = torch.log(distance.abs().clamp(min=near) / near) / math.log((MAX_TOKENS - 1) / near)
    far = (torch.ceil(ratio * (near - 1)) + near).long() * distance.sign()
    return torch.where(distance.abs() <= near, distance, far) + BUCKETS


class Frozen(nn.Module):
    """A weight and a bias of the base."""

    def __init__(self, base, name):
        super().__init__()
        self.name = name
        self.register_buffer("weight", base[f"{name}.weight"])
        self.register_buffer("bias", base.get(f"{name}.bias"))


class Norm(Frozen):
    def forward(self, x):
        return F.layer_norm(x, (WIDTH,), self.weight, self.bias, 1e-7)


class Adapted(Frozen):
    def __init__(self, base, name):
        super().__init__(base, name)
        outputs, inputs = self.weight.shape
        self.down = nn.Parameter(torch.empty(inputs, RANK).uniform_(-1, 1) / math.sqrt(inputs))
        self.up = nn.Parameter(torch.zeros(RANK, outputs))

    def forward(self, x):
        if self.training:
            rows = x.flatten(0, -2)
            plain = F.linear(rows, self.weight, self.bias)
            return plain.addmm_(rows @ self.down, self.up, alpha=SCALE).unflatten(0, x.shape[:-1])
        # This sum has no input, so the runtime works it out once, as it loads the graph.
        return x @ (self.weight.T + SCALE * self.down @ self.up) + self.bias


def heads(x):
    return x.reshape(x.shape[0], -1, HEADS, WIDTH // HEADS).transpose(1, 2)


class Layer(nn.Module):
    def __init__(self, base, name):
        super().__init__()
        self.query, self.key, self.value = (
            Adapted(base, f"{name}.attention.self.{part}_proj") for part in ("query", "key", "value")
        )
        self.mix = Adapted(base, f"{name}.attention.output.dense")
        self.mixed = Norm(base, f"{name}.attention.output.LayerNorm")
        self.widen = Adapted(base, f"{name}.intermediate.dense")
        self.narrow = Adapted(base, f"{name}.output.dense")
        self.out = Norm(base, f"{name}.output.LayerNorm")
        self.tables = None

    def tables_of(self, positions):
        """Positions as queries and as keys. The adapter leaves them alone."""
        if self.tables is None or not self.training:
            self.tables = [
                heads(F.linear(positions, one.weight, one.bias)[None]).transpose(2, 3)
                for one in (self.query, self.key)
            ]
        return self.tables

    def forward(self, x, positions, used, index, mask, is_last):
        as_query, as_key = (table[..., used[0] : used[1]] for table in self.tables_of(positions))
        key, value = heads(self.key(x)), heads(self.value(x))
        if is_last:  # Only the first token is read in the end.
            x, index = x[:, :1], index[:, :, :1]
        query = heads(self.query(x))
        scores = (
            query @ key.transpose(2, 3)
            + (query @ as_key).gather(3, index)
            + (key @ as_query).gather(3, index.transpose(2, 3)).transpose(2, 3)
        )
        weights = (scores / math.sqrt(3 * WIDTH // HEADS) + mask).softmax(3)
        x = self.mixed(x + self.mix((weights @ value).transpose(1, 2).flatten(2)))
        return self.out(x + self.narrow(F.gelu(self.widen(x))))


class Judge(nn.Module):
    """From the tokens of a passage and a rule to the log-odds that the passage keeps the rule."""

    def __init__(self, base):
        super().__init__()
        self.words = Frozen(base, "deberta.embeddings.word_embeddings")
        self.words_norm = Norm(base, "deberta.embeddings.LayerNorm")
        self.positions = Frozen(base, "deberta.encoder.rel_embeddings")
        self.positions_norm = Norm(base, "deberta.encoder.LayerNorm")
        self.layers = nn.ModuleList(Layer(base, f"deberta.encoder.layer.{n}") for n in range(LAYERS))
        self.pool = Adapted(base, "pooler.dense")
        self.classify = Adapted(base, "classifier")
        self.register_buffer("buckets", bucket_of_each_distance())
        # A small model overlooks one new word in a long sentence. So each token is marked with its
        # side, and with whether the other side has it too.
        self.marks = nn.Parameter(torch.zeros(4, WIDTH))

    def forward(self, ids):
        ends = (ids == SEPARATOR).long()
        side = (ends.cumsum(1) - ends).clamp(max=1)
        twins = (ids[:, :, None] == ids[:, None]) & (side[:, :, None] != side[:, None])
        marks = self.marks[2 * side + twins.long().sum(2).clamp(max=1)]
        x = self.words_norm(F.embedding(ids, self.words.weight)) + marks

        steps = torch.arange(ids.shape[1])
        buckets = self.buckets[steps[:, None] - steps[None] + MAX_TOKENS - 1]
        used = buckets.min(), buckets.max() + 1
        index = (buckets - used[0]).expand(ids.shape[0], HEADS, -1, -1)
        mask = (ids == PAD)[:, None, None].float() * -1e9
        positions = self.positions_norm(self.positions.weight)
        for layer in self.layers:
            x = layer(x, positions, used, index, mask, layer is self.layers[-1])

        logits = self.classify(F.gelu(self.pool(x[:, 0])))
        return logits[:, ENTAILMENT] - logits[:, [CONTRADICTION, NEUTRAL]].logsumexp(1)
