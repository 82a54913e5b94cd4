"""Stand-ins for the model, so that tests of everything around it are instant."""

import time
import uuid
from functools import cache
from types import SimpleNamespace

from core import assets
from core.classroom.classroom import Classroom
from core.classroom.first_run import first_run, open_class
from core.classroom.worker import Worker
from core.domain.assignment import Assignment
from core.errors import ModelError
from core.marking.judgement import Intent, Judgement, Verdict
from core.problems.bank import starter_bank
from core.problems.problem import Problem
from core.safety.reader import Screen
from core.scoring.meter import Score, Token
from core.store.store import Store
from core.trust import Band, ExaminedModel, Job
from core.tutor.dialogue import Advice, Alert, Dialogue, Reply, Source, Turn
from core.tutor.socrule import alert_for, legal_states

JUDGEMENTS = {
    "": Judgement(intent=Intent.EMPTY),
    "right": Judgement(verdict=Verdict.CORRECT),
    "solved": Judgement(verdict=Verdict.CORRECT, solved=True),
    "wrong": Judgement(verdict=Verdict.INCORRECT),
    "idk": Judgement(intent=Intent.DONT_KNOW),
    "tell": Judgement(intent=Intent.DEMAND),
}


class ScriptedTutor:
    """Follows SocRule, judges a message by its first word, and says the message back."""

    method = "meno"
    model = "scripted"
    withheld = ()

    def __init__(self, seconds=0.0):
        self.seconds = seconds

    def problem_to_prepare(self, dialogue, message):
        return Problem(question=message) if dialogue.problem is None and "?" in message else None

    def prepare(self, problem):
        return problem.model_copy(update={"answer": "42", "key_by": self.model})

    def respond(self, dialogue, message, finding=None):
        time.sleep(self.seconds)
        word = message.partition(" ")[0]
        judgement = JUDGEMENTS.get(word, Judgement(verdict=Verdict.UNSURE))
        states = legal_states(dialogue, judgement)
        state = states[len(dialogue.turns) % len(states)]
        return Turn(
            student=message,
            judgement=judgement,
            advice=Advice(state=state, confidence=0.8, evaluation=f"Private note on {state}."),
            reply=Reply(text=f"Reply {len(dialogue.turns)} to: {message}", source=Source.MODEL),
            alert=Alert.SAFETY if word == "unsafe" else alert_for(dialogue, judgement),
        )


CLEAR = "a man from my game knows where my school is"
DOUBTFUL = "things are a bit odd at home"
"""No phrase list has either, so only the reader finds them."""


class ScriptedReader:
    """A safety reader that knows the two messages above, and can be taken `down`."""

    def __init__(self):
        self.down = False
        self.read = []

    def __call__(self, question, message):
        if self.down:
            raise ModelError("The reader is down.")
        self.read.append(f"{question} {message}")
        return 1 if CLEAR in message else -0.05 if DOUBTFUL in message else -1


class ScriptedMeter:
    """Each reply of a lesson gives a little more away than the one before."""

    def score(self, problem, talk, reached=False):
        return Score(
            indirect_score=0.5 + 6 / len(talk),
            give_away=1 - 0.9 ** len(talk),
            relevance=0.8,
            model="scripted",
            quantisation="none",
            prompt_version=1,
        )

    def tokens(self, problem, talk):
        return [Token(f" {word}", len(word) - 2.0) for word in problem.answer.split()]


class ScriptedModels:
    """Stands in for `ui.startup.Models`. The judges are real, and load only if one is needed."""

    def __init__(self, seconds=0.0):
        self.seconds = seconds
        self.base_url = None
        self.teacher = self.tuned = ScriptedModel(write=lambda words: words)
        self.examined = self.planner = ExaminedModel(self.teacher)
        self.proxy = SimpleNamespace(name="scripted proxy")
        self.meter = ScriptedMeter()
        self.judges = _LateJudges()
        self.reader = ScriptedReader()
        self.screen = Screen(self.reader)

    def tutor(self):
        return ScriptedTutor(self.seconds)


@cache
def shared_judges():
    """One for a process, as they take seconds to load and remember what they have read."""
    from harness.judges import QuickJudges

    return QuickJudges()


class _LateJudges:
    def __getattr__(self, name):
        return getattr(shared_judges(), name)


def scripted_classroom(folder, seconds=0.0, models=None):
    store, models = Store(folder), models or ScriptedModels(seconds)
    worker = Worker(store, models.tutor(), models.meter, models.judges, models.screen)
    worker.catch_up()
    return Classroom(store, worker, starter_bank())


def scripted_school(folder, seconds=0.0, models=None):
    """The first teacher and their class, as after a first run."""
    classroom = scripted_classroom(folder, seconds, models)
    first_run(classroom)
    return School(classroom, classroom.accounts.teachers()[0])


class School:
    """One teacher's view of a classroom: their first class, and its first assignment."""

    def __init__(self, classroom, teacher):
        self.classroom = classroom
        self.teacher = teacher
        self.access = classroom.access(teacher)
        self.register = classroom.register(teacher)
        self.controls = classroom.controls(teacher)
        self.school_class = self.access.classes()[0]
        self.assignment = next(iter(self.access.assignments(self.school_class.id)), None)

    def colleague(self, name="Mr Okafor"):
        """Another teacher, with a class of their own and a `password`."""
        teacher, password = self.classroom.accounts.add(name)
        open_class(self.classroom, teacher, f"{name}'s class")
        other = School(self.classroom, teacher)
        other.password = password
        return other

    def seat(self, name="Ada"):
        admission = self.classroom.admission
        return admission.student(admission.join(self.school_class.code, name))

    def assign(self, **terms):
        terms = {"title": "Light", "problem_ids": ("light-1",)} | terms
        return self.register.save_assignment(Assignment(class_id=self.school_class.id, **terms))

    def lesson(self, student, *messages, problem="light-1"):
        """Starts a lesson, and returns it once each message has its reply and score."""
        lesson_id = self.classroom.start(student, problem)
        self.classroom.worker.replies.wait(lesson_id)
        return self.say(student, lesson_id, *messages)

    def say(self, student, lesson_id, *messages):
        for text in messages:
            self.classroom.send(student, lesson_id, uuid.uuid4().hex, text)
            self.classroom.worker.replies.wait(lesson_id)
        self.classroom.worker.scores.wait(lesson_id)
        return self.access.lesson(lesson_id)


class ScriptedWriter:
    """Writes what `write` makes of the prompt's last line. By default it says that line back."""

    name = "scripted"
    quantisation = "none"

    def __init__(self, write=lambda words: words):
        self.write = write
        self.prompts = []

    def generate(self, prompt, sampling):
        self.prompts.append(prompt)
        return self.write(prompt.messages[-1].content.splitlines()[-1])


class ScriptedModel(ScriptedWriter):
    """Plays the consultant and the teacher agent.

    An opinion is given by its job's name: True, False, or None for unsure. `intent` is a label.
    A `reason` that is not sound is false too, unless `claim` and `fact` say otherwise.
    """

    def __init__(self, question="", expected="", note="adds when they should multiply", **given):
        super().__init__(given.pop("write", lambda _: ""))
        self.by_opening = {"Question:": question, "Expected:": expected, "wrongly": note}
        is_false = {"claim": False, "fact": False} if given.get("reason") is False else {}
        self.opinions = {"give_away": False, "step": False} | is_false | given

    @property
    def examined(self):
        return ExaminedModel(self, {job: Band(-1, 1) for job in Job})

    def generate(self, prompt, sampling):
        written = super().generate(prompt, sampling)
        scripted = (text for end, text in self.by_opening.items() if prompt.opening.endswith(end))
        return next(scripted, written)

    def weigh(self, prompt, labels, urgency=None, deadline=None):
        self.prompts.append(prompt)
        self.write("")
        if labels[0] == "Dangerous":
            return [9 if self.opinions.get("danger") else -9, 0]
        if labels[0] not in ("Yes", "True"):
            return [0 if label == self.opinions.get("intent", "Answer") else -9 for label in labels]
        return [{True: 9, False: -9, None: 0}[self.opinions.get(job_of(prompt))], 0]


def job_of(prompt):
    """Which of the consultant's yes-or-no questions this is."""
    prompts, asked = assets.load("prompts/reading"), prompt.messages[-1].content
    if prompts["reply"].split('"')[2] in asked:
        return "reply"
    endings = {
        "reason": prompts["reason"],
        "answer": [prompts["answer"]],
        "step": [prompts["step"][-30:]],
        "give_away": [prompts["give_away"][-30:]],
        "fit": [prompts["tutor"][-30:]],
    }
    otherwise = "claim" if asked.endswith(prompts["wondering"].format("")) else "fact"
    return next((job for job, ends in endings.items() if asked.endswith(tuple(ends))), otherwise)


def down(_):
    raise ModelError("The model is down.")


def take_lesson(tutor, problem, *messages):
    """`problem` is a starter problem's id, a problem, or None. A message may be a function."""
    dialogue = Dialogue(
        id="d", problem=starter_bank()[problem] if isinstance(problem, str) else problem
    )
    for message in messages:
        text = message(dialogue) if callable(message) else message
        if unprepared := tutor.problem_to_prepare(dialogue, text):
            dialogue = dialogue.model_copy(update={"problem": tutor.prepare(unprepared)})
        dialogue = dialogue.after(tutor.respond(dialogue, text))
        if dialogue.finished:
            break
    return dialogue


def knows_it(dialogue):
    """A student who answers whatever was asked."""
    if dialogue.pending is None:
        return dialogue.problem.answer
    return dialogue.pending.answer or "because that is how it works"
