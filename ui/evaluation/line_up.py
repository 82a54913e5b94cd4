"""The systems that write in an evaluation: each model, with each adapter, by each method."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

from core.errors import MenoError
from ui.startup import MethodName, Settings


def line_up(
    shared: Settings,
    models: Sequence[str | None],
    adapters: Sequence[Path],
    methods: Sequence[MethodName],
) -> dict[Settings, str]:
    """Each system's settings and name. A model of None is the adapter's base, or the default."""
    bases, systems = _bases(adapters), {}
    for model, adapter, method in product(models, bases, methods or [MethodName.MENO]):
        settings = replace(shared, model=model or bases[adapter], adapter=adapter, method=method)
        on = f" on {Path(model).name}" if model and len(models) > 1 else ""
        plus = f" + {adapter.resolve().name}" if adapter else ""
        systems[settings] = f"{method.value}{on}{plus}"
    return systems


def _bases(adapters: Sequence[Path]) -> dict[Path | None, str | None]:
    """`none` takes the first adapter's base model, so that the two differ only by the training."""
    folders = [None if str(each).lower() == "none" else each for each in adapters]
    bases: dict[Path | None, str | None] = {each: _base(each) for each in folders if each}
    first = next(iter(bases.values()), None)
    return {each: bases.get(each, first) for each in folders or [None]}


def _base(folder: Path) -> str | None:
    if not folder.is_dir():
        raise MenoError(f"--adapter {folder}: there is no such folder.")
    from models.local.weights.adapter import Adapter

    return Adapter(folder).base
