"""Packing the frozen app: a tarball and a .deb, a Windows installer, or a disk image."""

import os
import platform
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from pathlib import Path

import app_icon

from qtpuzzles import __version__

HERE = Path(__file__).resolve().parent
# AppStream and macOS want a reversed domain; .local belongs to nobody.
APP_ID = "local.qtpuzzles.qtpuzzles"
LINUX_ICON_SIZES = (16, 24, 32, 48, 64, 128, 256)


def size_of(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir())


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def write_desktop_files(share: Path) -> None:
    linux, icons = HERE / "linux", share / "icons" / "hicolor"
    _copy(linux / "qtpuzzles.desktop", share / "applications" / "qtpuzzles.desktop")
    _copy(linux / "metainfo.xml", share / "metainfo" / f"{APP_ID}.metainfo.xml")
    _copy(linux / "mime.xml", share / "mime" / "packages" / "qtpuzzles.xml")
    _copy(app_icon.DRAWING, icons / "scalable" / "apps" / "qtpuzzles.svg")
    for size in LINUX_ICON_SIZES:
        folder = icons / f"{size}x{size}" / "apps"
        folder.mkdir(parents=True)
        (folder / "qtpuzzles.png").write_bytes(app_icon.png(size))


def _usual_mode(mode: int) -> int:
    """Whatever the builder's umask was."""
    return 0o755 if mode & 0o100 else 0o644


def _anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = _usual_mode(member.mode)
    return member


def tarball(app: Path, stage: Path) -> Path:
    target = app.with_name(f"qtpuzzles-{__version__}-linux-{platform.machine()}.tar.gz")
    write_desktop_files(stage / "share")
    with tarfile.open(target, "w:gz", compresslevel=6) as archive:
        archive.add(app, "qtpuzzles", filter=_anonymous)
        archive.add(stage / "share", "qtpuzzles/share", filter=_anonymous)
        archive.add(HERE / "linux" / "add-to-menu", "qtpuzzles/add-to-menu", filter=_anonymous)
        archive.add(HERE.parent / "LICENSE", "qtpuzzles/LICENSE", filter=_anonymous)
    return target


def deb(app: Path, stage: Path) -> Path:
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    target = app.with_name(f"qtpuzzles_{__version__}_{architecture}.deb")
    root = stage / "deb"
    usr = root / "usr"
    shutil.copytree(app, usr / "lib" / "qtpuzzles", symlinks=True)
    write_desktop_files(usr / "share")
    documents = usr / "share" / "doc" / "qtpuzzles"
    _copy(HERE.parent / "LICENSE", documents / "copyright")
    licenses = "../../../lib/qtpuzzles/_internal/qtpuzzles/resources/licences"
    (documents / "licences").symlink_to(licenses)
    (usr / "bin").mkdir()
    (usr / "bin" / "qtpuzzles").symlink_to("../lib/qtpuzzles/qtpuzzles")
    control = (HERE / "linux" / "control").read_text(encoding="utf-8")
    control = control.format(
        version=__version__,
        architecture=architecture,
        kibibytes=size_of(usr) // 1024,
        glibc=platform.libc_ver()[1],
    )
    (root / "DEBIAN").mkdir()
    (root / "DEBIAN" / "control").write_text(control, encoding="utf-8")
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(_usual_mode(path.stat().st_mode))
    command = ["dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", str(root), str(target)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return target


def windows_installer(app: Path) -> Path:
    # NSIS does not put itself on the path.
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    makensis = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if not makensis:
        raise SystemExit(f"{app} is ready, but the installer needs NSIS 3, which was not found.")
    script = HERE / "windows" / "installer.nsi"
    subprocess.run([makensis, "-V2", f"-DVERSION={__version__}", str(script)], check=True)
    return app.with_name(f"qtpuzzles-{__version__}-windows-setup.exe")


def disk_image(app: Path, stage: Path) -> Path:
    target = app.with_name(f"qtpuzzles-{__version__}-macos-{platform.machine()}.dmg")
    # ditto keeps the links and attributes that the app's signature covers.
    subprocess.run(["ditto", str(app), str(stage / app.name)], check=True)
    (stage / "Applications").symlink_to("/Applications")
    stage.chmod(0o755)
    command = ["hdiutil", "create", "-ov", "-format", "UDZO", "-volname", "qtpuzzles"]
    subprocess.run([*command, "-srcfolder", str(stage), str(target)], check=True)
    return target


def pack(app: Path, stage: Path) -> Iterator[Path]:
    """Writes this system's installers beside the app. The stage is an empty folder."""
    if sys.platform == "win32":
        yield windows_installer(app)
    elif sys.platform == "darwin":
        yield disk_image(app, stage)
    else:
        yield tarball(app, stage)
        if shutil.which("dpkg-deb"):
            yield deb(app, stage)
        else:
            print("No .deb was made, as this system has no dpkg-deb.", file=sys.stderr)
