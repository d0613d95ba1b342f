"""The commands' options, as a program gives them."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from multichannel_search.core.errors import InputError
from multichannel_search.settings.settings import Flags, parse_flags

Names = str | Iterable[str] | None
"""One name, or several."""
Place = str | os.PathLike[str] | None


def flags_of(**options: Any) -> Flags:
    for name in ("models", "drop", "tasks"):
        if (given := options.get(name)) is not None:
            options[name] = [given] if isinstance(given, str) else list(given)
            if not options[name]:  # It would otherwise mean all of them.
                raise InputError(f"--{name} needs at least one name.")
    if isinstance(dataset := options.get("dataset"), os.PathLike):
        options["dataset"] = str(Path(dataset).expanduser().absolute())
    return parse_flags(**options)


def check_reward(flag: str, given: float | None) -> None:
    if given is not None and not 0 <= given <= 1:
        raise InputError(f"{flag}: a reward is between 0 and 1.")
