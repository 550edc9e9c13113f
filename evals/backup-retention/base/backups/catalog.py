from dataclasses import dataclass
from datetime import datetime, timezone
from pathlib import Path

PATTERN = "%Y%m%dT%H%M%SZ.tar.gz"


@dataclass(frozen=True)
class Snapshot:
    path: Path
    taken: datetime


def name_for(moment):
    return moment.astimezone(timezone.utc).strftime(PATTERN)


def scan(store):
    """The snapshots in a store. Other files are ignored."""
    found = []
    for path in store.iterdir():
        try:
            taken = datetime.strptime(path.name, PATTERN).replace(tzinfo=timezone.utc)
        except ValueError:
            continue
        found.append(Snapshot(path, taken))
    return sorted(found, key=lambda snapshot: snapshot.taken)


def newest(store):
    return max(scan(store), key=lambda snapshot: snapshot.taken, default=None)
