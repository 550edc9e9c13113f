import hashlib
import secrets
import time

from . import passwords

LIFETIME_SECONDS = 30 * 60


class BadLink(Exception):
    pass


def _digest(token):
    return hashlib.sha256(token.encode()).hexdigest()


class Resets:
    def __init__(self, users, mailer, site, now=time.time):
        self.users = users
        self.mailer = mailer
        self.site = site
        self.now = now
        self._pending = {}

    def request(self, email):
        """Mail a link, which replaces any earlier one. The caller never learns whether the account exists."""
        user = self.users.by_email.get(email)
        if user is None:
            return
        self.cancel(user.id)
        token = secrets.token_urlsafe(32)
        self._pending[_digest(token)] = (user.id, self.now() + LIFETIME_SECONDS)
        self.mailer.send(user.email, "Reset your password", f"{self.site}/reset#{token}")

    def complete(self, token, password):
        user_id, expires = self._pending.get(_digest(token), (None, 0))
        if user_id is None or self.now() >= expires:
            raise BadLink("This link has expired or was already used")
        passwords.check_rules(password)
        user = self.users.by_id[user_id]
        user.password_hash = passwords.make_hash(password)
        self.cancel(user_id)
        return user

    def cancel(self, user_id):
        self._pending = {key: entry for key, entry in self._pending.items() if entry[0] != user_id}
