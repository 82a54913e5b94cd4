"""The HTML templates in `assets/pages/`. Whatever is put into one is escaped."""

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


def render(template: str, **values: object) -> str:
    return _PAGES.get_template(template).render(values)
