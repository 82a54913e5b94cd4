"""How one server wants its requests worded, found out by asking it at start-up."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from core.engine import Message, Prompt
from core.errors import ModelError
from models.remote.connection import Connection, Rejected

_OPTIONAL: dict[str, Any] = {
    # vLLM and llama.cpp turn thinking off by the first, Ollama and OpenAI by the second. They come
    # first, because OpenAI takes a temperature only from a model that is not thinking.
    "chat_template_kwargs": {"enable_thinking": False},
    "reasoning_effort": "none",
    "temperature": 0.0,
    "seed": 0,
}
_TOP_LOGPROBS = (20, 5)
"""The most that vLLM, Ollama and OpenAI allow, and the most that some gateways do."""
_CONTINUE = {"continue_final_message": True, "add_generation_prompt": False}
_CONTROL = re.compile(r"<(?=[|｜/]?[\w▁]+[|｜]?>)|\[(?=/?INST\])")
"""The server's tokenizer is not known here, so anything shaped like a control token is split."""
_THOUGHT = re.compile(r"\A\s*<think>.*?(?:</think>\s*|\Z)", re.DOTALL)
_HELLO = Prompt([Message("system", "Be brief."), Message("user", "Reply with one word: Hello")])
_PROBE_TOKENS = 16
"""OpenAI rejects a limit that leaves a thinking model no room."""
_THINKING_TOKENS = 400
"""Enough to reach the `</think>` of a model whose template has already opened the thought."""


@dataclass(frozen=True)
class Dialect:
    model: str
    length_field: str = "max_tokens"
    optional: tuple[str, ...] = ()
    """The fields of `_OPTIONAL` that the server accepts."""
    has_system_role: bool = False
    top_logprobs: int = 0
    is_ollama: bool = False

    def word_request(self, prompt: Prompt, most_tokens: int, **fields: Any) -> dict[str, Any]:
        """The client's arguments. An optional field that the server rejects is left out."""
        messages = list(prompt.messages if self.has_system_role else _fold_system(prompt.messages))
        body = {
            name: value
            for name, value in (_OPTIONAL | fields).items()
            if name in self.optional or name not in _OPTIONAL
        }
        if prompt.opening or prompt.speaker == "user":
            messages.append(Message(prompt.speaker, prompt.opening))
            body |= _CONTINUE
        return {
            "model": self.model,
            "messages": [
                {"role": role, "content": _CONTROL.sub(r"\g<0> ", text)} for role, text in messages
            ],
            "extra_body": body | {self.length_field: most_tokens},
        }

    @property
    def logprob_fields(self) -> dict[str, Any]:
        return {"logprobs": True, "top_logprobs": self.top_logprobs} if self.top_logprobs else {}


def learn_dialect(server: Connection, model: str) -> Dialect:
    """Raises `ModelError`, with the reason, for a model that cannot give a lesson."""

    def greet(dialect: Dialect) -> Dialect:
        request = dialect.word_request(_HELLO, _PROBE_TOKENS, **dialect.logprob_fields)
        reply = server.complete(request, None)
        return replace(dialect, is_ollama=reply.system_fingerprint == "fp_ollama")

    def first_accepted(*dialects: Dialect) -> Dialect | None:
        for dialect in dialects:
            try:
                return greet(dialect)
            except Rejected:
                continue
        return None

    plain = Dialect(model)
    fullest = Dialect(model, "max_tokens", tuple(_OPTIONAL), True, _TOP_LOGPROBS[0])
    if not (found := first_accepted(fullest)):
        # `max_tokens` is tried first, as Ollama ignores the newer name and would write on and on.
        found = first_accepted(plain) or greet(replace(plain, length_field="max_completion_tokens"))
        for name in _OPTIONAL:
            found = first_accepted(replace(found, optional=(*found.optional, name))) or found
        found = first_accepted(replace(found, has_system_role=True)) or found
        found = first_accepted(*(replace(found, top_logprobs=n) for n in _TOP_LOGPROBS)) or found
    _check_answers_at_once(server, found)
    return found


def drop_thought(text: str) -> str:
    return _THOUGHT.sub("", text)


def _check_answers_at_once(server: Connection, dialect: Dialect) -> None:
    text, thought = server.stream(
        dialect.word_request(_HELLO, _THINKING_TOKENS),
        None,
        lambda text: drop_thought(text).strip().lower().startswith("hello"),
    )
    inside, closed, _ = text.replace("<think>", "").partition("</think>")
    if thought or ((closed or "<think>" in text) and inside.strip()):
        raise ModelError(
            f'"{dialect.model}" at {server.url} thinks before every reply, and cannot be told not '
            "to. Meno asks for many short replies, so choose an instruct model with --model."
        )
    if not drop_thought(text).strip():
        raise server.empty_answer()


def _fold_system(messages: Sequence[Message]) -> Sequence[Message]:
    """Puts the system message at the head of the user's first."""
    if not messages or messages[0].role != "system":
        return messages
    system, *rest = messages
    if rest and rest[0].role == "user":
        return [Message("user", f"{system.content}\n\n{rest[0].content}"), *rest[1:]]
    return [Message("user", system.content), *rest]
