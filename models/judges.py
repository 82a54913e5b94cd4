"""The two small encoders: one for likeness of meaning, one for entailment."""

import threading
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

from core.engine import Entailment
from models.hub import fetch

EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ENTAILER = "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli"
MAX_TOKENS = 256
BATCH = 16


class LocalJudges:
    """Each model loads at its first use. Both stay on the CPU, leaving the GPU to the tutor."""

    def __init__(self, embedder: str = EMBEDDER, entailer: str = ENTAILER) -> None:
        self._names = embedder, entailer
        # Tokenizers are not thread-safe, and a class's worth of threads would fight for cores.
        self._lock = threading.Lock()
        # The same plan steps and state examples come up on every turn.
        self._vector = lru_cache(maxsize=8192)(self._embed_one)

    @cached_property
    def _embedder(self) -> tuple[Any, Any]:
        folder = fetch(self._names[0])
        return AutoTokenizer.from_pretrained(folder), AutoModel.from_pretrained(folder)

    @cached_property
    def _entailer(self) -> tuple[Any, Any]:
        folder = fetch(self._names[1])
        model = AutoModelForSequenceClassification.from_pretrained(folder, dtype=torch.float32)
        return AutoTokenizer.from_pretrained(folder), model

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        return np.stack([self._vector(text) for text in texts])

    @torch.inference_mode()
    def _embed_one(self, text: str) -> NDArray[np.float32]:
        with self._lock:
            tokenizer, model = self._embedder
            tokens = tokenizer(text, truncation=True, max_length=MAX_TOKENS, return_tensors="pt")
            mean = model(**tokens).last_hidden_state[0].mean(dim=0)
        return torch.nn.functional.normalize(mean, dim=0).numpy()

    @torch.inference_mode()
    def entail(self, pairs: Sequence[tuple[str, str]]) -> list[Entailment]:
        results = []
        for start in range(0, len(pairs), BATCH):
            premises, claims = zip(*pairs[start : start + BATCH], strict=True)
            with self._lock:
                tokenizer, model = self._entailer
                tokens = tokenizer(
                    list(premises),
                    list(claims),
                    padding=True,
                    truncation=True,
                    max_length=MAX_TOKENS,
                    return_tensors="pt",
                )
                chances = model(**tokens).logits.float().softmax(dim=-1)
            # Each publisher orders the three labels in its own way.
            column = {label.lower(): index for index, label in model.config.id2label.items()}
            order = [column[label] for label in ("entailment", "neutral", "contradiction")]
            results += [Entailment(*row) for row in chances[:, order].tolist()]
        return results
