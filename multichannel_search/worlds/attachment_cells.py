"""An attachment's cell may hold its bytes, base64, a path or its text."""

from pathlib import Path, PurePath

from multichannel_search.frozen import file_digest
from multichannel_search.worlds.attachments import (
    MAX_BYTES,
    UnreadableError,
    attachment_text,
    is_document,
)
from multichannel_search.worlds.cells import Cell, as_text, from_base64


class AttachmentCells:
    """Reads such cells for one DB, and notes the files that it looked for."""

    def __init__(self, db: Path, root: Path) -> None:
        self._db = db
        self._root = root
        self.files: dict[str, str] = {}
        """Paths as the DB gives them, each with its `state`."""

    def text(self, name: str, cell: Cell) -> str:
        if isinstance(cell, bytes) and cell:
            inner = from_base64(cell.decode()) if cell.isascii() else None
            return attachment_text(name, inner if inner and is_document(inner) else cell)
        if not (value := as_text(cell)):
            raise UnreadableError("it is empty")
        ending = PurePath(name).suffix.lower()
        if ending and value.lower().endswith(ending) and "\n" not in value and len(value) < 1024:
            self.files[value] = self.state(value)
            with self._locate(value).open("rb") as file:
                return attachment_text(name, file.read(MAX_BYTES + 1))
        # A short word such as "done" is valid base64 too.
        if len(value) > 8 and (data := from_base64(value)):
            return attachment_text(name, data)
        return value

    def state(self, path: str) -> str:
        """Changes whenever the file does, or appears."""
        try:
            return file_digest(self._locate(path))
        except UnreadableError as error:
            return str(error)

    def _locate(self, value: str) -> Path:
        root = self._root.resolve()
        # The Hub's cache links each file of a snapshot to a blob that lies outside it.
        blobs = self._db.resolve().parent if self._db.resolve().parent.name == "blobs" else root
        for base in (self._db.parent, self._root):
            path = (base / value.replace("\\", "/")).resolve()
            if (path.is_relative_to(root) or path.parent == blobs) and path.is_file():
                return path
        raise UnreadableError("its path names no file inside the dataset")
