"""API keys: read from the environment when needed, and kept out of everything else."""

import os
import re

from multichannel_search.errors import InputError
from multichannel_search.models.spec import ModelSpec

# The SDKs insist on a key, though local servers need none.
NO_KEY = "no-key-needed"


def api_key(spec: ModelSpec) -> str:
    standard = "ANTHROPIC_API_KEY" if spec.api == "messages" else "OPENAI_API_KEY"
    variable = spec.api_key_env or standard
    key = os.environ.get(variable, "").strip()
    if not key and (spec.api_key_env or not spec.base_url):
        raise InputError(f"{spec.key} needs an API key: set {variable}.")
    if not re.fullmatch(r"[!-~]*", key):
        raise InputError(f"{variable} holds spaces or characters that no API key has.")
    return key or NO_KEY


def redact(text: str, key: str) -> str:
    """Providers echo a refused key, whole or with its middle masked."""
    if len(key) >= 6:  # Replacing a dummy key such as "x" would only garble the message.
        text = text.replace(key, "[API key]")
    return re.sub(r"\bsk-[\w*.-]{6,}", "[API key]", text)
