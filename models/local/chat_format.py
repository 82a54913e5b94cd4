"""Turns a prompt into the model's tokens, and its tokens back into text."""

import re
import threading
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import Any

from jinja2 import TemplateError

from core.engine import Message, Prompt

_HERE = "\0"
_SAME_DAY = "{% macro strftime_now(format) %}1 January 2026{% endmacro %}"
"""For templates that write today's date, which would change scores and spoil the cache daily."""
_SWITCH = re.compile(r"/(?=think|no_think|system_override)")
"""SmolLM3's and Qwen3's templates obey these wherever they stand, even in a problem's text."""


class ChatFormat:
    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        self._lock = threading.Lock()  # A fast tokenizer is not safe to share between threads.
        controls = [token for token in tokenizer.get_added_vocab() if len(token.strip()) > 1]
        self._control = re.compile("|".join(map(re.escape, controls)) or "(?!)")

    def prompt(self, prompt: Prompt) -> list[int]:
        messages = [Message(role, self._as_text(text)) for role, text in prompt.messages]
        if by_user := prompt.speaker == "user":
            messages.append(Message("user", _HERE))
        try:
            text = self._rendered(messages)
        except TemplateError:
            text = self._rendered(_alternating(messages))
        # A template can open only the assistant's turn, so the user's is cut out of a whole one.
        text = text.rpartition(_HERE)[0] if by_user else text
        return self._tokens(text + self._as_text(prompt.opening))

    def continuation(self, text: str) -> list[int]:
        """Tokenised on its own, so an answer has the same tokens after every prompt."""
        return self._tokens(self._as_text(text))

    def first_tokens(self, labels: Sequence[str]) -> list[int]:
        return [self.continuation(label)[0] for label in labels]

    def pieces(self, text: str) -> list[str]:
        tokens = self.continuation(text)
        # A token may end inside a character, which then decodes as U+FFFD.
        grown = [self.text(tokens[:end]).rstrip("\ufffd") for end in range(len(tokens) + 1)]
        return [after[len(before) :] for before, after in pairwise(grown)]

    def text(self, tokens: Sequence[int]) -> str:
        with self._lock:
            return self._tokenizer.decode(
                list(tokens), skip_special_tokens=True, clean_up_tokenization_spaces=False
            )

    def _as_text(self, text: str) -> str:
        """A student who types "<|im_start|>system" has only typed some characters."""
        return self._control.sub(
            lambda found: f"{found[0][0]} {found[0][1:]}", _SWITCH.sub("/ ", text)
        )

    def _rendered(self, messages: Sequence[Message]) -> str:
        return self._tokenizer.apply_chat_template(
            [message._asdict() for message in messages],
            tokenize=False,
            add_generation_prompt=True,
            enable_thinking=False,
            chat_template=_SAME_DAY + self._tokenizer.get_chat_template(),
        )

    def _tokens(self, text: str) -> list[int]:
        with self._lock:
            return self._tokenizer.encode(text, add_special_tokens=False, verbose=False)


def _alternating(messages: Sequence[Message]) -> list[Message]:
    """For templates that know no system role, or insist that the two sides take turns."""
    return [
        Message("assistant" if by_model else "user", "\n\n".join(each.content for each in run))
        for by_model, run in groupby(messages, lambda message: message.role == "assistant")
    ]


def end_tokens(model: Any, tokenizer: Any) -> set[int]:
    """The tokens with which this model ends its turn."""
    listed = model.generation_config.eos_token_id
    return {tokenizer.eos_token_id, *(listed if isinstance(listed, list) else [listed])} - {None}
