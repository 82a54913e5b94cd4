"""Decides which tokens of which requests go into the next forward pass."""

import time
from dataclasses import dataclass

from core.engine import Urgency
from models.local.prefix_cache import START, TUNED_START, PrefixCache
from models.local.request import Request

PATIENCE = 60.0
"""Seconds of waiting that raise a request by one level of urgency, so that nothing starves."""


@dataclass(frozen=True)
class Piece:
    """One request's part of a forward pass."""

    request: Request
    tokens: list[int]
    guess: list[int]
    """The end of `tokens`, when that is a guess."""
    wanted: int
    """How many of the last tokens need logits."""


class Scheduler:
    def __init__(self, cache_size: int, step_tokens: int, guess_tokens: int) -> None:
        self.cache = PrefixCache(cache_size)
        self.step_tokens = step_tokens
        self.guess_tokens = guess_tokens
        self.requests: list[Request] = []
        self.reused = 0

    def next_step(self) -> list[Piece]:
        self._drop_finished()
        now = time.monotonic()
        levels = {
            request: max(Urgency.REPLY, request.urgency - int((now - request.arrived) / PATIENCE))
            for request in self.requests
        }
        # Requests that hold slots are promised the rest that they may need, so they always finish.
        promised = sum(each.longest - len(each.slots) for each in self.requests if each.slots)
        spare = self.cache.room - promised
        pieces: list[Piece] = []
        budget = self.step_tokens
        for request in sorted(self.requests, key=lambda each: (levels[each], each.arrived)):
            if not budget:
                break
            # Less urgent work would slow every step of a reply, so it does not ride along. Work of
            # the same kind does, however long either has waited, or a busy engine would not batch.
            is_later = pieces and levels[request] > levels[pieces[0].request]
            if is_later and any(piece.request.urgency < request.urgency for piece in pieces):
                continue
            if not request.slots:
                if request.longest > spare:
                    spare = 0  # Nobody overtakes it, or a long request would wait for ever.
                    continue
                spare -= request.longest
            if not pieces and levels[request] > Urgency.REPLY:
                budget = max(1, budget // 2)  # A reply that arrives waits for this step to end.
            pieces.append(self._piece(request, budget))
            budget -= len(pieces[-1].tokens)
        return pieces

    def settle(self, piece: Piece) -> None:
        """Gives back the slots of the guesses that turned out wrong."""
        request = piece.request
        self.cache.release(request.slots[request.wanted_from :])
        del request.slots[request.wanted_from :]

    def forget(self) -> None:
        """After a failed pass, claimed slots hold nothing, so every request reads afresh."""
        self.cache = PrefixCache(self.cache.size)
        for request in self.requests:
            request.slots = []

    def _piece(self, request: Request, budget: int) -> Piece:
        slots, start = request.slots, TUNED_START if request.tuned else START
        # A slot claimed earlier in this same step counts: each layer writes before it attends.
        while len(slots) < request.wanted_from:
            slot = self.cache.reuse(slots[-1] if slots else start, request.tokens[len(slots)])
            if slot is None:
                break
            slots.append(slot)
            self.reused += 1
        tokens = request.tokens[len(slots) :][:budget]
        guess = request.guess(min(self.guess_tokens, budget - len(tokens)))
        for token in tokens + guess:
            slots.append(self.cache.claim(slots[-1] if slots else start, token))
        return Piece(request, tokens + guess, guess, max(0, len(slots) - request.wanted_from))

    def _drop_finished(self) -> None:
        for request in [each for each in self.requests if each.result.done() or each.abandoned]:
            self.cache.release(request.slots)
            self.requests.remove(request)
