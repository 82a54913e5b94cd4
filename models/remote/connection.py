"""Requests to the server. Each ends by its deadline, and every failure is a `ModelError`."""

import asyncio
import re
import threading
import time
from collections.abc import Callable, Coroutine
from functools import cache
from typing import Any, NamedTuple, TypeVar

import openai
from openai.types.chat import ChatCompletion

from core.errors import ModelError, TooBusy, TooLong
from models.hub import first_line

LONGEST_WAIT = 300.0
"""Seconds, for a request with no deadline of its own."""
RETRIES = 2
_REJECTIONS = (400, 422, 500, 501)
"""llama.cpp answers 500 when a chat template objects to the messages."""
_OVERFLOW = re.compile(r"context.(?:length|size|window)|maximum model length", re.IGNORECASE)

T = TypeVar("T")


class Rejected(ModelError):
    """The server objects to something in the request."""


class TooLongForServer(TooLong):
    def __init__(self, url: str, advice: str = "") -> None:
        ModelError.__init__(
            self, f"This is more text than the model at {url} can read at once. {advice}".strip()
        )


class Written(NamedTuple):
    text: str
    thought: bool
    """Whether the model reasoned apart from its text, or used up its tokens unseen."""


class Connection:
    def __init__(self, url: str, api_key: str | None) -> None:
        self.url = url
        self._client = openai.AsyncOpenAI(
            base_url=url, api_key=api_key or "none", max_retries=RETRIES
        )

    def list_models(self) -> list[str]:
        async def ask() -> list[str]:
            return [model.id async for model in self._client.models.list()]

        return self._wait(ask(), None)

    def complete(self, request: dict[str, Any], deadline: float | None) -> ChatCompletion:
        async def ask() -> ChatCompletion:
            raw = await self._client.chat.completions.with_raw_response.create(**request)
            self._refuse_page(raw.headers.get("content-type", ""))
            if not isinstance(reply := raw.parse(), ChatCompletion):
                raise self.empty_answer()
            for choice in reply.choices or []:
                self._refuse_refusal(choice.finish_reason, choice.message)
            return reply

        return self._wait(ask(), deadline)

    def stream(
        self, request: dict[str, Any], deadline: float | None, is_enough: Callable[[str], bool]
    ) -> Written:
        """Hangs up as soon as the text `is_enough`, which stops the server writing."""

        async def ask() -> Written:
            text, thought = "", False
            async with await self._client.chat.completions.create(**request, stream=True) as chunks:
                self._refuse_page(chunks.response.headers.get("content-type", ""))
                async for chunk in chunks:
                    for choice in chunk.choices or []:
                        self._refuse_refusal(choice.finish_reason, choice.delta)
                        text += getattr(choice.delta, "content", None) or ""
                        thought |= _has_reasoning(choice.delta)
                        thought |= choice.finish_reason == "length" and not text
                    if is_enough(text):
                        break
            return Written(text, thought)

        return self._wait(ask(), deadline)

    def close(self) -> None:
        self._wait(self._client.close(), None)

    def empty_answer(self) -> ModelError:
        return ModelError(f"The server at {self.url} gave an empty answer.")

    def _refuse_page(self, content_type: str) -> None:
        if "html" in content_type:
            raise ModelError(
                f"{self.url} answered with a web page instead of a model's reply. Check the "
                "address, and any proxy or web filter on the way."
            )

    def _refuse_refusal(self, finish_reason: str | None, message: object) -> None:
        if finish_reason == "content_filter" or getattr(message, "refusal", None):
            raise ModelError(f"The server at {self.url} refused to answer.")

    def _wait(self, asking: Coroutine[Any, Any, T], deadline: float | None) -> T:
        """The client's own timeout starts afresh with each byte and each retry. Only a request
        that can be cancelled has a deadline, which is why the client is asynchronous."""
        left = LONGEST_WAIT if deadline is None else deadline - time.monotonic()
        if left <= 0:
            asking.close()
            raise TooBusy
        answer = asyncio.run_coroutine_threadsafe(asking, _event_loop())
        try:
            return answer.result(left)
        except (TimeoutError, openai.APITimeoutError) as error:
            raise TooBusy from error
        except openai.APIConnectionError as error:
            raise ModelError(f"The model's server at {self.url} cannot be reached.") from error
        except ModelError:
            raise
        except Exception as error:  # A malformed answer raises whatever its parser does.
            rejected = getattr(error, "status_code", None) in _REJECTIONS
            if rejected and _OVERFLOW.search(str(error)):
                raise TooLongForServer(self.url) from error
            kind = Rejected if rejected else ModelError
            raise kind(f"The server at {self.url} failed: {first_line(error)}") from error
        finally:
            answer.cancel()


def _has_reasoning(delta: object) -> bool:
    """llama.cpp uses the first name, Ollama the second, and vLLM has used both."""
    fields = ("reasoning_content", "reasoning")
    return any(str(getattr(delta, field, None) or "").strip() for field in fields)


@cache
def _event_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="remote", daemon=True).start()
    return loop
