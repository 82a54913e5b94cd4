"""Dialogue generation: the words of a move. Every line is checked before anyone sees it."""

import re
from difflib import SequenceMatcher
from random import Random

from core.engine import Message, Prompt, Sampling, Urgency, Writer
from core.research.simulation.lesson import SpeakerRole
from core.research.simulation.memory import STUDENTS, WINDOW, WORDS, Agent, Memory
from core.research.simulation.scheme import Code
from core.safety.unfit import unfit
from core.tutor.dialogue import Source

LINES_SHOWN = 3
"""The more of the talk a small model is shown, the more of it it copies."""
ECHO = 0.75
"""How alike two lines are, word for word, when one merely repeats the other."""
TEMPERATURE = 0.8
MAX_TOKENS = 36
_ENDS = ("?", "!", ". ", "。", "？", "！")
_STOPS = (*_ENDS, '"', "\n")
_MARKUP = re.compile(r"[<>*#`\[\]{}]|^\w+:")


def speak(
    writer: Writer, agent: Agent, code: Code | None, memory: Memory, dice: Random
) -> tuple[str, Source]:
    """One sentence. A small model told to make a move seldom does, so it is given the move's
    first words. If no draft will do, one of the code's examples stands in."""
    repeated = None
    answering = bool(memory.said) and memory.said[-1].speaker != agent.name
    for lines in (LINES_SHOWN, int(answering)):
        opening = _opening(agent, code, memory, dice)
        if opening.endswith((".", *_ENDS)) and not unfit(opening):
            return opening, Source.PREPARED
        prompt = _prompt(agent, code, memory.last(lines), opening)
        seed = dice.getrandbits(31)
        sampling = Sampling(MAX_TOKENS, _STOPS, TEMPERATURE, seed, Urgency.BACKGROUND)
        line = _sentence(opening, writer.generate(prompt, sampling))
        if line and not unfit(line):
            if not _echoes(line, memory):
                return line, Source.MODEL
            repeated = line
    if repeated:
        return repeated, Source.MODEL
    examples = [each for each in (code.examples if code else ()) if not unfit(each)]
    return dice.choice(examples or [WORDS["lost_for_words"]]), Source.PREPARED


def _prompt(agent: Agent, code: Code | None, memory: Memory, opening: str) -> Prompt:
    recalled = memory.recalled(agent)
    task = WORDS["with_move" if code else "without_move"]
    ask = WORDS["speak"].format(
        speaker=agent.name,
        profile=agent.profile,
        recalled=WORDS["recalled"].format(speaker=agent.name, text=recalled) if recalled else "",
        task=task.format(speaker=agent.name, meaning=code and code.meaning),
    )
    messages = [Message("system", WORDS["writer"]), Message("user", memory.scene() + ask)]
    return Prompt(messages, WORDS["line"].format(speaker=agent.name) + opening)


def _opening(agent: Agent, code: Code | None, memory: Memory, dice: Random) -> str:
    if not code or not code.openings:
        return ""
    others = [u for u in memory.said if u.role is SpeakerRole.STUDENT and u.speaker != agent.name]
    anyone = dice.choice([each.name for each in STUDENTS if each != agent])
    name, heard = (others[-1].speaker, others[-1].text) if others else (anyone, "")
    return dice.choice(code.openings).replace("{name}", str(name)).replace("{heard}", heard)


def _echoes(line: str, memory: Memory) -> bool:
    earlier = (each.text.lower().split() for each in memory.said[-WINDOW:])
    return any(SequenceMatcher(a=each, b=line.lower().split()).ratio() > ECHO for each in earlier)


def _sentence(opening: str, rest: str) -> str | None:
    """None for a draft that adds nothing, has markup, or ran out of tokens mid-sentence."""
    ended = rest.endswith((".", *_STOPS))
    line = " ".join((opening + rest).split()).strip('"“” ').rstrip(",;:")
    if not ended or len(line) <= len(opening) or _MARKUP.search(line):
        return None
    return line if line.endswith((".", *_ENDS)) else f"{line}."
