"""The tavern's key pair follows from its data's secret, so it needs no file and is in backups.

`cryptography` is imported only once a key is needed, to keep an idle tavern small.
"""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import cache

from farkle.protocol.push import SubscriptionKeys
from farkle.store.store import Store

_AUTH_BYTES = 16
_POINT_BYTES = 65


def private_key(store: Store) -> str:
    # With a leading byte of 1, the number is above zero and below the curve's order.
    return _as_text(b"\x01" + store.keyed_hash("push key")[1:])


def public_key(store: Store) -> str:
    return _public_key_of(private_key(store))


def can_encrypt_for(keys: SubscriptionKeys) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        point = _as_bytes(keys.p256dh)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        return (len(point), len(_as_bytes(keys.auth))) == (_POINT_BYTES, _AUTH_BYTES)
    except ValueError:
        return False


@cache
def _public_key_of(private: str) -> str:
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    key = ec.derive_private_key(int.from_bytes(_as_bytes(private)), ec.SECP256R1()).public_key()
    return _as_text(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))


def _as_text(raw: bytes) -> str:
    return urlsafe_b64encode(raw).decode().rstrip("=")


def _as_bytes(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")
