"""From a frame and the model's words to an artifact of the story."""

import re
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from pydantic import TypeAdapter

from multichannel_search.factory.story import ME, Entry
from multichannel_search.factory.writer.replies import Frame, Words
from multichannel_search.factory.writer.scene import SPAN, Scene

_ENTRY: TypeAdapter[Entry] = TypeAdapter(Entry)
Carried = Callable[[str], tuple[str, ...]]
"""The facts that a text carries."""


def frame_faults(frame: Frame, scene: Scene) -> list[str]:
    """What no choice of words could mend."""
    setting, day = scene.setting, frame.at.date()
    faults = [f"{key} is not a key of the cast" for key in frame.people if key not in setting.cast]
    end = setting.today + SPAN if frame.kind == "meeting" else setting.today
    if not scene.start - SPAN <= day < end:
        faults.append(f"it must be dated from {scene.start}, and before {end}")
    if frame.attachment != "none" and frame.kind != "mail":
        faults.append("only a mail can have an attachment")
    if frame.kind == "slack" and frame.channel:
        if frame.channel.removeprefix("#") not in setting.channels:
            faults.append(f"there is no channel {frame.channel}")
    elif frame.kind in ("mail", "slack") and set(frame.people) == {ME}:
        faults.append(f"it needs someone besides {ME}")
    return faults


def words_faults(frame: Frame, words: Words, scene: Scene) -> list[str]:
    faults = [
        f"the sender {line.sender} is not a key of the cast"
        for line in words.messages
        if line.sender not in scene.setting.cast
    ]
    if frame.kind != "slack" and not words.title:
        faults.append("the title is empty")
    if frame.attachment != "none" and not (words.attachment_name and words.attachment_text):
        faults.append("the attachment needs a name and a text")
    faults += scene.text_faults([*open_texts(frame, words), file_text(frame, words)])
    return faults or scene.entry_faults(entry_of(frame, words))


def bodies(frame: Frame, words: Words) -> list[str]:
    texts = [line.text for line in words.messages]
    return texts if frame.kind in ("mail", "slack") else ["\n\n".join(texts)]


def open_texts(frame: Frame, words: Words) -> list[str]:
    """All that shows without opening the attachment."""
    name = [] if frame.attachment == "none" else [words.attachment_name]
    return [words.title, *name, *bodies(frame, words)]


def file_text(frame: Frame, words: Words) -> str:
    return "" if frame.attachment == "none" else words.attachment_text


def entry_of(
    frame: Frame, words: Words, in_body: Carried = lambda _: (), in_file: tuple[str, ...] = ()
) -> Entry:
    author = words.messages[0].sender
    # Everything is in the persona's own accounts.
    people = list(dict.fromkeys([*frame.people, *(line.sender for line in words.messages), ME]))
    others = [person for person in people if person != author]
    fields: dict[str, Any] = {frame.kind: words.title, "at": frame.at}
    if frame.kind in ("doc", "meeting"):
        [text] = bodies(frame, words)
        fields |= {"by": author, "text": text, "carries": in_body(text)}
    else:
        fields["messages"] = _messages(frame, words, in_body, in_file)
    if frame.kind == "mail":
        fields["to"] = others
    elif frame.kind == "slack":
        fields["slack"] = frame.channel.removeprefix("#") or [p for p in people if p != ME]
    elif frame.kind == "meeting":
        fields |= {"with": others, "status": "cancelled" if frame.cancelled else "confirmed"}
    return _ENTRY.validate_python(fields)


def _messages(
    frame: Frame, words: Words, in_body: Carried, in_file: tuple[str, ...]
) -> list[dict[str, Any]]:
    messages: list[dict[str, Any]] = []
    at = frame.at
    for line in words.messages:
        at += timedelta(minutes=max(1, line.minutes_later) if messages else 0)
        time = at if messages else None
        messages.append(
            {"from": line.sender, "at": time, "text": line.text, "carries": in_body(line.text)}
        )
    if text := file_text(frame, words):
        name = re.sub(r"(?i)\.(pdf|docx|xlsx)$", "", words.attachment_name)
        file = {"name": f"{name}.{frame.attachment}", "text": text, "carries": in_file}
        messages[0]["attachments"] = [file]
    return messages
