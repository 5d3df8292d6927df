"""A save's reasoning is checked against the one statement of its shape."""

import base64
import json
import zlib

import pydantic
import pytest

from cubalibre.app.game.accounts import unpack


@pytest.mark.parametrize(
    "step",
    [
        {"kind": "action", "did": ["\x1b[2J"]},
        {"kind": "action", "did": list(range(1000))},
        {"kind": "die", "text": "Attack", "did": []},
        {"kind": "other"},
    ],
    ids=["control character", "many faults", "missing key", "unknown kind"],
)
def test_unsound_reasoning_is_refused_at_its_first_fault(step):
    with pytest.raises(pydantic.ValidationError) as refused:
        unpack(base64.b64encode(zlib.compress(json.dumps([step, step]).encode())).decode())
    assert refused.value.error_count() == 1
