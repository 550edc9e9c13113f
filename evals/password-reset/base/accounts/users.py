from dataclasses import dataclass


@dataclass
class User:
    id: int
    email: str
    password_hash: bytes


def canonical(email):
    return email.strip().lower()


class Users:
    def __init__(self):
        self.by_id = {}
        self.by_email = {}

    def add(self, email, password_hash):
        email = canonical(email)
        if email in self.by_email:
            raise ValueError("Address in use")
        user = User(len(self.by_id) + 1, email, password_hash)
        self.by_id[user.id] = self.by_email[email] = user
        return user
