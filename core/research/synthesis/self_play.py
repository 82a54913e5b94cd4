"""A simulated student takes a lesson, on the path that every real student's message takes."""

from core.problems.problem import Problem
from core.research.synthesis.students import SimulatedStudent
from core.tutor.dialogue import Dialogue
from core.tutor.method import Method


def play(tutor: Method, problem: Problem, student: SimulatedStudent) -> Dialogue:
    """Until the lesson ends or pauses. The problem has been through `tutor.prepare`."""
    dialogue = Dialogue(id=f"{problem.id}-{student.persona}", problem=problem)
    while not (dialogue.finished or dialogue.paused_for):
        dialogue = dialogue.after(tutor.respond(dialogue, student.says(dialogue)))
    return dialogue
