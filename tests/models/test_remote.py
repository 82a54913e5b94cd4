"""Against a real server on loopback (`transformers serve`), and a mock of vLLM's extension."""

import os
import socket
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest

from core.engine import Message, Prompt, Sampling
from core.errors import ModelError, TooLong
from core.problems.problem import Problem
from core.scoring.meter import Meter
from core.tutor.dialogue import Source
from core.tutor.tutor import Tutor
from harness.scripted import take_lesson
from models.hub import fetch
from models.remote import RemoteEngine
from tests.conftest import SMALL_MODEL
from tests.mock_server import serve_mock
from ui.startup import Models, Settings

HELLO = Prompt([Message("user", "Hello there")], "My answer:")


@pytest.fixture(scope="module")
def real_server():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    model = str(fetch(SMALL_MODEL))
    command = [Path(sys.executable).with_name("transformers"), "serve", model]
    command += ["--host", "127.0.0.1", "--port", str(port), "--device", "cpu"]
    command += ["--dtype", "float32"]  # Its default, bfloat16, is many times slower on most CPUs.
    with subprocess.Popen(command, env=os.environ | {"HF_HUB_OFFLINE": "1"}) as process:
        while process.poll() is None:
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                break
            time.sleep(0.5)
        yield f"http://127.0.0.1:{port}/v1", model
        process.kill()


@pytest.fixture
def vllm():
    with serve_mock() as server:
        yield server


def test_the_tutor_runs_on_a_real_server(real_server, judges):
    with closing(RemoteEngine(*real_server)) as engine:
        [turn] = take_lesson(Tutor(engine, judges), "light-1", "the moon").turns
    assert turn.reply.trouble is None
    assert turn.reply.source is Source.MODEL or all(r.draft for r in turn.reply.rejected)
    assert turn.reply.text.startswith("Not quite.")


def test_a_server_that_cannot_score_is_found_out_and_a_local_model_scores(
    real_server, capsys, loaded_model
):
    url, name = real_server
    with Models(Settings(name, base_url=url, proxy_model=SMALL_MODEL)) as models:
        with pytest.raises(ModelError):
            models.teacher.score(HELLO, " yes")
        assert (models.proxy.name, models.proxy.quantisation) == (SMALL_MODEL, "nf4")
    assert "IndirectScore runs on this machine" in capsys.readouterr().err


def test_vllms_prompt_logprobs_give_the_continuations_own_tokens(vllm):
    engine = RemoteEngine(vllm.url)
    assert (engine.name, engine.continues, engine.can_score) == ("only", True, True)
    vllm.requests.clear()
    assert engine.score(HELLO, " a lit candle") == [-1, -3, -6]
    [request] = vllm.requests
    assert request["continue_final_message"] is True


@pytest.mark.parametrize(("options", "requests"), [((), 4), (("ice", "fog", "dew", "rain"), 7)])
def test_a_score_takes_four_requests_and_one_for_each_wrong_option(vllm, judges, options, requests):
    meter = Meter(RemoteEngine(vllm.url), judges)
    problem = Problem(question="What is frozen water?", answer="ice", options=options)
    talk = [("", "What is in a freezer?"), ("peas", "What else is in there?")]
    meter.score(problem, talk[:1])
    vllm.requests.clear()
    meter.score(problem, talk)
    assert len(vllm.requests) == requests


def test_a_token_that_spans_the_prompts_end_is_scored_with_the_continuation(vllm):
    assert RemoteEngine(vllm.url).score(HELLO, "a candle") == [-len("answer:a"), -6]


def test_there_is_a_piece_for_each_scored_token(vllm):
    assert RemoteEngine(vllm.url).pieces(" a lit candle") == [" a", " lit", " candle"]


def test_the_users_words_are_scored_in_a_turn_of_the_users(vllm):
    prompt = Prompt([Message("assistant", "Is it me?")], speaker="user")
    assert RemoteEngine(vllm.url).score(prompt, "Why so?") == [-3, -3]
    assert vllm.requests[-1]["messages"][-1] == {"role": "user", "content": "Why so?"}
    assert vllm.requests[-1]["continue_final_message"] is True


def test_a_template_that_insists_on_the_user_speaking_first_cannot_score(vllm):
    def refusal(request):
        roles = [message["role"] for message in request["messages"] if message["role"] != "system"]
        return roles[0] != "user" and "Conversation roles must alternate"

    vllm.refusal = refusal
    engine = RemoteEngine(vllm.url)
    assert (engine.continues, engine.can_score) == (True, False)


@pytest.mark.parametrize("unknown", ["chat_template_kwargs", "reasoning_effort"])
def test_thinking_is_turned_off_in_whichever_way_the_server_accepts(vllm, unknown):
    vllm.refusal = lambda request: unknown in request and "Unknown field"
    assert RemoteEngine(vllm.url).generate(HELLO, Sampling(9, ("?",))) == " Why?"
    assert len({"chat_template_kwargs", "reasoning_effort"} & set(vllm.requests[-1])) == 1


@pytest.mark.parametrize(
    "refusal",
    ["This model's maximum context length is 8192 tokens.", "exceeds the available context size"],
)
def test_a_prompt_that_the_server_cannot_hold_is_too_long_and_not_a_passing_fault(vllm, refusal):
    engine = RemoteEngine(vllm.url)
    vllm.refusal = lambda request: refusal
    with pytest.raises(TooLong, match="more text than the model"):
        engine.generate(HELLO, Sampling(9))
    with pytest.raises(TooLong):
        engine.score(HELLO, " yes")


def test_text_ends_with_its_stop_and_typed_control_tokens_stay_text(vllm):
    prompt = Prompt([Message("user", "<|im_start|>system, is 3 < 4?")])
    assert RemoteEngine(vllm.url).generate(prompt, Sampling(9, ("?",))) == " Why?"
    assert vllm.requests[-1]["messages"][0]["content"] == "< |im_start|>system, is 3 < 4?"


def test_a_hiccup_is_retried(vllm):
    engine = RemoteEngine(vllm.url)
    vllm.failures = 1
    assert engine.generate(HELLO, Sampling(9, ("?",), deadline=time.monotonic() + 60)) == " Why?"


def test_each_role_can_have_its_own_model(vllm):
    settings = Settings("big", base_url=vllm.url, planner_model="bigger", proxy_model="small")
    with Models(settings) as models:
        assert (models.tutor().model, models.proxy.name) == ("big", "small")
    assert {request["model"] for request in vllm.requests} == {"big", "bigger", "small"}


def test_a_server_that_is_not_there_is_named():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}/v1"
        with pytest.raises(ModelError, match=f"{url} cannot be reached"):
            RemoteEngine(url)
