"""Install the wheel, then the git checkout, into a clean environment elsewhere, and run each command."""

import json
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
import venv
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ("graph", "model", "solver", "app", "bolivia")


def run(*command: object, cwd: Path, stdin: str = "") -> str:
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, input=stdin, capture_output=True, encoding="utf-8"
    )
    if done.returncode:
        sys.exit(f"{command} ended with {done.returncode}:\n{done.stdout}\n{done.stderr}")
    return done.stdout


def check_contents(wheel: Path) -> None:
    """Every tracked file of the packages ships: pages, scripts and type markers too."""
    tracked = {f"cubalibre/{name}" for name in run("git", "ls-files", *PACKAGES, cwd=ROOT).splitlines()}
    if missing := tracked - set(zipfile.ZipFile(wheel).namelist()):
        sys.exit(f"the wheel lacks {sorted(missing)}")


def check_serve(command: Path, work: Path) -> None:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    server = subprocess.Popen(
        [command, "serve", "--no-browser", "--port", str(port), "--games", "games"], cwd=work
    )
    try:
        for _ in range(120):
            try:
                page = opener.open(f"http://127.0.0.1:{port}/", timeout=10).read()
            except urllib.error.URLError:
                time.sleep(0.25)
            else:
                assert b"<html" in page.lower()
                return
        sys.exit("serve did not answer")
    finally:
        server.terminate()
        server.wait()


def check_commands(command: Path, work: Path) -> None:
    assert "cubalibre" in run(command, "--version", cwd=work)
    assert json.loads(run(command, "decide", "card-13.yaml", "--json", cwd=work))["operation"] == "Garrison"
    run(command, "verify", "playbook.yaml", cwd=work)
    assert (
        json.loads(run(command, "simulate", "--games", "4", "--jobs", "2", "--json", cwd=work))["games"] == 4
    )
    (work / "game.json").unlink(missing_ok=True)
    run(command, "play", "game.json", "--players", "26July", cwd=work, stdin="show\n")
    assert (work / "game.json").exists()
    check_serve(command, work)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        work = Path(shutil.copytree(ROOT / "examples", scratch / "work"))
        run(sys.executable, "-m", "build", "--outdir", scratch, ROOT, cwd=scratch)
        (wheel,) = scratch.glob("*.whl")
        check_contents(wheel)
        venv.create(scratch / "env", with_pip=True)
        scripts = scratch / "env" / "bin"
        for source in (wheel, f"git+{ROOT.as_uri()}"):
            run(scripts / "pip", "install", source, cwd=work)
            check_commands(scripts / "cubalibre", work)
            run(scripts / "pip", "uninstall", "-y", "cubalibre", cwd=work)
    print("The wheel and the git checkout both install and run.")


if __name__ == "__main__":
    main()
