import hashlib
import hmac
import os

MIN_LENGTH = 12


class WeakPassword(ValueError):
    pass


def check_rules(password):
    if len(password) < MIN_LENGTH:
        raise WeakPassword(f"Use at least {MIN_LENGTH} characters")


def _derive(password, salt):
    return hashlib.scrypt(password.encode(), salt=salt, n=2**14, r=8, p=5)


def make_hash(password):
    salt = os.urandom(16)
    return salt + _derive(password, salt)


def matches(password, stored):
    return hmac.compare_digest(stored[16:], _derive(password, stored[:16]))
