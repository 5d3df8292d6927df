import pytest

from cubalibre.bolivia.errors import Refused
from cubalibre.bolivia.units import Kind, unit_named

from .situations import bolivians, guerrillas


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("4,3", "G1 (4), G2 (3)"),
        (" 4  3 ; 2, ", "G1 (4), G2 (3), G3 (2)"),
        ("2x3, 1 × 2, 1*0", "G1 (3), G2 (3), G3 (2), G4 (0)"),
        ("Che:4, Tania=2, Inti 3, Ñato (1)", "Che (4), Tania (2), Inti (3), Ñato (1)"),
        ("Che:4 2x2 1", "Che (4), G1 (2), G2 (2), G3 (1)"),
        ("El Chino: 2, 2nd Column 3, Column 1:4", "El Chino (2), 2nd Column (3), Column 1 (4)"),
        ("2x Miners:1, 2xXavi:2", "Miners1 (1), Miners2 (1), Xavi1 (2), Xavi2 (2)"),
        ("3, G1:2", "G2 (3), G1 (2)"),
        ("None", ""),
    ],
)
def test_ways_to_type_units(typed, meant):
    assert ", ".join(map(str, guerrillas(typed))) == meant


def test_a_bolivian_is_special_forces_unless_called_tcg():
    units = bolivians("4, Rangers:5, tcg:2, TCG 1, Camiri TCG:2")
    assert [unit.name for unit in units] == ["SF1", "Rangers", "TCG1", "TCG2", "Camiri TCG"]
    assert [unit.kind for unit in units] == [Kind.SPECIAL_FORCES] * 2 + [Kind.TCG] * 3


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("", "no units"),
        ("Che", "can't read"),
        ("-1", "can't read"),
        ("2.5", "can't read"),
        ("Che 4 3", "can't read"),
        ("Che 2x3", "can't read"),
        ("Che 4 Inti:3", "can't read"),
        ("Che:4x2", "can't read"),
        ("9" * 5000, "can't read"),
        ("2 Miners:1", "write 2xMiners:1"),
        ("43", "from 0 to 9"),
        ("0x3", "at least 1"),
        ("13x3", "limit of 12"),
        ("99999999999x3", "limit of 12"),
        ("Che:4, ché:3", "two units are called"),
        ("TCG:2", "are Bolivian"),
    ],
    ids=lambda text: text[:20],
)
def test_doubtful_lists_are_refused(typed, complaint):
    with pytest.raises(Refused, match=complaint):
        guerrillas(typed)


def test_control_characters_are_refused_and_not_echoed():
    with pytest.raises(Refused) as refusal:
        guerrillas("\x1b[31mChe:4")
    assert "\x1b" not in str(refusal.value)


def test_a_unit_is_found_by_its_name_or_a_unique_start():
    units = guerrillas("Che:4, Chema:2, Ñato:1")
    assert [unit_named(name, units, "them").factor for name in ("CHE", "chem", "nato")] == [4, 2, 1]
    with pytest.raises(Refused, match="fits several of them: use Che, Chema"):
        unit_named("ch", units, "them")
