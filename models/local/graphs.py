"""Replays short passes as CUDA graphs: one call from Python in place of some thousands.

A graph has fixed shapes, so a pass is padded to the next of a few sizes. Each size is recorded when
it is first met, and its first replay is checked against the plain pass.
"""

import logging
from collections.abc import Callable, Sequence

import torch

from models.hub import first_line
from models.local.layout import Group, Layout, lay_out
from models.local.scheduler import Piece

log = logging.getLogger(__name__)

TOKEN_SIZES = (1, 4, 16, 64, 256)
"""A longer pass keeps a card busy for as long as Python takes to dispatch it."""
SLOT_SIZES = tuple(2**power for power in range(10, 16))
LARGEST_ERROR = 0.05
"""As a share of the output's norm. Padding alone changes how 16-bit sums are rounded."""

Work = Callable[[], object]
Recorder = Callable[[Work], Work]
"""Records the kernels that some work launches, and returns what replays them."""


class CudaRecorder:
    def __init__(self) -> None:
        # Graphs never run at once, and leave their results elsewhere, so they share their memory.
        self._pool = torch.cuda.graph_pool_handle()
        self._stream = torch.cuda.Stream()

    def __call__(self, work: Work) -> Work:
        graph = torch.cuda.CUDAGraph()
        torch.cuda.synchronize()
        with torch.cuda.stream(self._stream):
            work()  # Libraries set themselves up at their first call, which cannot be recorded.
            with torch.cuda.graph(graph, self._pool, self._stream, "thread_local"):
                work()
        torch.cuda.synchronize()
        return graph.replay


class Replays:
    def __init__(
        self,
        forward: Callable[[Layout], torch.Tensor],
        record: Recorder,
        spare_slot: int,
        outputs: torch.Tensor,
    ) -> None:
        """Padding is kept in `spare_slot`. Every graph leaves its result in `outputs`."""
        self._is_on = True
        self._forward, self._record = forward, record
        self._spare_slot, self._outputs = spare_slot, outputs
        self._graphs: dict[tuple[int, int], tuple[Layout, Work]] = {}

    def can_take(self, pieces: Sequence[Piece]) -> bool:
        return (
            self._is_on
            and sum(len(piece.tokens) for piece in pieces) <= TOKEN_SIZES[-1]
            and any(piece.wanted for piece in pieces)  # Or there would be nothing to check.
            and not any(piece.request.tuned for piece in pieces)  # A graph has no adapter.
            and len(set().union(*(piece.request.slots for piece in pieces))) <= SLOT_SIZES[-1]
        )

    def run(self, pieces: Sequence[Piece]) -> torch.Tensor:
        layout = lay_out(pieces, [list(pieces)], self._outputs.device)
        size = (
            next(each for each in TOKEN_SIZES if each >= len(layout.tokens)),
            next(each for each in SLOT_SIZES if each >= len(layout.groups[0].slots)),
        )
        if size in self._graphs:
            return self._replay(size, layout)
        try:
            # Recorded on nothing but padding, so the check shows that a replay reads its inputs.
            held = self._padding(*size)
            work = self._record(lambda: self._outputs[: size[0]].copy_(self._forward(held)))
            self._graphs[size] = held, work
            replayed = self._replay(size, layout).float()
        except RuntimeError as error:
            self._step_aside(first_line(error))
            return self._forward(layout)
        plain = self._forward(layout)
        if not (replayed - plain).norm() <= LARGEST_ERROR * plain.float().norm():
            self._step_aside("A replay differed from the plain pass.")
        return plain

    def _replay(self, size: tuple[int, int], layout: Layout) -> torch.Tensor:
        held, replay = self._graphs[size]
        (room,), (group,) = held.groups, layout.groups
        for tensor, given, padding in (
            (held.tokens, layout.tokens, 0),
            (held.positions, layout.positions, 0),
            (held.slots, layout.slots, self._spare_slot),
            (room.slots, group.slots, group.slots[0]),
        ):
            tensor.fill_(padding)[: len(given)] = given
        rows, slots = group.visible.shape
        room.visible.fill_(False)[:rows, :slots] = group.visible
        room.visible[rows:, 0] = True  # A row that saw nothing would be NaN.
        replay()
        return self._outputs[layout.wanted]

    def _padding(self, rows: int, slots: int) -> Layout:
        def full(value: int, *shape: int) -> torch.Tensor:
            return torch.full(shape, value, device=self._outputs.device)

        group = Group(slice(0, rows), full(self._spare_slot, slots), full(True, rows, slots))
        every_row = torch.arange(rows, device=self._outputs.device)
        return Layout(
            full(0, rows), full(0, rows), full(self._spare_slot, rows), every_row, [group]
        )

    def _step_aside(self, why: str) -> None:
        log.warning("CUDA graphs are off, so replies will be slower. %s", why)
        self._is_on = False
        self._graphs.clear()
