from dataclasses import dataclass


class Problem(Exception):
    def __init__(self, status, message):
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class User:
    name: str
    role: str


def require(user, role):
    if user.role != role:
        raise Problem(403, f"Only for the {role} role")


def ticket_id(value):
    if type(value) is not int or not 0 < value < 2**63:
        raise Problem(400, "Not a ticket id")
    return value


def priority(value):
    """1 is the most urgent."""
    if type(value) is not int or not 1 <= value <= 3:
        raise Problem(400, "A priority is 1, 2 or 3")
    return value
