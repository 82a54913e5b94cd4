"""The scheduler and prefix cache, with a model whose every slot records the text before it."""

import torch
from hypothesis import given
from hypothesis import strategies as st

from core.engine import Sampling, Urgency
from models.local.logits import read_rows
from models.local.request import Writing
from models.local.scheduler import PATIENCE, Scheduler


def writing(tokens, urgency=Urgency.REPLY, length=4):
    return Writing(tokens, Sampling(length, urgency=urgency), ends=(), decode=str)


def next_token(text):
    return sum(text[-3:]) % 3


def step(scheduler, memory):
    pieces = scheduler.next_step()
    for piece in pieces:
        text = (piece.request.tokens + piece.guess)[: len(piece.request.slots)]
        for at in range(len(text) - len(piece.tokens), len(text)):
            memory[piece.request.slots[at]] = text[: at + 1]
    for piece in pieces:
        seen = [memory[slot] for slot in piece.request.slots]
        assert seen == [seen[-1][: at + 1] for at in range(len(seen))]
        if piece.wanted:
            logits = torch.eye(3)[[next_token(text) for text in seen[-piece.wanted :]]]
            piece.request.take(read_rows(logits, logits, [[]] * piece.wanted), piece.guess)
            scheduler.settle(piece)
    return [piece.request for piece in pieces]


@given(
    jobs=st.lists(
        st.tuples(
            st.lists(st.integers(0, 2), min_size=1, max_size=12),
            st.sampled_from(Urgency),
            st.integers(0, 3),
        ),
        max_size=12,
    ),
    cache_size=st.integers(16, 60),
    step_tokens=st.integers(1, 20),
)
def test_every_request_finishes_and_sees_only_its_own_text(jobs, cache_size, step_tokens):
    scheduler, memory, requests = Scheduler(cache_size, step_tokens, 3), {}, []
    for tokens, urgency, pause in jobs:
        requests.append(writing(tokens, urgency))
        scheduler.requests.append(requests[-1])
        for _ in range(pause):
            step(scheduler, memory)
    while step(scheduler, memory):
        pass
    for request, (tokens, _, _) in zip(requests, jobs, strict=True):
        expected = list(tokens)
        for _ in range(4):
            expected.append(next_token(expected))
        assert request.result.result(0) == str(expected[-4:])
    assert scheduler.cache.room == cache_size


def test_replies_go_before_scores_and_scores_before_background_work():
    scheduler = Scheduler(100, 50, 0)
    requests = [writing([urgency], urgency, length=1) for urgency in reversed(Urgency)]
    scheduler.requests += requests
    memory = {}
    assert [step(scheduler, memory) for _ in requests] == [[each] for each in reversed(requests)]


def test_work_that_has_waited_long_is_not_starved():
    scheduler = Scheduler(100, 1, 0)
    old, new = writing([0], Urgency.SCORE), writing([1])
    old.arrived -= PATIENCE
    scheduler.requests += [new, old]
    assert step(scheduler, {}) == [old]


def test_a_class_that_arrives_together_reads_the_shared_prompt_once():
    scheduler = Scheduler(1000, 100, 0)
    scheduler.requests += [writing([0] * 20 + [student]) for student in range(1, 31)]
    assert sum(len(piece.tokens) for piece in scheduler.next_step()) == 20 + 30


def test_work_that_has_waited_long_is_still_batched_with_its_own_kind_but_slows_no_reply():
    scheduler = Scheduler(100, 50, 0)
    old, new = writing([1], Urgency.BACKGROUND), writing([2], Urgency.BACKGROUND)
    old.arrived -= 2 * PATIENCE
    scheduler.requests += [old, new]
    memory = {}
    assert step(scheduler, memory) == [old, new]
    scheduler.requests.append(reply := writing([0]))
    assert step(scheduler, memory) == [old, reply]
