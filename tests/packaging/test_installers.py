import os
import plistlib
import re
import shutil
import struct
import subprocess
import sys
import tarfile
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImage, QImageReader

from qtpuzzles.core.paths import resource

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="packs for Linux")


@pytest.fixture
def app(tmp_path):
    """Stands in for the frozen folder, as built under a strict umask."""
    folder = tmp_path / "dist" / "qtpuzzles"
    licenses = folder / "_internal" / "qtpuzzles" / "resources" / "licences"
    shutil.copytree(resource("licences"), licenses)
    (folder / "qtpuzzles").write_text("#!/bin/sh\necho playing\n")
    (folder / "qtpuzzles").chmod(0o700)
    return folder


@pytest.fixture
def stage(tmp_path):
    (tmp_path / "stage").mkdir()
    return tmp_path / "stage"


def test_the_windows_icon_holds_each_size(script, tmp_path):
    (tmp_path / "app.ico").write_bytes(script("app_icon").ico())
    reader = QImageReader(str(tmp_path / "app.ico"))
    images = [reader.read() for at in range(reader.imageCount()) if reader.jumpToImage(at)]
    assert [image.width() for image in images] == [16, 24, 32, 48, 64, 256]
    assert images[-1].pixelColor(128, 128).alpha() == 255


def test_the_macos_icon_holds_each_size(script):
    content = script("app_icon").icns()
    assert struct.unpack_from(">4sI", content) == (b"icns", len(content))
    at, widths = 8, {}
    while at < len(content):
        kind, length = struct.unpack_from(">4sI", content, at)
        widths[kind] = QImage.fromData(content[at + 8 : at + length]).width()
        at += length
    assert (widths[b"ic07"], widths[b"ic10"], len(widths)) == (128, 1024, 6)


def test_the_desktop_files_agree_on_names_and_file_types(script, tmp_path):
    installers = script("installers")
    installers.write_desktop_files(tmp_path)
    about = ElementTree.parse(tmp_path / "metainfo" / f"{installers.APP_ID}.metainfo.xml")
    assert about.findtext("id") == installers.APP_ID
    lines = (tmp_path / "applications" / about.findtext("launchable")).read_text("utf-8")
    entry = dict(line.split("=", 1) for line in lines.splitlines()[1:])
    assert (tmp_path / "icons/hicolor/48x48/apps" / f"{entry['Icon']}.png").exists()
    types = ElementTree.parse(tmp_path / "mime" / "packages" / "qtpuzzles.xml").getroot()
    assert [kind.find("{*}glob").get("pattern") for kind in types] == ["*.puz", "*.ipuz", "*.jpz"]
    names = [kind.get("type") for kind in types]
    assert entry["MimeType"].split(";")[:-1] == names
    assert [kind.text for kind in about.iter("mediatype")] == names


def test_windows_and_macos_open_the_file_types_that_linux_does(script):
    here = script("installers").HERE
    globs = ElementTree.parse(here / "linux" / "mime.xml").iterfind(".//{*}glob")
    suffixes = [each.get("pattern").removeprefix("*.") for each in globs]
    installer = (here / "windows" / "installer.nsi").read_text("utf-8")
    for macro in ("Associate", "Dissociate"):
        assert re.findall(rf'!insertmacro {macro} "\.(\w+)"', installer) == suffixes
    plist = plistlib.loads((here / "macos" / "Info.plist").read_bytes())
    assert plist["CFBundleDocumentTypes"][0]["CFBundleTypeExtensions"] == suffixes


def test_the_flatpak_has_the_apps_id_and_installs_files_that_exist(script):
    installers = script("installers")
    manifest = (installers.HERE / "flatpak" / f"{installers.APP_ID}.yml").read_text("utf-8")
    assert f"\nid: {installers.APP_ID}\n" in manifest
    named = re.findall(r" ((?:packaging|resources)/\S+)", manifest)
    assert named
    assert [name for name in named if not (installers.HERE.parent / name).is_file()] == []


@linux_only
def test_the_tarball_adds_itself_to_the_menu(script, app, stage, tmp_path):
    tarball = script("installers").tarball(app, stage)
    with tarfile.open(tarball) as archive:
        assert archive.getmember("qtpuzzles/qtpuzzles").mode == 0o755
    place = tmp_path / "João's 100% $games"
    place.mkdir()
    subprocess.run(["tar", "-xf", tarball, "-C", place], check=True)
    environment = {**os.environ, "XDG_DATA_HOME": str(tmp_path / "data")}
    subprocess.run([place / "qtpuzzles" / "add-to-menu"], env=environment, check=True)
    entry = (tmp_path / "data" / "applications" / "qtpuzzles.desktop").read_text("utf-8")
    assert [line for line in entry.splitlines() if line.startswith("Exec=")] == [
        rf"""Exec="{tmp_path}/João's 100%% \\$games/qtpuzzles/qtpuzzles" %f"""
    ]


@pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="needs dpkg-deb")
def test_the_deb_has_a_command_for_everyone_and_the_licenses(script, app, stage, tmp_path):
    subprocess.run(["dpkg-deb", "-x", script("installers").deb(app, stage), tmp_path], check=True)
    command = tmp_path / "usr" / "bin" / "qtpuzzles"
    assert subprocess.check_output([command]) == b"playing\n"
    assert command.stat().st_mode & 0o777 == 0o755
    assert (tmp_path / "usr/share/doc/qtpuzzles/licences/qt.txt").exists()
