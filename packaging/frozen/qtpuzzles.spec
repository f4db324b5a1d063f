# PyInstaller's recipe for all three systems. packaging/build.py runs it.

import plistlib
import sys
from fnmatch import fnmatch
from pathlib import Path

HERE = Path(SPECPATH)
ROOT = HERE.parent.parent
WORK = Path(workpath)
sys.path[:0] = [str(ROOT), str(HERE.parent)]

import app_icon
import notices
from installers import APP_ID

from qtpuzzles import __version__

# What libraries import only for their own tools. readline is also under the GPL.
UNUSED_MODULES = [
    *("_pytest", "pytest", "hypothesis", "mypy", "setuptools", "pkg_resources", "pygments"),
    *("rich", "click", "yaml", "tkinter", "readline", "curses", "numpy.f2py", "PySide6.QtNetwork"),
]
UNUSED_FILES = [
    # Nothing here draws with OpenGL.
    "opengl32sw.dll",
    # Every Linux has these, and its own may be newer.
    *("libstdc++.so*", "libgcc_s.so*"),
    # miniaudio's. It is a part of glibc, and must match the rest.
    "libmvec.so*",
]
QT_CATALOGUES = ["qtbase_es.qm", "qtbase_pt_BR.qm"]


def is_used(entry):
    path = Path(entry[0])
    if path.parts[0] == "PySide6" and path.suffix == ".qm":
        return path.name in QT_CATALOGUES
    return not any(fnmatch(path.name, pattern) for pattern in UNUSED_FILES)


def our_modules():
    """All of them, since games, fronts and commands are imported by name."""
    for path in sorted((ROOT / "qtpuzzles").rglob("*.py")):
        yield ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def written(name, content):
    (WORK / name).write_bytes(content)
    return str(WORK / name)


def windows_version(name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    texts = {
        "ProductName": "qtpuzzles",
        "FileDescription": name,
        "OriginalFilename": f"{name}.exe",
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "LegalCopyright": "The qtpuzzles project. See About for the licenses.",
    }
    table = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    english_in_unicode = info.VarStruct("Translation", [0x0409, 0x04B0])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([english_in_unicode])],
    )


found = Analysis(
    [str(HERE / "launch.py")],
    pathex=[str(ROOT)],
    # miniaudio's compiled half imports cffi's, where PyInstaller cannot see it.
    hiddenimports=[*our_modules(), "keyring", "_cffi_backend"],
    hookspath=[str(HERE / "hooks")],
    excludes=UNUSED_MODULES,
    datas=[
        (str(ROOT / "resources"), "qtpuzzles/resources"),
        (str(ROOT / "translations" / "compiled"), "qtpuzzles/translations/compiled"),
    ],
)
binaries = list(filter(is_used, found.binaries))
datas = list(filter(is_used, found.datas))
modules = [name for name, _, _ in found.pure]
modules += [Path(name).parts[0] for name, _, kind in binaries if kind == "EXTENSION"]
for path in notices.write(WORK / "licences", modules, [source for _, source, _ in binaries]):
    datas.append((str("qtpuzzles/resources" / path.relative_to(WORK)), str(path), "DATA"))
if sys.platform == "darwin":
    for path in sorted((HERE.parent / "macos").glob("*.lproj/*")):
        datas.append((f"{path.parent.name}/{path.name}", str(path), "DATA"))
archive = PYZ(found.pure)


def program(name, **options):
    return EXE(archive, found.scripts, name=name, exclude_binaries=True, upx=False, **options)


if sys.platform == "win32":
    icon = written("app.ico", app_icon.ico())
    programs = [
        program(name, console=console, icon=icon, version=windows_version(name))
        for name, console in (("qtpuzzles", False), ("qtpuzzles-cli", True))
    ]
else:
    programs = [program("qtpuzzles", console=sys.platform != "darwin")]
folder = COLLECT(*programs, binaries, datas, name="qtpuzzles", upx=False)

if sys.platform == "darwin":
    plist = plistlib.loads((HERE.parent / "macos" / "Info.plist").read_bytes())
    BUNDLE(
        folder,
        name="qtpuzzles.app",
        icon=written("app.icns", app_icon.icns()),
        bundle_identifier=APP_ID,
        version=__version__,
        info_plist={**plist, "CFBundleVersion": __version__},
    )
