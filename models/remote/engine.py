"""Writes, weighs and scores through a server's chat completions."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any, NamedTuple

from core.engine import Message, Prompt, Sampling, Urgency, up_to_stop
from core.errors import ModelError
from models.remote.connection import Connection, TooLongForServer
from models.remote.dialect import drop_thought, learn_dialect
from models.remote.labels import Position, list_positions, skip_opening, sum_chances, weigh_labels

_JOINED = 2
"""How many of a prompt's last tokens may change when text is added to it."""
_SPARE_TOKENS = 8
"""For the space or markup that a model may put before a label."""
_SURELY_WHOLE = 4096
"""Bytes: Ollama's smallest default window, of 2,048 tokens, at two bytes a token."""
_COUNTING = Prompt([Message("user", "Count from 1 to 9, with commas.")], "1, 2, 3, 4,")
_AS_STUDENT = Prompt(
    [Message("system", "Be a student."), Message("assistant", "Hello.")], speaker="user"
)
"""As in a scored lesson, the model speaks first. Some templates refuse that."""


class _Token(NamedTuple):
    id: str
    text: str
    logprob: float


class RemoteEngine:
    quantisation = "remote"

    def __init__(self, base_url: str, name: str | None = None, api_key: str | None = None) -> None:
        """Asks the server what it can do. With no `name`, takes the one model that it serves."""
        self._server = Connection(base_url, api_key)
        self.name = name or self._only_model()
        self._dialect = learn_dialect(self._server, self.name)
        self._longest_whole = _SURELY_WHOLE
        self.continues = self._probe_continuing()
        """Whether the server lets the model carry on from an opening."""
        self.can_score = self._probe_scoring()
        if self._dialect.is_ollama:
            print(
                f"{base_url} is Ollama, which by default serves one request at a time. For a "
                "class, start it with OLLAMA_NUM_PARALLEL=8 and OLLAMA_CONTEXT_LENGTH=8192.",
                file=sys.stderr,
            )

    def generate(self, prompt: Prompt, sampling: Sampling) -> str:
        """The API drops a stop string and does not say which it met, so the stop is made here."""

        def new_words(text: str) -> str:
            # Some servers say the opening back before they go on.
            text = drop_thought(text)
            return "" if prompt.opening.startswith(text) else text.removeprefix(prompt.opening)

        def is_enough(text: str) -> bool:
            words = new_words(text)
            return bool(words.strip() and up_to_stop(words, sampling.stop))

        self._check_read_whole(prompt, sampling.deadline)
        drawing = {"temperature": sampling.temperature, "seed": sampling.seed}
        request = self._word_request(prompt, sampling.max_tokens, **drawing)
        words = new_words(self._server.stream(request, sampling.deadline, is_enough).text)
        if not words.strip():
            raise self._server.empty_answer()
        return up_to_stop(words, sampling.stop) or words

    def weigh(
        self,
        prompt: Prompt,
        labels: Sequence[str],
        urgency: Urgency = Urgency.REPLY,
        deadline: float | None = None,
    ) -> list[float]:
        """From the likeliest tokens in the place where the label belongs."""
        self._check_read_whole(prompt, deadline)
        found = self._write_positions(prompt, 1, deadline)
        if not (found and any(sum_chances(found[0], labels))):
            found = self._write_positions(prompt, _SPARE_TOKENS, deadline)
        if not (found and found[0].written.strip()):
            raise self._server.empty_answer()
        return weigh_labels(found[0], labels)

    def score(self, prompt: Prompt, continuation: str) -> list[float]:
        return [token.logprob for token in self._read_continuation(prompt, continuation)]

    def pieces(self, continuation: str) -> list[str]:
        return [token.text for token in self._read_continuation(_COUNTING, continuation)]

    def close(self) -> None:
        self._server.close()

    def _word_request(self, prompt: Prompt, most_tokens: int, **fields: Any) -> dict[str, Any]:
        if prompt.opening and not self.continues:
            *earlier, last = prompt.messages
            told = f"{last.content}\n\nBegin your reply with exactly this: {prompt.opening}"
            most_tokens += len(prompt.opening.encode()) // 2
            prompt = Prompt([*earlier, Message(last.role, told)])
        return self._dialect.word_request(prompt, most_tokens, **fields)

    def _write_positions(self, prompt: Prompt, most: int, deadline: float | None) -> list[Position]:
        request = self._word_request(prompt, most, **self._dialect.logprob_fields)
        choices = self._server.complete(request, deadline).choices
        return skip_opening(list_positions(choices[0]), prompt.opening) if choices else []

    def _check_read_whole(self, prompt: Prompt, deadline: float | None) -> None:
        """Ollama drops the start of a prompt that overflows, and says nothing. It has done so if
        words added to the first message add nothing to its count of the prompt's tokens."""
        size = len("".join([*(text for _, text in prompt.messages), prompt.opening]).encode())
        if not self._dialect.is_ollama or size <= self._longest_whole:
            return
        messages = list(prompt.messages)
        first = next((n for n, message in enumerate(messages) if message.role != "system"), 0)
        messages[first] = Message(messages[first].role, f"{messages[first].content} and so on")
        longer, plain = (
            self._server.complete(self._word_request(each, 1), deadline).usage
            for each in (replace(prompt, messages=messages), prompt)
        )
        if longer and plain and longer.prompt_tokens <= plain.prompt_tokens:
            raise TooLongForServer(self._server.url, "Raise OLLAMA_CONTEXT_LENGTH there.")
        self._longest_whole = max(self._longest_whole, size)

    def _read_continuation(self, prompt: Prompt, continuation: str) -> list[_Token]:
        whole = self._read_prompt(replace(prompt, opening=prompt.opening + continuation))
        if ending := _ending_that_spells(whole, continuation):
            return ending
        # A token spans the join, or splits a character. The prompt alone shows where they part.
        before = self._read_prompt(prompt)
        pairs = zip(before, whole, strict=False)
        shared = len(list(takewhile(lambda pair: pair[0].id == pair[1].id, pairs)))
        if not shared or shared < len(before) - _JOINED:
            raise ModelError(f"{self._server.url} gave no usable log-probabilities of the prompt.")
        return whole[shared:]

    def _read_prompt(self, prompt: Prompt) -> list[_Token]:
        """vLLM's `prompt_logprobs`: nothing for the first token, then {token id: {logprob}}.

        Other servers ignore the request, and what they return under `logprobs` is about the tokens
        that they wrote, so that is never read.
        """
        request = self._dialect.word_request(prompt, 1, prompt_logprobs=0)
        reply = self._server.complete(request, None)
        rows = getattr(reply, "prompt_logprobs", None) or []
        if not reply.usage or len(rows) != reply.usage.prompt_tokens:
            return []
        if any(len(row or {}) != 1 for row in rows[1:]):
            return []
        return [
            _Token(token_id, token.get("decoded_token") or "", token["logprob"])
            for row in rows[1:]
            for token_id, token in row.items()
        ]

    def _only_model(self) -> str:
        if len(names := self._server.list_models()) != 1:
            served = ", ".join(names[:10]) or "no model"
            raise ModelError(f"{self._server.url} serves {served}. Name one with --model.")
        return names[0]

    def _probe_continuing(self) -> bool:
        self.continues = True
        try:
            return self.generate(_COUNTING, Sampling(3)).strip().startswith("5")
        except ModelError:
            return False

    def _probe_scoring(self) -> bool:
        """IndirectScore is defined on a prompt with a system message."""
        if not (self.continues and self._dialect.has_system_role):
            return False
        try:
            return bool(self.score(_AS_STUDENT, "Hello to you."))
        except ModelError:
            return False


def _ending_that_spells(tokens: list[_Token], text: str) -> list[_Token]:
    """The last tokens, if they are exactly `text` and the one before holds no part of it."""
    spelled = ""
    for start in range(len(tokens) - 1, 0, -1):
        spelled = tokens[start].text + spelled
        if len(spelled) >= len(text):
            before = tokens[start - 1].text
            return tokens[start:] if spelled == text and before and "\ufffd" not in before else []
    return []
