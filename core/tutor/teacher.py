"""The teacher agent: the model that finds the words for a move."""

from collections.abc import Iterator

from core import assets
from core.engine import Message, Prompt, Sampling, Writer
from core.text.wording import joined
from core.text.words import last_sentence, sentences
from core.tutor.dialogue import Advice
from core.tutor.examples import preamble
from core.tutor.moment import Moment
from core.tutor.moves import Move
from core.tutor.socrule import STATES

_PROMPT = assets.load("prompts/teacher")
_PREAMBLE = preamble(_PROMPT["system"], [(e["user"], e["reply"]) for e in _PROMPT["examples"]])

TEMPERATURES = (0.0, 0.7)
"""One for each draft."""
FREER = 1.0
SPARE_TOKENS = 30
"""How much longer than the plan's wording a draft may run."""
HISTORY_TURNS = 4
"""The history grows by this many turns and then starts afresh. A window that slid with every turn
would change the start of the prompt each time, and the whole of it would be read again."""
LONGEST_MESSAGE = 160
"""Characters. The verdict reads all of a long working; the teacher needs only how it ends."""


class Teacher:
    def __init__(self, writer: Writer, definer: Writer) -> None:
        """A `writer` that was tuned on replies is no dictionary, so `definer` explains words."""
        self._writer = writer
        self._definer = definer

    def drafts(
        self, moment: Moment, advice: Advice, move: Move, deadline: float | None, take: int = 0
    ) -> Iterator[str]:
        """What follows the move's opening. Each draft is written only when it is asked for.

        A later `take` of the same move is drawn more freely, so that there is a choice.
        """
        prompt = teacher_prompt(moment, advice, move)
        stop = ("\n",) if move.is_summary else ("?", "？", "\n")
        # A Chinese character may take three tokens, and an English letter takes a third of one.
        length = SPARE_TOKENS + len(move.words.encode()) // (1 if moment.language == "zh" else 2)
        for temperature in (FREER,) if take else TEMPERATURES:
            seed = len(moment.dialogue.turns) + 1000 * take
            sampling = Sampling(length, stop, temperature, seed, deadline=deadline)
            yield self._writer.generate(prompt, sampling).strip()

    def definition(self, term: str, deadline: float | None) -> str:
        """Only the term reaches the model, so the student's message cannot steer it."""
        ask = _PROMPT["define"]
        prompt = Prompt([*preamble(ask["system"], ask["examples"].items()), Message("user", term)])
        return self._definer.generate(prompt, Sampling(40, (".", "\n"), deadline=deadline)).strip()


def teacher_prompt(moment: Moment, advice: Advice, move: Move) -> Prompt:
    """Earlier turns are laid out just as they were prompted, so the engine has them cached."""
    turns = [turn for turn in moment.dialogue.turns if turn.advice.state != "a0"]
    messages = []
    for turn in turns[max(0, len(turns) - 1) // HISTORY_TURNS * HISTORY_TURNS :]:
        reply = turn.reply
        asked = reply.asked.question if reply.asked else last_sentence(reply.text)
        brief = _brief(moment, turn.student, turn.advice, Move(asked))
        messages += [Message("user", brief), Message("assistant", reply.text)]
    messages.append(Message("user", _brief(moment, moment.message, advice, move)))
    problem = moment.problem
    heading = _PROMPT["graded_problem" if problem.grade else "problem"]
    heading = heading.format(problem=problem.statement, grade=problem.grade)
    first = Message("user", heading + messages[0].content)
    return Prompt([*_PREAMBLE, first, *messages[1:]], move.opening)


def _brief(moment: Moment, message: str, advice: Advice, move: Move) -> str:
    student = _ending(moment, "" if message == moment.problem.question else message)
    words = " ".join(move.words.split())
    return (
        (_PROMPT["student"].format(message=student) if student else "")
        + _PROMPT["note"].format(
            evaluation=advice.evaluation, action=advice.action or STATES[advice.state].action
        )
        + _PROMPT["sum_up" if move.is_summary else "ask"].format(words=words)
    )


def _ending(moment: Moment, message: str) -> str:
    """The last whole sentences that fit, on one line, so that none can pass for a note."""
    kept = sentences(message)
    while len(kept) > 1 and sum(map(len, kept)) > LONGEST_MESSAGE:
        del kept[0]
    return joined(moment.language, *kept)[-2 * LONGEST_MESSAGE :]
