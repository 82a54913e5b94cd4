"""Meno's own method: code decides what it can, the model finds the words, the guard checks them."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import chain, islice, repeat
from typing import cast

from core.engine import Judges, Reader, Writer
from core.errors import ModelError
from core.marking.judgement import Intent
from core.problems.problem import Problem
from core.safety.reader import Finding, Screen, recorded_band
from core.safety.unfit import unfit
from core.text.wording import joined, wording
from core.tutor import feedback, glossary
from core.tutor.chooser import Chooser
from core.tutor.consultant import Consultant
from core.tutor.dialogue import Advice, Dialogue, Rejection, Reply, Source, Turn
from core.tutor.guard.claims import without_unfounded
from core.tutor.guard.form import question_count
from core.tutor.guard.guard import Guard
from core.tutor.interruptions import brought, interruption, screen_message
from core.tutor.moment import Moment
from core.tutor.moves import Move, more_helpful, questions
from core.tutor.planning.planner import Planner
from core.tutor.socrule import STATES, alert_for, legal_states
from core.tutor.teacher import Teacher

PLAN_PATIENCE = 4
"""A plan is worth this many replies' wait, as it serves the whole lesson."""
LONGEST_RETOLD = 400
"""Characters of a summary. A longer one is a worked solution, and is sent as it was written."""


class Tutor:
    method = "meno"

    def __init__(
        self,
        writer: Writer,
        judges: Judges,
        patience: float | None = None,
        planner: Writer | None = None,
        consultant: Consultant | None = None,
        chooser: Chooser | None = None,
        screen: Screen | None = None,
    ) -> None:
        """After `patience` seconds without the model's words, the plan's are sent.

        With a `chooser`, each reply is the best of several.
        """
        self.model = writer.name
        self._judges = judges
        self._patience = patience
        self._consultant = consultant or Consultant(judges)
        self._chooser = chooser
        self._screen = screen or Screen(cast(Reader, writer), recorded_band(writer.name), patience)
        self._teacher = Teacher(writer, planner or writer)
        self._guard = Guard(judges)
        self._planner = Planner(planner or writer, judges)

    def respond(self, dialogue: Dialogue, message: str, finding: Finding | None = None) -> Turn:
        finding = finding or screen_message(dialogue, message, self._screen)
        if turn := interruption(dialogue, message, finding):
            return turn
        assert dialogue.problem is not None
        moment = Moment.of(dialogue, dialogue.problem, message, self._judges)
        advice = self._consultant.advise(moment, legal_states(dialogue, moment.judgement))
        return Turn(
            student=message,
            judgement=moment.judgement,
            advice=advice,
            reply=self.reply(moment, advice),
            alert=alert_for(dialogue, moment.judgement),
        )

    def reply(self, moment: Moment, advice: Advice) -> Reply:
        deadline = self._deadline()
        move = self.move(moment, advice, deadline)
        if self._chooser is None or move.is_summary or moment.problem.answer is None:
            return self._worded(moment, advice, move, deadline)
        with self._chooser.allowance() as count, ThreadPoolExecutor(count) as pool:
            helpful = (each for each in more_helpful(moment, move) if self._is_fit(each, moment))
            takes = chain([(move, 0)], zip(helpful, repeat(0)), zip(repeat(move), range(1, count)))
            written = [
                pool.submit(self._worded, moment, advice, each, deadline, take)
                for each, take in islice(takes, count)
            ]
            return self._chooser.choose(moment, [each.result() for each in written], deadline)

    def problem_to_prepare(self, dialogue: Dialogue, message: str) -> Problem | None:
        problem = dialogue.problem or brought(message, self._judges)
        if problem is None or (problem.plan and problem.answer):
            return None
        waiting = dialogue.model_copy(update={"problem": problem})
        # A second try on every turn would make a struggling model slower still.
        troubled = bool(dialogue.turns and dialogue.turns[-1].reply.trouble)
        finding = Screen().read("", message)
        return None if troubled or interruption(waiting, message, finding) else problem

    def prepare(self, problem: Problem) -> Problem:
        try:
            return self._planner.prepared(problem, self._deadline(PLAN_PATIENCE))
        except ModelError:
            return problem  # The lesson starts on general questions, and its reply says why.

    def move(self, moment: Moment, advice: Advice, deadline: float | None = None) -> Move:
        """The reply as the plan has it, before the model words it."""
        state = STATES[advice.state]
        if state.move == "summary":
            move = feedback.summary(moment)
            if unfit(move.words):
                stated = wording(moment.language)["summary"].format(answer=moment.problem.answer)
                return replace(move, words=stated)
            return move
        asking = moment.judgement.intent is Intent.QUESTION
        aside = (
            self._meaning(moment, deadline) if asking else feedback.teaching_point(moment, state)
        )
        if aside and (question_count(aside) or self._guard.harm_in(aside, moment)):
            aside = None
        heard = feedback.acknowledgement(moment, state, explained=aside is not None)
        # Words that are harmless apart can give the answer away together.
        for opening in dict.fromkeys([joined(moment.language, heard, aside), heard, ""]):
            for move in questions(moment, state):
                if self._is_fit(opened := replace(move, opening=opening), moment):
                    return opened
        return Move(wording(moment.language)["questions"]["why"][0], moment.dialogue.pending)

    def _is_fit(self, move: Move, moment: Moment) -> bool:
        reply = joined(moment.language, move.opening, move.words)
        return question_count(reply) <= 1 and not self._guard.harm_in(reply, moment)

    def _meaning(self, moment: Moment, deadline: float | None) -> str | None:
        if meaning := glossary.from_plan(moment):
            return meaning
        if (term := glossary.term_for_model(moment)) is None:
            return None
        try:
            meaning = self._teacher.definition(term, deadline)
        except ModelError:
            return None  # The reply's own draft meets the same trouble, and reports it.
        return meaning if glossary.defines(meaning, term) else None

    def _worded(
        self, moment: Moment, advice: Advice, move: Move, deadline: float | None, take: int = 0
    ) -> Reply:
        words, source, rejected, trouble = move.words, Source.PREPARED, [], None
        # The warning on an unverified key must reach the student exactly as it is written.
        as_written = move.is_summary and (
            not moment.problem.verified or len(words) > LONGEST_RETOLD
        )
        drafts = self._teacher.drafts(moment, advice, move, deadline, take)
        try:
            for draft in [] if as_written else drafts:
                trimmed = without_unfounded(draft, move, moment)
                if (fault := self._guard.fault_in(trimmed, move, moment)) is None:
                    words, source = trimmed, Source.MODEL
                    break
                rejected.append(Rejection(draft=draft, reason=fault))
        except ModelError as error:
            trouble = str(error)
        return Reply(
            text=joined(moment.language, move.opening, words),
            source=source,
            asked=move.asked,
            rejected=tuple(rejected),
            trouble=trouble,
        )

    def _deadline(self, times: int = 1) -> float | None:
        return None if self._patience is None else time.monotonic() + times * self._patience
