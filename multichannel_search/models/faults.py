"""Telling a provider's failures apart: which pass, which last, and which are the agent's."""

import re
import socket
import ssl
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from typing import Any, Literal

from multichannel_search.errors import KwsbError

LONGEST_WAIT_SECONDS = 120

Kind = Literal["passing", "rate", "overflow", "refusal", "request", "key", "model", "quota", "down"]

_OVERFLOW = re.compile(
    r"context_length_exceeded|exceed_context_size|(prompt|input) is too long|request_too_large|"
    r"maximum context length|exceeds? (the )?(available |model's )?context|maximum model length|"
    r"context (length|window|size|limit) (is |has been |was )?exceeded"
)
_QUOTA = re.compile(r"insufficient_quota|spend_limit|credit balance|billing_|usage limits?\b")
_NO_MODEL = re.compile(
    r"model_not_found|not a valid model|unknown model|model.{0,80}does not exist"
)
_REFUSAL = re.compile(r"content_filter|content_policy_violation|invalid_prompt")
_ADVICE: dict[Kind, str] = {
    "key": "the API key was refused",
    "model": "the model or the endpoint was not found",
    "quota": "the quota or spend limit is used up",
}


class ProviderError(KwsbError):
    def __init__(self, kind: Kind, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.kind = kind
        self.retry_after = retry_after

    @property
    def is_lasting(self) -> bool:
        """No other request to this model would fare better."""
        return self.kind in ("key", "model", "quota", "down")


def classify(status: int, body: Any, headers: Mapping[str, str]) -> ProviderError:
    """`status` is 200 for an error that came inside a successful reply."""
    error = (body.get("error") or body) if isinstance(body, dict) else body
    said = str(error.get("message") or error) if isinstance(error, dict) else str(error)
    if status == 200 and isinstance(error, dict) and isinstance(error.get("code"), int):
        status = error["code"]
    evidence, wait = str(error).lower(), _retry_after(headers)
    kind: Kind
    if status == 402 or (status < 500 and _QUOTA.search(evidence)):
        kind = "quota"
    elif status in (401, 403):
        kind = "model" if _NO_MODEL.search(evidence) else "key"
    elif status in (404, 405, 410) or _NO_MODEL.search(evidence):
        kind = "model"
    elif status != 429 and _OVERFLOW.search(evidence):
        kind = "overflow"
    elif _REFUSAL.search(evidence):
        kind = "refusal"
    elif status == 429:
        kind = "rate"
    elif status in (200, 408, 409) or status >= 500:
        kind = "passing"
    else:
        kind = "request"
    detail = f"HTTP {status}: {' '.join(said.split())}"
    if kind in ("passing", "rate") and wait and wait > LONGEST_WAIT_SECONDS:
        return ProviderError("quota", f"the provider asks for a wait of {wait:,.0f} s ({detail})")
    return ProviderError(kind, f"{_ADVICE[kind]} ({detail})" if kind in _ADVICE else detail, wait)


def connection_fault(url: str, error: BaseException | None) -> ProviderError:
    """Only the system's own words are quoted: a library's may hold the request."""
    while error:
        if isinstance(error, ssl.SSLCertVerificationError):
            advice = "To trust a private authority, set SSL_CERT_FILE"
            return ProviderError("down", f"the certificate of {url} is not trusted. {advice}")
        if isinstance(error, socket.gaierror):
            return ProviderError("passing", f"the host of {url} was not found")
        error = error.__cause__ or error.__context__
    return ProviderError("passing", f"the connection to {url} failed")


def _retry_after(headers: Mapping[str, str]) -> float | None:
    for name, unit in (("retry-after-ms", 1000), ("retry-after", 1)):
        if re.fullmatch(r"\d+(\.\d+)?", value := headers.get(name, "")):
            return float(value) / unit
    try:
        return max(0.0, parsedate_to_datetime(value).timestamp() - time.time())
    except ValueError:
        return None
