"""The two small encoders: one for likeness of meaning, one for entailment."""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from functools import cached_property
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
REMEMBERED = 8192


class LocalJudges:
    """Each model loads at its first use. Both stay on the CPU, leaving the GPU to the tutor."""

    def __init__(self, embedder: str = EMBEDDER, entailer: str = ENTAILER) -> None:
        self._names = embedder, entailer
        # Tokenizers are not thread-safe, and a class's worth of threads would fight for cores.
        self._lock = threading.Lock()
        # The same plan steps and state examples come up on every turn.
        self._vectors: OrderedDict[str, NDArray[np.float32]] = OrderedDict()

    def warm(self) -> None:
        """Fetches and loads both models, so that no student waits and no network is needed later."""
        self.embed(["ready"])
        self.entail([("ready", "ready")])

    @cached_property
    def _embedder(self) -> tuple[Any, Any]:
        folder = fetch(self._names[0])
        model = AutoModel.from_pretrained(folder, use_kernels=False)
        return AutoTokenizer.from_pretrained(folder), model

    @cached_property
    def _entailer(self) -> tuple[Any, Any]:
        folder = fetch(self._names[1])
        # bfloat16 is faster only where the processor has it, and far slower elsewhere.
        dtype = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
        model = AutoModelForSequenceClassification.from_pretrained(
            folder, dtype=dtype, use_kernels=False
        )
        return AutoTokenizer.from_pretrained(folder), model

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        with self._lock:
            # Texts of like length share a batch, so little of it is padding.
            new = sorted({text for text in texts if text not in self._vectors}, key=len)
            for start in range(0, len(new), BATCH):
                batch = new[start : start + BATCH]
                self._vectors.update(zip(batch, self._encode(batch), strict=True))
            for text in texts:
                self._vectors.move_to_end(text)
            vectors = np.array([self._vectors[text] for text in texts], dtype=np.float32)
            while len(self._vectors) > REMEMBERED:
                self._vectors.popitem(last=False)
        return vectors

    @torch.inference_mode()
    def _encode(self, texts: list[str]) -> NDArray[np.float32]:
        tokenizer, model = self._embedder
        tokens = tokenizer(
            texts, padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt"
        )
        states = model(**tokens).last_hidden_state * tokens["attention_mask"].unsqueeze(-1)
        return torch.nn.functional.normalize(states.sum(dim=1), dim=1).numpy()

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
