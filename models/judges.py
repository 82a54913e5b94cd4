"""The small encoders, for likeness of meaning and for entailment."""

import threading
from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any

import numpy as np
import torch
from cachetools import LRUCache
from numpy.typing import NDArray
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

from core.engine import Entailment
from core.text.words import language_of
from models.hub import fetch
from models.local.sizing import cpu_dtype
from models.threads import LOADING, on_own_thread

EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ENGLISH_ENTAILER = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
"""It knows that ice which "turns into water" melts, where the multilingual one sees a conflict."""
ENTAILER = "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli"
MAX_TOKENS = 256
BATCH = 16
REMEMBERED = 8192


class LocalJudges:
    """Each model loads at its first use. All stay on the CPU, leaving the GPU to the tutor."""

    def __init__(
        self,
        embedder: str = EMBEDDER,
        english: str = ENGLISH_ENTAILER,
        multilingual: str = ENTAILER,
    ) -> None:
        self._embedder_name, self._english, self._multilingual = embedder, english, multilingual
        self._entailer = cache(self._load_entailer)
        # Tokenizers are not thread-safe, and a class's worth of threads would fight for cores.
        self._in_use = {name: threading.Lock() for name in (embedder, english, multilingual)}
        self._remembering = threading.Lock()
        # The same plan steps and state examples come up on every turn.
        self._vectors: LRUCache[str, NDArray[np.float32]] = LRUCache(REMEMBERED)
        self._rulings: LRUCache[tuple[str, str], Entailment] = LRUCache(REMEMBERED)

    def warm(self) -> None:
        """Fetches every model, so that no turn needs a network, and loads those for English."""
        self.embed(["ready"])
        self._classify(self._english, [("ready", "ready")])
        fetch(self._multilingual)

    @cached_property
    def _embedder(self) -> tuple[Any, Any]:
        folder = fetch(self._embedder_name)
        with LOADING:
            model = AutoModel.from_pretrained(folder)
        return AutoTokenizer.from_pretrained(folder), model

    @staticmethod
    def _load_entailer(name: str) -> tuple[Any, Any]:
        folder = fetch(name)
        with LOADING:
            model = AutoModelForSequenceClassification.from_pretrained(folder, dtype=cpu_dtype())
        return AutoTokenizer.from_pretrained(folder), model

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        vectors = self._recall(texts)
        # Texts of like length share a batch, so little of it is padding.
        new = sorted(set(texts) - set(vectors), key=len)
        for start in range(0, len(new), BATCH):
            batch = new[start : start + BATCH]
            with self._in_use[self._embedder_name]:
                vectors |= self._recall(batch)  # A classmate may have asked for them meanwhile.
                if batch := [text for text in batch if text not in vectors]:
                    vectors.update(zip(batch, self._encode(batch), strict=True))
                    with self._remembering:
                        self._vectors.update({text: vectors[text] for text in batch})
        return np.array([vectors[text] for text in texts], dtype=np.float32)

    def _recall(self, texts: Sequence[str]) -> dict[str, NDArray[np.float32]]:
        with self._remembering:
            return {text: self._vectors[text] for text in texts if text in self._vectors}

    @on_own_thread
    @torch.inference_mode()
    def _encode(self, texts: list[str]) -> NDArray[np.float32]:
        tokenizer, model = self._embedder
        tokens = tokenizer(
            texts, padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt"
        )
        states = model(**tokens).last_hidden_state * tokens["attention_mask"].unsqueeze(-1)
        return torch.nn.functional.normalize(states.sum(dim=1), dim=1).numpy()

    def entail(self, pairs: Sequence[tuple[str, str]]) -> list[Entailment]:
        with self._remembering:
            results = {pair: self._rulings[pair] for pair in pairs if pair in self._rulings}
        readers = {
            pair: self._english if language_of(" ".join(pair)) == "en" else self._multilingual
            for pair in pairs
            if pair not in results
        }
        for name in set(readers.values()):
            own = [pair for pair, reader in readers.items() if reader == name]
            for start in range(0, len(own), BATCH):
                batch = own[start : start + BATCH]
                results.update(zip(batch, self._classify(name, batch), strict=True))
        with self._remembering:
            self._rulings.update(results)
        return [results[pair] for pair in pairs]

    @on_own_thread
    @torch.inference_mode()
    def _classify(self, name: str, pairs: list[tuple[str, str]]) -> list[Entailment]:
        with self._in_use[name]:
            tokenizer, model = self._entailer(name)
            tokens = tokenizer(
                [premise for premise, _ in pairs],
                [claim for _, claim in pairs],
                padding=True,
                truncation=True,
                max_length=MAX_TOKENS,
                return_tensors="pt",
            )
            chances = model(**tokens).logits.float().softmax(dim=-1)
        # Each publisher orders the three labels in its own way.
        column = {label.lower(): index for index, label in model.config.id2label.items()}
        order = [column[label] for label in ("entailment", "neutral", "contradiction")]
        return [Entailment(*row) for row in chances[:, order].tolist()]
