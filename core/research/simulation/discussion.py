"""A simulated class discussion: choose a strategy, speak, rotate the module, remember."""

from collections.abc import Iterator, Sequence
from random import Random

from pydantic import Field

from core.engine import Scorer, Writer
from core.problems.plan import Record
from core.research.simulation.calling_on import next_student
from core.research.simulation.content import Content
from core.research.simulation.experience import Experience
from core.research.simulation.lesson import SpeakerRole, Utterance
from core.research.simulation.memory import TEACHER, WORDS, Agent, Memory
from core.research.simulation.scoring import label, leanings
from core.research.simulation.speech import speak
from core.research.simulation.strategy import EPSILON, Strategist, StrategyMethod
from core.tutor.dialogue import Source

TURNS = 30
MAX_TURNS = 2_000


class Setup(Record):
    content: Content
    method: StrategyMethod = StrategyMethod.EPSILON_GREEDY
    epsilon: float = Field(default=EPSILON, ge=0, le=1)
    turns: int = Field(default=TURNS, ge=1, le=MAX_TURNS)
    """Lines in the lesson, whoever says them."""
    seed: int = 0


class Discussion:
    def __init__(
        self,
        setup: Setup,
        experience: Experience,
        writer: Writer,
        scorer: Scorer,
        said: Sequence[Utterance] = (),
    ) -> None:
        """`said` takes up a lesson that was begun earlier."""
        self._setup = setup
        self._experience = experience
        self._writer = writer
        self._scorer = scorer
        self._strategist = Strategist(scorer, experience, setup.method, setup.epsilon)
        self._memory = Memory(setup.content)
        for utterance in said:
            self._memory = self._memory.after(utterance, utterance.module or 0)

    @property
    def said(self) -> tuple[Utterance, ...]:
        return self._memory.said

    def __iter__(self) -> Iterator[Utterance]:
        while len(self._memory.said) < self._setup.turns:
            yield self.step()

    def step(self, role: SpeakerRole | None = None) -> Utterance:
        """The next line: from `role` if it is given, or else from whoever would speak next."""
        dice = Random(f"{self._setup.seed}:{len(self._memory.said)}")
        teaches = (role or self._next_role(dice)) is SpeakerRole.TEACHER
        agent = TEACHER if teaches else next_student(self._memory.said, dice)
        code = self._strategist.choose(agent, self._memory, dice)
        move = self._experience.scheme[code] if code else None
        text, source = speak(self._writer, agent, move, self._memory, dice)
        return self._heard(agent, text, code, source)

    def rehearse(self, text: str) -> Utterance:
        """A person takes the teacher's turn."""
        return self._heard(TEACHER, text, None, Source.HUMAN)

    def _heard(self, agent: Agent, text: str, code: str | None, source: Source) -> Utterance:
        memory = self._memory
        if code is None:
            before = memory.said[-1].text if memory.said else None
            code = label(self._scorer, self._experience.scheme, agent.role, text, before)
        utterance = Utterance(
            role=agent.role,
            text=text,
            code=code,
            speaker=agent.name,
            module=memory.module,
            source=source,
        )
        taught = self._is_taught(memory.after(utterance, memory.module))
        self._memory = memory.after(utterance, memory.module + taught)
        return utterance

    def _next_role(self, dice: Random) -> SpeakerRole:
        said = self._memory.said
        if self._setup.method is StrategyMethod.PURE:
            # The judge's labels must not steer a lesson that is meant to know no strategies.
            said = tuple(last.model_copy(update={"code": None}) for last in said[-1:])
        return self._experience.next_role(said, dice)

    def _is_taught(self, memory: Memory) -> bool:
        """The teacher agent decides, after a student has spoken. The clock keeps it within half
        a module's share of the lesson either way, so that every module is reached."""
        modules = memory.content.modules
        if memory.module + 1 == len(modules):
            return False
        overdue = len(memory.said) * len(modules) / self._setup.turns - (memory.module + 1)
        if abs(overdue) >= 0.5 or memory.said[-1].role is SpeakerRole.TEACHER:
            return overdue >= 0.5
        ask = WORDS["rotate"].format(module=modules[memory.module + 1])
        answers = (WORDS["go_on"], WORDS["stay"])
        go_on, stay = leanings(self._scorer, WORDS["pacer"], memory.scene(), ask, answers)
        return bool(go_on > stay)
