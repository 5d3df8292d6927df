from .layout import site_from, write
from .parts import ROOT, gather

gather(work := ROOT / "build" / "site-parts")
write(files := site_from(work), ROOT / "build" / "site")
print(f"build/site holds {len(files)} files, of {sum(map(len, files.values())) / 1e6:.1f} MB in all.")
