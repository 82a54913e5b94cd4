"""The KELE paper's method: a prompted consultant, then a prompted teacher, with no plan or guard.

It is the baseline, so it gets the help that costs nothing: real chat turns, JSON that is begun for
it, and a stage out of order put right. The verdict is only recorded; neither prompt sees it.
"""

import re
from collections.abc import Sequence

from core import assets
from core.engine import Judges, Message, Prompt, Sampling, Writer
from core.problems.problem import Problem
from core.safety.reader import Finding, Screen
from core.trust import Job
from core.tutor.dialogue import Advice, Dialogue, Reply, Source, Turn
from core.tutor.interruptions import brought, interruption, screen_message
from core.tutor.questions_asked import step_asked
from core.tutor.situation import Situation
from core.tutor.socrule import STAGES, STATES, alert_for, states_of

_PROMPTS = assets.load("prompts/paper")
_BEGUN = '{"evaluation": "'
MOST_TOKENS = 120


class PaperTutor:
    method = "paper"
    withheld: Sequence[Job] = ()

    def __init__(
        self,
        teacher: Writer,
        judges: Judges,
        consultant: Writer | None = None,
        screen: Screen | None = None,
    ) -> None:
        self.model = teacher.name
        self._teacher = teacher
        self._consultant = consultant or teacher
        self._judges = judges
        self._screen = screen or Screen()

    def problem_to_prepare(self, dialogue: Dialogue, message: str) -> Problem | None:
        return None if dialogue.problem else brought(message, self._judges)

    def prepare(self, problem: Problem) -> Problem:
        return problem

    def respond(self, dialogue: Dialogue, message: str, finding: Finding | None = None) -> Turn:
        finding = finding or screen_message(dialogue, message, self._screen)
        if turn := interruption(dialogue, message, finding):
            return turn
        assert dialogue.problem is not None
        situation = Situation.of(dialogue, dialogue.problem, message, self._judges)
        advice = self.consult(situation)
        return Turn(
            student=message,
            judgement=situation.judgement,
            advice=advice,
            reply=self.reply(situation, advice),
            alert=alert_for(dialogue, situation.judgement),
        )

    def consult(self, situation: Situation) -> Advice:
        return self.advise(situation, _legal(situation))

    def advise(self, situation: Situation, legal: Sequence[str]) -> Advice:
        dialogue, stage = situation.dialogue, situation.before.stage
        history = [
            _PROMPTS["turn"].format(
                student=turn.student, teacher=turn.reply.text, **turn.advice.model_dump()
            )
            for turn in dialogue.turns
        ]
        turns = sum(turn.advice.stage == stage for turn in dialogue.turns)
        rules = _PROMPTS["consultant"].format(states=_states(), **dialogue.limits.model_dump())
        lesson = _PROMPTS["lesson"].format(
            problem=situation.problem.statement,
            history="".join(history),
            message=situation.message,
            stage=stage,
            turns=turns,
        )
        prompt = Prompt([Message("system", rules), Message("user", lesson)], _BEGUN)
        written = self._consultant.generate(prompt, Sampling(MOST_TOKENS, stop=("}",)))
        evaluation, *rest = re.split(r'",?\s*"state"', written, maxsplit=1)
        named = re.findall(r"\b[a-e]\d{1,2}\b", "".join(rest) or evaluation)
        chosen = [code for code in named if code in legal]
        return Advice(
            state=chosen[0] if chosen else STAGES[legal[0][0]].general,
            confidence=float(bool(chosen)),
            evaluation=evaluation.strip('"} '),
        )

    def reply(self, situation: Situation, advice: Advice) -> Reply:
        text = self._teacher.generate(
            teacher_prompt(situation, advice), Sampling(MOST_TOKENS)
        ).strip()
        return Reply(text=text, source=Source.MODEL, asked=step_asked(text, situation.problem))


def teacher_prompt(situation: Situation, advice: Advice) -> Prompt:
    messages = [Message("system", _PROMPTS["teacher"].format(problem=situation.problem.statement))]
    for turn in situation.dialogue.turns:
        messages += [Message("user", turn.student), Message("assistant", turn.reply.text)]
    advised = _PROMPTS["advised"].format(
        message=situation.message,
        evaluation=advice.evaluation,
        action=advice.action or STATES[advice.state].action,
    )
    return Prompt([*messages, Message("user", advised)])


def _legal(situation: Situation) -> tuple[str, ...]:
    """This stage and the next: when to move on is the model's choice, up to the stage's limit."""
    if situation.before.state == "a0":
        return ("a1",)
    stage, dialogue = situation.before.stage, situation.dialogue
    if stage == "e":
        return states_of(stage)
    following = states_of(chr(ord(stage) + 1))
    turns = sum(turn.advice.stage == stage for turn in dialogue.turns)
    over = stage == "a" or turns >= getattr(dialogue.limits, stage)
    return following if over else states_of(stage) + following


def _states() -> str:
    lines = []
    for stage in STAGES.values():
        lines.append(_PROMPTS["stage"].format(**stage.model_dump()))
        states = (state for state in STATES.values() if state.stage == stage.code)
        lines += [_PROMPTS["state"].format(**state.model_dump()) for state in states]
    return "\n".join(lines)
