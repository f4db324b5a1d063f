"""The licenses of what a bundle holds besides our own files, from the very copies that it takes."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

# Their texts are in resources/licences already.
_COMMITTED = {"qtpuzzles", "pyside6", "pyside6-essentials", "shiboken6"}
# PySide6's wheels have no notices, so qt_notices.py gathers these.
_QT_THIRD_PARTY = Path(__file__).resolve().parent / "frozen" / "qt-third-party.txt"
_COMPILED_IN = """==== {name}: the libraries that it is built from ====

Each is the copyright of its authors. The texts of their licenses (MIT, Apache, BSD, zlib and
Unicode) are above or in qt-third-party.txt.

"""
_LICENSE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_COMMON_LICENSE = re.compile(r"/usr/share/common-licenses/[\w.-]*\w")
_INDEX = """This build carries libraries from the Linux distribution that it was made on, which
also publishes their source. These notices and licenses are in the app's folder, under
_internal/qtpuzzles/resources/licences/system-libraries:

"""


def _joined(files: Iterable[tuple[str, Path]]) -> str:
    return "\n".join(
        f"==== {title} ====\n\n{path.read_text(encoding='utf-8', errors='replace')}"
        for title, path in files
    )


def of_python() -> str:
    for folder in (sys.base_prefix, sysconfig.get_path("stdlib")):
        for path in sorted(Path(folder).glob("LICENSE*.txt")):
            return _joined([(f"Python {sys.version.split()[0]}", path)])
    raise SystemExit("This Python has no LICENSE.txt to ship with it.")


def of_distribution(name: str) -> str:
    found = metadata.distribution(name)
    files = [
        (f"{name} {found.version}: {'/'.join(file.parts[1:])}", Path(file.locate()))
        for file in sorted(found.files or (), key=lambda file: (len(file.parts), file))
        if file.parts[0].endswith(".dist-info") and _LICENSE_FILE.search(str(file))
    ]
    if not files:
        raise SystemExit(f"{name} would be bundled, but has no license file.")
    parts = _compiled_in(found)
    listing = "\n" + _COMPILED_IN.format(name=name) + "\n".join(parts) + "\n" if parts else ""
    return _joined(files) + listing


def _compiled_in(found: metadata.Distribution) -> list[str]:
    """A line for each library in the wheel's CycloneDX bills, as a wheel written in Rust has."""
    lines = set()
    for file in found.files or ():
        if file.parent.name == "sboms" and file.suffix == ".json":
            for part in json.loads(file.read_text(encoding="utf-8")).get("components", ()):
                terms = [
                    each.get("expression") or each["license"].get("id") or each["license"]["name"]
                    for each in part.get("licenses", ())
                ]
                if terms:
                    title = f"{part['name']} {part.get('version', '')}".strip()
                    lines.add(". ".join(filter(None, (title, *terms, part.get("author")))))
    return sorted(lines)


def _modules_of(found: metadata.Distribution) -> set[str]:
    """From its files. Python 3.10's packages_distributions misses any with no top_level.txt."""
    code = (file for file in found.files or () if file.suffix in (".py", ".so", ".pyd"))
    return {file.parts[0].split(".")[0] for file in code}


def of_packages(modules: Iterable[str]) -> dict[str, str]:
    """The text for each distribution that one of these modules comes from."""
    taken = {module.split(".")[0] for module in modules}
    names = {found.name for found in metadata.distributions() if taken & _modules_of(found)}
    names = {re.sub(r"[_.]", "-", name.lower()) for name in names}
    return {name: of_distribution(name) for name in sorted(names - _COMMITTED)}


def of_system_libraries(libraries: Iterable[str]) -> dict[str, str]:
    """Debian's notice for each package that they came from, and the licenses that those cite."""
    names = {Path(path).resolve().name for path in libraries if path.startswith(("/lib", "/usr/"))}
    if not names or sys.platform != "linux":
        return {}
    if not shutil.which("dpkg-query"):
        print("Add the licenses of these before sharing the build:", *names, file=sys.stderr)
        return {}
    # By name alone, as dpkg may know /usr/lib as /lib. It fails if any one is not its own.
    search = ["dpkg-query", "--search", *(f"*/{name}" for name in names)]
    owners = subprocess.run(search, capture_output=True, text=True, check=False).stdout
    packages = sorted({line.split(":")[0] for line in owners.splitlines()})
    notices = {package: Path("/usr/share/doc", package, "copyright") for package in packages}
    texts = {name: _joined([(name, path)]) for name, path in notices.items() if path.exists()}
    cited = map(Path, sorted(set(_COMMON_LICENSE.findall("\n".join(texts.values())))))
    return texts | {path.name: _joined([(str(path), path)]) for path in cited if path.exists()}


def write(folder: Path, modules: Iterable[str], libraries: Iterable[str]) -> list[Path]:
    # PyInstaller's loader is in every program that it makes.
    texts = {"python": of_python(), **of_packages([*modules, "PyInstaller"])}
    texts["qt-third-party"] = _QT_THIRD_PARTY.read_text(encoding="utf-8")
    if system := of_system_libraries(libraries):
        # Together they are too long for About, which shows this index.
        texts["system-libraries"] = _INDEX + "\n".join(system)
        texts |= {f"system-libraries/{name}": text for name, text in system.items()}
    files = {folder / f"{name}.txt": text for name, text in texts.items()}
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return list(files)
