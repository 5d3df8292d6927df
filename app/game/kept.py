"""A game and its storage, kept in step."""

from ...model.errors import InputError
from ...solver.engines import engine_named
from ..files.disk import FilePath
from .migration import opened
from .save import Save, save_bytes
from .sitting import Sitting, resumed
from .storage import GameChanged, Storage


def storage_at(place: FilePath | Storage) -> Storage:
    if isinstance(place, Storage):
        return place
    from .save_file import SaveFile  # a browser has no file locks to import

    return SaveFile(place)


class KeptGame:
    """Writes each change before it takes effect, and never over what another program has saved unseen."""

    def __init__(self, save: Save, storage: Storage | None, engine: str) -> None:
        engine_named(engine)
        self._storage, self._engine = storage, engine
        self._seen: bytes | None = None
        self._sitting = resumed(save, engine)

    @property
    def revision(self) -> int:
        """A number that rises with every change."""
        return self._save.revision

    def refresh(self) -> bool:
        """Take in what another program has saved, and say whether there was anything."""
        if self._storage is None or (data := self._storage.read()) in (None, self._seen):
            return False
        self._sitting = resumed(opened(data or b"", self._storage.name, self._engine), self._engine)
        self._seen = data
        return True

    def is_saved(self) -> bool:
        """Whether its storage holds this game, or another program's sound sequel to it."""
        try:
            if self._storage is None or (data := self._storage.read()) is None:
                return False
            return data == self._seen or bool(opened(data, self._storage.name, self._engine))
        except InputError:
            return False

    def save_as(self, path: FilePath | Storage) -> None:
        """Keep the game in a new file from now on. The old one is left as it is."""
        storage, data = storage_at(path), save_bytes(self._save)
        if not storage.swap(None, data):
            raise InputError(f"{storage.name}: this file exists already; name another")
        self._storage, self._seen = storage, data

    @property
    def _save(self) -> Save:
        return self._sitting.save

    def _to_change(self, revision: int | None) -> Save:
        known = self.revision
        unseen = self.refresh() and revision in (None, known)
        if unseen or revision not in (None, self.revision):
            raise GameChanged("the game has moved on since that was asked, so nothing was done; look again")
        return self._save

    def _write(self, save: Save) -> None:
        if self._storage is None:
            return
        data, name = save_bytes(save), self._storage.name
        if not self._storage.swap(self._seen, data):
            if self._seen is None:
                raise InputError(f"{name}: this file exists already; name another for a new game")
            raise GameChanged(f"{name}: another program has just moved this game on; look again")
        self._seen = data

    def _commit(self, state: Sitting) -> None:
        save = state.save.but(revision=self.revision + 1)
        self._write(save)
        self._sitting = state._replace(save=save)
