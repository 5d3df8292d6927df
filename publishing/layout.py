"""Laying out the site. All but four of its files have a hash in their paths, so releases never mix."""

# The name cubalibre exists only once installed, through an import hook that pyright can't follow.
# pyright: reportMissingImports=false

import base64
import gzip
import hashlib
import io
import json
import shutil
import tarfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

from cubalibre.app.site.shelf import LentShelf
from cubalibre.app.views.layout import Layout
from cubalibre.app.web.api import Api

from .licences import licences_page
from .parts import ICON_SIZES, PACKS, ROOT, npm_version

Files = dict[str, bytes]

POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; object-src 'none'"
SERVICE_WORKER = "service_worker.js"


def _files(folder: Path, under: str = "") -> Files:
    found = sorted(file for file in folder.rglob("*") if file.is_file())
    return {under + file.relative_to(folder).as_posix(): file.read_bytes() for file in found}


def _hash(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(one).digest() for one in contents)).hexdigest()[:12]


def _pack(folder: Path) -> bytes:
    """With no dates or owners, so that a pack that has not changed is not downloaded again."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, content in _files(folder).items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return gzip.compress(packed.getvalue(), mtime=0)


def _first_replies() -> Iterator[dict[str, Any]]:
    """What the page asks first, on a first visit."""
    api = Api(LentShelf(), "hybrid")

    def known(request: str, **body: Any) -> dict[str, Any]:
        reply = api.reply(request, json.dumps(body).encode())
        if reply.status != 200:
            raise RuntimeError(f"{request}: {reply.text}")
        return {"request": request, "body": body, "reply": json.loads(reply.text)}

    yield (catalogue := known("catalogue"))
    position = catalogue["reply"]["standard"] | {"to_act": catalogue["reply"]["factions"][0]}
    for layout in get_args(Layout):
        yield known("board", position=position, layout=layout)


def _manifest(folder: str) -> str:
    icons = [
        {"src": f"{folder}/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in ICON_SIZES
    ]
    names = {"name": "cubalibre", "description": "Runs the bots of the board game Cuba Libre"}
    look = {"display": "standalone", "theme_color": "#16303f", "background_color": "#16303f", "icons": icons}
    return json.dumps({**names, "start_url": "index.html", "scope": "./", **look})


def _index(page: str, folder: str, built: dict[str, Any]) -> str:
    """The page of `serve`, with the site's start ahead of its own."""
    data = json.dumps(built, separators=(",", ":")).replace("<", "\\u003c")
    policy = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">\n    '
    own = f"""<link rel="stylesheet" href="{folder}/site/static/site.css">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="{folder}/icon-{ICON_SIZES[0]}.png">
    <script type="module" src="{folder}/site/static/start.js"></script>
    """
    page = page.replace('"/static/', f'"{folder}/web/static/').replace("<title", f"{policy}<title", 1)
    page = page.replace("<script", f"{own}<script", 1)
    return page.replace("</body>", f'  <script id="built" type="application/json">{data}</script>\n  </body>')


def site_from(work: Path) -> Files:
    """`work` is what `gather` made."""
    files: Files = {}
    packs = {}
    for name in PACKS:
        packed = _pack(work / name)
        files[url := f"{name}-{_hash(packed)}.bin"] = packed  # a host might unzip a .gz on the way
        packs[name] = {"url": url, "bytes": len(packed)}
    page = _files(ROOT / "app/web/static", "web/static/") | _files(ROOT / "app/site/static", "site/static/")
    service_worker, index = (
        page.pop(f"site/static/{SERVICE_WORKER}"),
        page.pop("web/static/index.html").decode(),
    )
    page |= {icon.name: icon.read_bytes() for icon in sorted(work.glob("icon-*.png"))}
    page["licences.html"] = licences_page(work / "wheels").encode()
    folder = f"page-{_hash(*map(str.encode, page), *page.values())}"
    files |= {f"{folder}/{name}": content for name, content in page.items()}
    highs = npm_version("highs").rpartition(".")[0]  # the last number is the wrapper's own
    built = {"highs": highs, "packs": packs, "known": list(_first_replies())}
    version = _hash(_index(index, folder, built).encode())
    index = _index(index, folder, built | {"version": version})
    sums = {
        name: f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
        for name, content in files.items()
    }
    return files | {
        "index.html": index.encode(),
        "release.json": json.dumps({"version": version, "files": sums, "page": index}).encode(),
        "manifest.json": _manifest(folder).encode(),
        SERVICE_WORKER: service_worker,
    }


def write(files: Files, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
