from dataclasses import dataclass


@dataclass(frozen=True)
class Job:
    name: str
    command: str
    folder: str = "."
    seconds: int = 3600
