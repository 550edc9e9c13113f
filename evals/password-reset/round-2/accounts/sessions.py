import secrets


class Sessions:
    def __init__(self):
        self._owners = {}

    def start(self, user_id):
        token = secrets.token_urlsafe(32)
        self._owners[token] = user_id
        return token

    def owner(self, token):
        return self._owners.get(token)

    def end(self, token):
        self._owners.pop(token, None)

    def end_all(self, user_id):
        self._owners = {token: owner for token, owner in self._owners.items() if owner != user_id}
