"""A turn's bounds, runners-up and proof. The page asks for them only when they are to be shown."""

import base64
import io
import zipfile

from ... import solver
from ...model.errors import InputError
from ..views.steps import worded
from .draws import Asked
from .entering import Typed
from .house import House
from .models import Data
from .playing import Numbered
from .stepping import Stepped


def _decision(sent: Asked | Typed | Stepped | Numbered, house: House) -> solver.Decision | None:
    """The turn that was asked for, checked or played. None if today's bots would not have played it."""
    if isinstance(sent, Asked | Stepped):
        return sent.decision(house.engine)
    if isinstance(sent, Typed):
        verdict = solver.verify(sent.case(), engine=house.engine)
        return verdict.decision or verdict.nearest
    with house.game(sent.name) as game:
        return game.decision(sent.number)


def explain(sent: Asked | Typed | Stepped | Numbered, house: House) -> Data | None:
    """The reasoning in full and in brief, and whether any allocation in it has a proof to download."""
    if not (decision := _decision(sent, house)):
        return None
    told = solver.explanation(decision)
    has_proof = any(step["kind"] == "allocation" for step in told.steps)
    return {"steps": worded(told.steps), "brief": decision.why and told.brief, "has_proof": has_proof}


def proof(sent: Asked | Typed | Stepped | Numbered, house: House) -> Data:
    """The files of `decide --proof`, as a ZIP file in base64."""
    if not (decision := _decision(sent, house)):
        raise InputError("today's bots would not have played this, so it has no proof")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in solver.proof(decision).items():
            archive.writestr(f"proof/{name}", text)
    return {"name": "proof.zip", "content": base64.b64encode(packed.getvalue()).decode()}
