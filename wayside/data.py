"""The data folder: everything that makes one site different from another."""

import os
import secrets
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class DataFolder:
    path: Path

    @classmethod
    def from_environment(cls) -> "DataFolder":
        default = Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share") / "wayside"
        return cls(Path(os.environ.get("WAYSIDE_DATA") or default).expanduser().resolve())

    @property
    def run(self) -> Path:
        """Locks, process ids and logs."""
        return self.path / "run"

    @property
    def address(self) -> Path:
        """Where the site last ran, for the links that `manage` commands print."""
        return self.run / "address"

    def postgres_password(self) -> str:
        return self.read_or_create("postgres_password", secrets.token_hex(24)).strip()

    def secret_key(self) -> str:
        return self.read_or_create("secret_key", secrets.token_urlsafe(50)).strip()

    def read_or_create(self, name: str, text: str) -> str:
        """A new file appears whole and readable by its owner alone; of two processes racing, the first wins."""
        file = self.path / name
        if not file.exists():
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=self.path) as draft:
                draft.write(text)
                draft.flush()
                with suppress(FileExistsError):
                    os.link(draft.name, file)
        return file.read_text(encoding="utf-8")
