"""Positions, cases and game records, in and out. Every fault in one is raised as `InputError`."""

from .after import apply_after
from .cases import load_case, load_played, load_record, loads_played
from .disk import write_atomic
from .opening import Reading, load, loads
from .positions import from_data
from .schema import json_schema
from .writing import dump, dumps, dumps_record, record_data, to_data
