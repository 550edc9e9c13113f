import fcntl
from contextlib import contextmanager


@contextmanager
def locked(store):
    """Wait until no other command is using the store."""
    with open(store / ".lock", "w") as handle:
        fcntl.flock(handle, fcntl.LOCK_EX)
        yield
