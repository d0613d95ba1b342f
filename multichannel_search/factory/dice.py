"""Seeded draws that are the same on every machine and Python, which `random` does not promise."""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Each draw depends on its label alone, so adding one to a story changes no other."""

    def __init__(self, *seed: object) -> None:
        self.seed = seed

    def roll(self, sides: int, *label: object) -> int:
        text = "\0".join(map(str, (*self.seed, *label)))
        return int.from_bytes(hashlib.sha256(text.encode()).digest()) % sides

    def pick(self, options: Sequence[T], *label: object) -> T:
        return options[self.roll(len(options), *label)]

    def shuffled(self, options: Sequence[T], *label: object) -> list[T]:
        return sorted(options, key=lambda option: self.roll(2**64, *label, option))
