"""Games in and out, as the save files that `cubalibre play` opens."""

import base64
from urllib.parse import unquote

from ..files.disk import MAX_SAVE_BYTES
from ..files.saves import game_in
from .boards import File
from .house import House
from .models import Data
from .playing import Named

MAX_BODY = MAX_SAVE_BYTES * 3 // 2  # room for base64
TOO_BIG = f"That is too big to be a saved game, which has {MAX_SAVE_BYTES >> 20} MB at most."


def upload(file: File, house: House) -> Data:
    """It is named after its file, and never takes the place of another game."""
    return {"name": house.add(unquote(file.name.removesuffix(".json")), game_in(file.content, file.name))}


def download(given: Named, house: House) -> Data:
    return {"name": f"{given.name}.json", "content": base64.b64encode(house.saved(given.name)).decode()}
