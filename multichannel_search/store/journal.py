"""Each reply is written down as it arrives, so that a killed run loses only requests in flight."""

from pathlib import Path

from pydantic import ValidationError

from multichannel_search.models.message import Conversation, Model, Reply
from multichannel_search.writing import append_line


class Journaled:
    """A model that first gives the replies of an earlier attempt again.

    Tools are deterministic, so the same replies rebuild the same conversation.
    """

    def __init__(self, model: Model, path: Path) -> None:
        self._model = model
        self._path = path
        self._earlier = self._read()

    async def reply(self, conversation: Conversation) -> Reply:
        if self._earlier:
            return self._earlier.pop(0)
        reply = await self._model.reply(conversation)
        append_line(self._path, reply.model_dump_json())
        return reply

    def discard(self) -> None:
        self._path.unlink(missing_ok=True)

    def _read(self) -> list[Reply]:
        replies: list[Reply] = []
        if not self._path.exists():
            return replies
        with self._path.open("r+b") as file:
            whole = 0
            for line in file:
                try:
                    replies.append(Reply.model_validate_json(line if line[-1:] == b"\n" else b""))
                except ValidationError:
                    break
                whole += len(line)
            file.truncate(whole)  # A kill or a full disk may have torn the last line.
        return replies
