import errno
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from cubalibre.app import load
from cubalibre.app.files import write_atomic
from cubalibre.model import InputError


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "game.json"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space left"):
        write_atomic(path, "new")
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("game.json", "old")]


@pytest.mark.skipif(os.name != "posix", reason="links and modes")
def test_a_write_keeps_links_and_permissions(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_atomic(link, "new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, "new", 0o600)


def test_unreadable_files(tmp_path):
    with pytest.raises(InputError, match=r"gone\.yaml: no such file"):
        load(tmp_path / "gone.yaml")
    with pytest.raises(InputError, match=r"folder|permissions"):
        load(tmp_path)


def test_a_dash_is_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("aid: 7".encode("utf-16"))))
    assert load("-").aid == 7


def test_importing_the_package_loads_none_of_the_game():
    code = "import sys, cubalibre.app; sys.exit('cubalibre.model' in sys.modules or 'yaml' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_drafts_of_killed_runs_are_cleared_away(tmp_path, monkeypatch):
    with monkeypatch.context() as killed:
        killed.setattr(os, "replace", lambda draft, target: sys.exit())
        killed.setattr(Path, "unlink", lambda draft, missing_ok: None)
        for name in ("a", "a", "b"):
            with pytest.raises(SystemExit):
                write_atomic(tmp_path / name, "half")
    write_atomic(tmp_path / "a", "whole")
    (others,) = tmp_path.glob(".*")  # it may be in use still
    os.utime(others, (0, 0))
    write_atomic(tmp_path / "a", "whole")
    assert [file.name for file in tmp_path.iterdir()] == ["a"]


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot sync a folder")
def test_the_folder_is_synced_once_the_file_is_in_it(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append((os.fstat(file), (tmp_path / "a").exists())))
    write_atomic(tmp_path / "a", "new")
    assert os.path.samestat(synced[-1][0], tmp_path.stat()) and synced[-1][1]
