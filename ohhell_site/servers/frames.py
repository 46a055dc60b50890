"""The two kinds of WebSocket frame that nearly all of a game is made of (RFC 6455, section 5.2)."""

_WHOLE_TEXT = 0x81
_MASKED = 0x80
_TWO_BYTES_FOLLOW, _EIGHT_BYTES_FOLLOW = 126, 127
_HEAD = 6
"""A client's short frame begins with its kind, its size and four bytes of mask."""


def text_frame(text: bytes) -> bytes:
    """A server's frame for a whole message."""
    size = len(text)
    if size < _TWO_BYTES_FOLLOW:
        return bytes([_WHOLE_TEXT, size]) + text
    if size < 2**16:
        return bytes([_WHOLE_TEXT, _TWO_BYTES_FOLLOW]) + size.to_bytes(2) + text
    return bytes([_WHOLE_TEXT, _EIGHT_BYTES_FOLLOW]) + size.to_bytes(8) + text


def short_text_in(data: bytes) -> bytes | None:
    """The message, if these bytes are exactly one client's frame of short ASCII text."""
    size = len(data) - _HEAD
    if not 0 < size < _TWO_BYTES_FOLLOW or data[0] != _WHOLE_TEXT or data[1] != _MASKED | size:
        return None
    mask = (data[2:_HEAD] * size)[:size]
    text = (int.from_bytes(data[_HEAD:]) ^ int.from_bytes(mask)).to_bytes(size)
    return text if text.isascii() else None
