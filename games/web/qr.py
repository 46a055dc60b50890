"""A link as a picture that a phone's camera can follow."""

from io import BytesIO

import segno


def qr_svg(url: str) -> bytes:
    picture = BytesIO()
    segno.make_qr(url, error="m").save(picture, "svg", border=3, light="#fff", omitsize=True)
    return picture.getvalue()
