from dataclasses import dataclass


@dataclass(frozen=True)
class Plan:
    keep: list
    remove: list


def plan(snapshots, latest, months):
    if latest < 1 or months < 1:
        raise ValueError("Keep at least one snapshot and one month")
    keep = set(snapshots[-latest:])
    last_of_month = {}
    for snapshot in snapshots:
        last_of_month[snapshot.taken.year, snapshot.taken.month] = snapshot
    keep.update(last_of_month[month] for month in sorted(last_of_month)[-months:])
    return Plan(
        keep=[snapshot for snapshot in snapshots if snapshot in keep],
        remove=[snapshot for snapshot in snapshots if snapshot not in keep],
    )
