"""The real judges, spared work that never changes."""

from functools import partial
from typing import Any

import torch

from models.judges import LocalJudges


class QuickJudges(LocalJudges):
    """Gives the very same figures as `LocalJudges`."""

    @staticmethod
    def _load_entailer(name: str) -> tuple[Any, Any]:
        tokenizer, model = LocalJudges._load_entailer(name)
        _project_positions_once(model.deberta.encoder)
        return tokenizer, model


@torch.inference_mode()
def _project_positions_once(encoder: Any) -> None:
    """DeBERTa projects its 512 positions again in every pass: most of a short pair's cost."""
    positions = encoder.get_rel_embedding()
    encoder.get_rel_embedding = lambda: positions

    def project(forward: Any, known: torch.Tensor, states: torch.Tensor) -> torch.Tensor:
        return known if states.data_ptr() == positions.data_ptr() else forward(states)

    for layer in encoder.layer:
        for linear in (layer.attention.self.query_proj, layer.attention.self.key_proj):
            linear.forward = partial(project, linear.forward, linear(positions[None]))
