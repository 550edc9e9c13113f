import tarfile
from datetime import datetime, timezone

from .catalog import name_for


def create(source, store):
    target = store / name_for(datetime.now(timezone.utc))
    partial = target.with_suffix(".partial")
    try:
        with tarfile.open(partial, "w:gz") as tar:
            tar.add(source, arcname=".")
        partial.rename(target)
    finally:
        partial.unlink(missing_ok=True)
    return target


def restore(snapshot, destination):
    destination.mkdir(parents=True)
    with tarfile.open(snapshot.path) as tar:
        tar.extractall(destination, filter="data")
