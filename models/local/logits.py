"""What the requests need from a pass's logits, brought from the device in one copy.

Each copy from a GPU waits for it to finish, so one for each request would be most of a pass.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch

from core.errors import ModelError

TOP_K = 40
STATE_DEPTH = 0.6
"""The share of its layers after which a model's state says most about what it has read."""


class LogitsRow(NamedTuple):
    """One position's logits, cut down."""

    is_finite: bool
    best: int
    top_tokens: list[int]
    top_logits: list[float]
    asked: list[float]
    """The log-probabilities of the tokens that were asked about."""
    state: torch.Tensor
    """The inner state there. It stays on the device unless a request wants it."""


class NotFinite(ModelError):
    def __init__(self) -> None:
        super().__init__(
            "The model computed infinities or NaN, so it has no answer. Some models, such as "
            "Gemma, overflow on a GPU without bfloat16. Name another with --model."
        )


def state_layer(config: Any) -> int:
    return round(STATE_DEPTH * config.get_text_config().num_hidden_layers)


def read_rows(
    logits: torch.Tensor, states: torch.Tensor, asked: Sequence[Sequence[int]]
) -> list[LogitsRow]:
    """`asked` has some tokens, or none, for each row of `logits`."""
    if not asked:
        return []
    most, top = max(map(len, asked)), min(TOP_K, logits.shape[1])
    padded = [[*tokens, *[0] * (most - len(tokens))] for tokens in asked]
    index = torch.tensor(padded, dtype=torch.long).to(logits.device, non_blocking=True)
    total = logits.logsumexp(dim=1, keepdim=True)
    top_logits, top_tokens = logits.topk(top)
    # `topk` breaks ties in no set order. 32 bits hold any token's number exactly.
    columns = [total.isfinite(), logits.argmax(dim=1, keepdim=True), top_tokens, top_logits]
    columns.append(logits.gather(1, index) - total)
    table = torch.cat([column.float() for column in columns], dim=1).tolist()
    return [
        LogitsRow(
            bool(finite),
            int(best),
            list(map(int, rest[:top])),
            rest[top : 2 * top],
            rest[2 * top :][: len(tokens)],
            state,
        )
        for (finite, best, *rest), tokens, state in zip(table, asked, states, strict=True)
    ]
