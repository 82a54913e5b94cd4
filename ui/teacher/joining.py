"""How students get into a class: its code, its link and that link as a QR code."""

from functools import lru_cache
from urllib.parse import urlsplit

import segno

from core.domain.people import SchoolClass
from ui import shared
from ui.teacher.markup import html


def joining_html(school_class: SchoolClass) -> str:
    address = shared.address()
    return html(
        "classes#joining",
        address=address,
        code=school_class.code,
        class_link=address + school_class.path,
        qr=_qr(address + school_class.path),
        this_computer_only=urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1"),
    )


@lru_cache(256)
def _qr(link: str) -> str:
    return segno.make(link, micro=False).svg_data_uri(light="#fff", omitsize=True)
