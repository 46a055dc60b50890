"""Encrypt a message so that only the subscribed browser can read it (RFC 8291)."""

import os

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

CURVE = ec.SECP256R1()
_RECORD_SIZE = 4096
_LAST_RECORD = b"\x02"


def point_of(key: ec.EllipticCurvePublicKey) -> bytes:
    return key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def encrypt(message: bytes, browser_point: bytes, auth: bytes) -> bytes:
    return encrypt_with(
        message, browser_point, auth, ec.generate_private_key(CURVE), os.urandom(16)
    )


def encrypt_with(
    message: bytes, browser_point: bytes, auth: bytes, key: ec.EllipticCurvePrivateKey, salt: bytes
) -> bytes:
    """One `aes128gcm` record under its header. `key` and `salt` must never be used again."""
    point = point_of(key.public_key())
    browser_key = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, browser_point)
    shared = key.exchange(ec.ECDH(), browser_key)
    secret = HKDF(SHA256(), 32, auth, b"WebPush: info\0" + browser_point + point).derive(shared)
    content_key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
    nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
    header = salt + _RECORD_SIZE.to_bytes(4) + len(point).to_bytes(1) + point
    return header + AESGCM(content_key).encrypt(nonce, message + _LAST_RECORD, None)
