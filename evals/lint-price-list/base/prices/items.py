from dataclasses import dataclass


@dataclass(frozen=True)
class Item:
    name: str
    category: str
    cents: int
