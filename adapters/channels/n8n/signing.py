"""Signatures on webhook calls and on callbacks."""

import hashlib
import hmac

SIGNATURE_HEADER = "X-Sordino-Signature"
ACCEPTED_HEADERS = (SIGNATURE_HEADER, "X-Zyrabit-Signature")


def signature(secret: str, body: bytes) -> str:
    return "sha256=" + hmac.new(secret.encode(), body, hashlib.sha256).hexdigest()
