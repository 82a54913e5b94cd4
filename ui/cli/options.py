"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

from ui.startup import MethodName

PORT = 7860

Model = Annotated[
    str | None,
    Option(
        envvar="MENO_MODEL",
        help="A chat model's name or folder. Default: Qwen3-4B on a GPU, SmolLM3-3B on a CPU.",
    ),
]
Method = Annotated[
    MethodName,
    Option(case_sensitive=False, help="`paper` is the KELE baseline: no plan and no guard."),
]
Memory = Annotated[
    float | None,
    Option(min=0, help="GB that Meno may use. Default: 14 on a CPU, 90% of a GPU's free memory."),
]
Patience = Annotated[
    float,
    Option(
        min=0,
        max=3600,
        help="Seconds before a prepared question stands in for the model's. 0: never.",
    ),
]
Port = Annotated[
    int, Option(min=0, max=65535, help="The one port for every page. 0: any free one.")
]
Seed = Annotated[int, Option(min=0, max=2**31, help="Fixes every random choice.")]
Data = Annotated[Path, Option(envvar="MENO_DATA", help="The folder for the database.")]
BaseUrl = Annotated[
    str | None,
    Option(help="An OpenAI-compatible server to use. Students' messages are sent to it."),
]
PlannerModel = Annotated[str | None, Option(help="With --base-url: the model that drafts plans.")]
ConsultantModel = Annotated[
    str | None, Option(help="With --base-url and --method paper: the consultant's model.")
]
ProxyModel = Annotated[str | None, Option(help="With --base-url: IndirectScore's proxy student.")]
Adapter = Annotated[
    Path | None,
    Option(envvar="MENO_ADAPTER", help="A folder from `meno train teacher`. It words the replies."),
]
Consultant = Annotated[
    Path | None,
    Option(envvar="MENO_CONSULTANT", help="A file from `meno train consultant`. It picks states."),
]
Drafts = Annotated[
    int | None,
    Option(
        min=1,
        max=8,
        help="Replies to draft for each turn, of which the one that helps just enough is sent. "
        "Default: 1.",
    ),
]
