"""Meno's own method: code marks what it can, the model reads and asks, and the guard checks."""

import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import chain, islice, repeat

from core.engine import Judges, Model, Writer
from core.errors import ModelError
from core.problems.plan import Step
from core.problems.problem import Problem
from core.safety.classifier import DisclosureClassifier
from core.safety.reader import Finding, Screen
from core.safety.unfit import unfit
from core.text.quantities import number_of, numbers_in
from core.text.wording import joined, wording
from core.text.words import content_words
from core.trust import ExaminedModel, Job
from core.tutor.asking import feedback
from core.tutor.asking.answering import NO_ANSWER, Answer, Answering
from core.tutor.asking.chooser import Chooser
from core.tutor.asking.moves import Move, more_helpful, questions
from core.tutor.asking.summing_up import returning_to, summary
from core.tutor.asking.teacher import TeacherAgent
from core.tutor.asking.teaching_points import teaching_points
from core.tutor.consultant import Consultant
from core.tutor.diagnosis import diagnosed
from core.tutor.dialogue import Advice, Dialogue, Rejection, Reply, Source, Turn
from core.tutor.exam import as_shipped
from core.tutor.guard.form import question_count
from core.tutor.guard.guard import Guard
from core.tutor.interruptions import brought, interruption, screen_message
from core.tutor.planning.planner import Planner
from core.tutor.reading.opinions import NO_OPINIONS, Opinions
from core.tutor.situation import Situation
from core.tutor.socrule import STATES, alert_for, legal_states

PLAN_PATIENCE = 4
"""A plan is worth this many replies' wait, as it serves the whole lesson."""
MOST_RETURNED_TO = 2
"""Questions. The dashboard has any earlier ones."""


class Tutor:
    method = "meno"

    def __init__(
        self,
        model: Model | ExaminedModel,
        judges: Judges,
        patience: float | None = None,
        planner: ExaminedModel | None = None,
        consultant: Consultant | None = None,
        chooser: Chooser | None = None,
        screen: Screen | None = None,
        writer: Writer | None = None,
    ) -> None:
        """After `patience` seconds without the model, the plan's question is sent.

        With a `chooser`, each reply is the best of several. A tuned `writer` writes the questions.
        """
        if not isinstance(model, ExaminedModel):
            model = as_shipped(model) or ExaminedModel(model)
        examined = model
        writer = writer or examined.model
        self.model = writer.name
        self.examined = examined
        self.withheld: Sequence[Job] = examined.withheld
        self.teacher = TeacherAgent(writer)
        self._judges = judges
        self._patience = patience
        self._consultant = consultant or Consultant(judges)
        self._chooser = chooser
        self._screen = screen or Screen(DisclosureClassifier(judges))
        self._guard = Guard(judges)
        self._planner = Planner(planner or examined, judges)

    def respond(self, dialogue: Dialogue, message: str, finding: Finding | None = None) -> Turn:
        finding = finding or screen_message(dialogue, message, self._screen)
        if turn := interruption(dialogue, message, finding):
            return turn
        assert dialogue.problem is not None
        opinions = self._opinions()
        situation = Situation.of(dialogue, dialogue.problem, message, self._judges, opinions)
        situation = diagnosed(situation, self._judges, opinions)
        advice = self._consultant.advise(situation, legal_states(dialogue, situation.judgement))
        return Turn(
            student=message,
            judgement=situation.judgement,
            advice=advice,
            reply=self.reply(situation, advice, opinions),
            alert=alert_for(dialogue, situation.judgement),
        )

    def reply(
        self, situation: Situation, advice: Advice, opinions: Opinions | None = None
    ) -> Reply:
        opinions = opinions or self._opinions()
        if STATES[advice.state].move == "summary":
            return self._summary(situation, opinions)
        question = situation.question_to_answer
        answer = self._answer_to(question, situation.dialogue.pending, situation, opinions)
        move = self.move(situation, advice, answer)
        reply = self._best(situation, advice, move, opinions)
        is_answered = answer.text and answer.text in reply.text
        return reply.model_copy(update={"waiting": None if is_answered else question})

    def move(self, situation: Situation, advice: Advice, answer: Answer = NO_ANSWER) -> Move:
        """The reply as code and the plan have it. `answer` is to the student's own question."""
        state, language = STATES[advice.state], situation.language
        if state.move == "summary":
            return summary(situation)
        heard = feedback.acknowledgement(situation, state, answered=bool(answer.text))
        if situation.question_to_answer:
            asides = [answer.text or feedback.put_off(situation, answer.would_tell)]
        else:
            points = teaching_points(situation, state)
            asides = [each for each in points if not self._explains_too_much(each, situation)]
        quote = feedback.look_back(situation)
        # Words that are harmless apart can give the answer away together.
        openings = {joined(language, heard, quote, aside): aside for aside in asides}
        if quote and answer.text:  # After their mistake, a "yes" would seem to be said of that.
            openings = {joined(language, answer.text, heard, quote): answer.text}
        for opening in dict.fromkeys([*openings, joined(language, heard, quote), heard, ""]):
            for move in questions(situation, state, answered=bool(answer.text)):
                opened = replace(move, opening=opening)
                if self._is_fit(opened, situation, openings.get(opening)):
                    return opened
        return Move(wording(language)["questions"]["why"][0], situation.dialogue.pending)

    def problem_to_prepare(self, dialogue: Dialogue, message: str) -> Problem | None:
        problem = dialogue.problem or brought(message, self._judges)
        # A draft with no key is not tried again: the model has had its several tries.
        if problem is None or (problem.plan and (problem.answer or problem.plan.drafted_by)):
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

    def _best(self, situation: Situation, advice: Advice, move: Move, opinions: Opinions) -> Reply:
        if self._chooser is None or situation.problem.answer is None:
            return self._asking(situation, advice, move, opinions)
        with self._chooser.allowance() as count, ThreadPoolExecutor(count) as pool:
            helpful = (
                each for each in more_helpful(situation, move) if self._is_fit(each, situation)
            )
            takes = chain([(move, 0)], zip(helpful, repeat(0)), zip(repeat(move), range(1, count)))
            written = [
                pool.submit(self._asking, situation, advice, each, opinions, take)
                for each, take in islice(takes, count)
            ]
            replies = [each.result() for each in written]
            return self._chooser.choose(situation, replies, opinions.deadline)

    def _asking(
        self, situation: Situation, advice: Advice, move: Move, opinions: Opinions, take: int = 0
    ) -> Reply:
        """The teacher agent's own question if one is wanted and passes, or else the move's."""
        source, rejected, trouble = Source.PREPARED, [], situation.reading.trouble
        try:
            if (aim := move.aim) and self.examined.may_write and not trouble:
                for draft in self.teacher.drafts(situation, advice, aim, opinions.deadline, take):
                    if fault := self._guard.fault_in(draft, move.opening, aim, situation, opinions):
                        rejected.append(Rejection(draft=draft, reason=fault))
                        continue
                    asked = self.teacher.with_answer(
                        draft, situation, advice, aim, opinions.deadline
                    )
                    fault = self._guard.needless(asked, situation)
                    if fault := fault or self._guard.no_better(
                        draft, move.asked, situation, opinions
                    ):
                        rejected.append(Rejection(draft=draft, reason=fault))
                        continue
                    move, source = replace(move, words=draft, asked=asked), Source.MODEL
                    break
        except ModelError as error:
            trouble = str(error)
        return Reply(
            text=joined(situation.language, move.opening, move.words),
            source=source,
            asked=move.asked,
            rejected=tuple(rejected),
            trouble=trouble,
        )

    def _summary(self, situation: Situation, opinions: Opinions) -> Reply:
        """It returns to the last questions that had to wait, as nothing is left to give away."""
        move, language = summary(situation), situation.language
        plain = wording(language)["summary"].format(answer=situation.problem.answer)
        parts = [None if unfit(move.opening) else move.opening]
        parts.append(plain if unfit(move.words) else move.words)
        waiting = None
        for question, after in situation.unanswered[-MOST_RETURNED_TO:]:
            answer = self._answer_to(question, after, situation, opinions, guarded=False).text
            if answer is None:
                waiting = question
            elif not (unfit(question) or answer in parts):
                parts += [returning_to(question, answer, situation), answer]
        if waiting and not unfit(waiting):
            parts.append(returning_to(waiting, None, situation))
        return Reply(
            text=joined(language, *parts),
            source=Source.PREPARED,
            trouble=situation.reading.trouble,
            waiting=waiting,
        )

    def _answer_to(
        self,
        question: str | None,
        after: Step | None,
        situation: Situation,
        opinions: Opinions,
        guarded: bool = True,
    ) -> Answer:
        if question is None:
            return NO_ANSWER
        if guarded and (reassured := feedback.reassurance(situation)):
            return Answer(reassured)
        examined, judges = self.examined, self._judges
        return Answering(question, after, situation, examined, judges, opinions, guarded).answer()

    def _explains_too_much(self, point: str, situation: Situation) -> bool:
        """What a case shows may be the very idea that the problem asks for."""
        pending = situation.dialogue.pending
        is_why = pending is not None and point == pending.why
        return is_why and bool(self._guard.harm_in_fact(point, situation, NO_OPINIONS))

    def _is_fit(self, move: Move, situation: Situation, aside: str | None = None) -> bool:
        reply = joined(situation.language, move.opening, move.words)
        if question_count(reply) > 1 or self._guard.harm_in(reply, situation):
            return False
        wanted, language = move.asked and move.asked.answer, situation.language
        if not (wanted and aside and aside in move.opening):
            return True
        if (number := number_of(wanted, language)) is not None:
            return number not in numbers_in(aside, language)
        return not content_words(wanted, language) <= content_words(aside, language)

    def _opinions(self) -> Opinions:
        return Opinions(lambda: self.examined, self._deadline())

    def _deadline(self, times: int = 1) -> float | None:
        return None if self._patience is None else time.monotonic() + times * self._patience
