from core.problems.bank import starter_bank
from core.problems.problem import Problem
from core.problems.skills import list_skills, suggest_skills

BANK = [
    Problem(question="What does the simile in this poem compare?", skills=("Imagery",)),
    Problem(question="Is a dice roll of 2 likely?", skills=("probability",)),
]


def test_a_skill_comes_from_the_bank_or_the_list_or_is_not_offered(judges):
    questions = [
        "Find the simile in the second verse of the poem.",
        "Jo and Al share 30 plums in the ratio 1 : 2. How many has Jo?",
        "When did the Normans invade England?",
    ]
    offered = suggest_skills([Problem(question=each) for each in questions], BANK, judges)
    assert [each[:1] for each in offered] == [["Imagery"], ["Sharing in a ratio"], []]


def test_a_skill_keeps_the_teachers_spelling():
    assert [name for name in list_skills(BANK) if name.lower() == "probability"] == ["probability"]


def test_the_starter_problems_use_the_listed_names():
    assert list_skills(starter_bank().values()) == list_skills([])
