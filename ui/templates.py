"""The HTML templates in `assets/pages/`. Whatever is put into one is escaped."""

from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from core import assets

_PAGES = Environment(
    loader=FileSystemLoader([assets.FOLDER / "pages", assets.FOLDER / "styles"]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


def render(template: str, vocabulary: dict[str, Any] | None = None, /, **values: object) -> str:
    """`template` is a file, or one macro of a file as "file#macro".

    The `vocabulary` is what a file's macros share, and is the same at every call.
    """
    file, _, macro = template.partition("#")
    loaded = _PAGES.get_template(f"{file.removesuffix('.html')}.html", globals=vocabulary)
    # As plain text: Markup would escape whatever a caller adds to it.
    return str(getattr(loaded.module, macro)(**values)) if macro else loaded.render(values)
