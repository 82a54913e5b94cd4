"""Weighing labels on a server, and the ways in which servers differ and fail."""

import threading
import time
from math import log

import pytest

from core.engine import Message, Prompt, Sampling
from core.errors import ModelError, TooBusy, TooLong
from models.remote import RemoteEngine
from tests.mock_server import serve_mock, words_in

ASKED = Prompt([Message("system", "Judge."), Message("user", "Is it so?")], "Answer:")
LABELS = [" Yes", " No", " Unsure"]
CALLS = {
    "generate": lambda engine, deadline: engine.generate(ASKED, Sampling(9, deadline=deadline)),
    "weigh": lambda engine, deadline: engine.weigh(ASKED, LABELS, deadline=deadline),
}
either_call = pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)


@pytest.fixture
def server():
    with serve_mock() as server:
        yield server


def logs(chances):
    return {token: log(chance) for token, chance in chances.items()}


def test_a_labels_spellings_add_up_and_an_unlisted_label_gets_a_floor(server):
    engine = RemoteEngine(server.url)
    server.says = [" Yes"]
    server.passed_over = [logs({" Yes": 0.5, "yes": 0.1, " No": 0.2, " Not": 0.04})]
    server.requests.clear()
    assert engine.weigh(ASKED, LABELS) == pytest.approx([log(0.6), log(0.2), log(0.02)])
    [request] = server.requests
    assert (request["max_tokens"], request["top_logprobs"]) == (1, 20)
    assert request["messages"][-1] == {"role": "assistant", "content": "Answer:"}


@pytest.mark.parametrize(
    ("continues", "before"), [(True, [" **"]), (False, ["Answer", ":"]), (False, [])]
)
def test_a_label_is_weighed_after_markup_or_the_opening_said_back(server, continues, before):
    server.continues = continues
    engine = RemoteEngine(server.url)
    server.says = [*before, " Un"]
    server.passed_over = [*({said: 0} for said in before), logs({" Un": 0.7, " No": 0.2})]
    assert engine.weigh(ASKED, LABELS)[1:] == pytest.approx([log(0.2), log(0.7)])


@pytest.mark.parametrize("rejects", [True, False])
def test_without_log_probabilities_the_written_label_wins(server, rejects):
    server.refusal = lambda request: rejects and "logprobs" in request and "Unknown field"
    engine = RemoteEngine(server.url)
    server.says = ["Answer: no."]
    yes, no, unsure = engine.weigh(ASKED, LABELS)
    assert no > log(0.9) and yes == unsure < log(0.05)
    server.says = ["Bananas"]
    assert len(set(engine.weigh(ASKED, LABELS))) == 1


@either_call
def test_keep_alive_lines_do_not_put_off_the_deadline_and_the_request_is_dropped(server, call):
    dropped = threading.Event()

    def keep_alive(handler):
        handler.answer(200, "")
        try:
            for _ in range(3000):
                handler.wfile.write(b": keep-alive\n\n")
                time.sleep(0.01)
        except ConnectionError:
            dropped.set()

    engine = RemoteEngine(server.url)
    server.fault = keep_alive
    with pytest.raises(TooBusy):
        call(engine, time.monotonic() + 0.5)
    assert dropped.wait(20)


@either_call
def test_a_retry_after_does_not_put_off_the_deadline(server, call):
    def come_back_later(handler):
        server.fault = None  # So waiting would have got an answer.
        handler.answer(429, "{}", {"Retry-After": "20"})

    engine = RemoteEngine(server.url)
    server.fault = come_back_later
    with pytest.raises(TooBusy):
        call(engine, time.monotonic() + 0.2)


def show_page(handler):
    handler.answer(200, "<html>Sign in</html>", {"Content-Type": "text/html"})


@either_call
@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ({"says": []}, "empty"),
        ({"says": ["\n", " "]}, "empty"),
        ({"fault": lambda handler: handler.answer(200, "{}")}, "empty"),
        ({"also": {"refusal": "I cannot help."}}, "refused"),
        ({"finish_reason": "content_filter"}, "refused"),
        ({"fault": show_page}, "web page"),
    ],
)
def test_an_empty_refused_or_html_answer_is_a_failure(server, call, fault, reason):
    engine = RemoteEngine(server.url)
    vars(server).update(fault)
    with pytest.raises(ModelError, match=reason):
        call(engine, None)
    with pytest.raises(ModelError, match=reason):
        RemoteEngine(server.url)


@pytest.mark.parametrize("field", ["max_tokens", "temperature", "seed"])
def test_a_field_that_the_model_rejects_is_done_without(server, field):
    server.refusal = lambda request: field in request and f"Unsupported parameter: {field}"
    assert RemoteEngine(server.url).generate(ASKED, Sampling(2, temperature=0.7)) == " Why? And"
    assert {"max_tokens", "temperature", "seed"} - set(server.requests[-1]) == {field}


def test_a_model_with_no_system_role_gets_its_instructions_from_the_user(server):
    server.refusal = lambda request: request["messages"][0]["role"] == "system" and "No such role"
    engine = RemoteEngine(server.url)
    assert engine.generate(ASKED, Sampling(1)) == " Why"
    assert server.requests[-1]["messages"][0] == {"role": "user", "content": "Judge.\n\nIs it so?"}
    assert not engine.can_score


@pytest.mark.parametrize(
    "thinking",
    [
        {"says": ["<think>", "The user wants"]},
        {"says": ["The user wants a word.", "</think>", "Hello"]},
        {"also": {"reasoning_content": "The user wants"}},
        {"says": [], "finish_reason": "length"},
    ],
)
def test_a_model_that_always_thinks_is_refused_at_start_up(server, thinking):
    vars(server).update(thinking)
    with pytest.raises(ModelError, match="thinks before every reply"):
        RemoteEngine(server.url)


def test_an_empty_thought_is_left_out_of_the_reply(server):
    server.says = ["<think>", "\n\n", "</think>", "\n\n", "Why?", "\nMore"]
    assert RemoteEngine(server.url).generate(ASKED, Sampling(9, ("\n",))) == "Why?\n"


def cut_tokens(messages):
    return min(len(words_in(messages)), 2048)


def drop_messages(messages):
    count = len(words_in(messages))
    return count if count <= 2048 else drop_messages([messages[0], *messages[2:]])


@pytest.mark.parametrize("truncate", [cut_tokens, drop_messages])
def test_a_prompt_that_ollama_would_silently_cut_is_too_long(server, truncate, capsys):
    def chat(turns):
        turn = [Message("user", "word " * 300), Message("assistant", "Why?")]
        return Prompt([ASKED.messages[0], *turn * turns, ASKED.messages[1]])

    server.fingerprint, server.count = "fp_ollama", truncate
    engine = RemoteEngine(server.url)
    assert "OLLAMA_NUM_PARALLEL" in capsys.readouterr().err
    assert engine.generate(chat(6), Sampling(1)) == " Why"
    with pytest.raises(TooLong, match="OLLAMA_CONTEXT_LENGTH"):
        engine.generate(chat(7), Sampling(1))
    server.requests.clear()
    engine.generate(chat(5), Sampling(1))
    assert len(server.requests) == 1
