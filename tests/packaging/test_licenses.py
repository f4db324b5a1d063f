import plistlib
import re
from importlib import metadata
from pathlib import Path

import pytest
from packaging.licenses import canonicalize_license_expression
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from qtpuzzles.core.paths import resource

ROOT = Path(__file__).parents[2]
# Each notice of something that the wheel ships: its license, and words of that license.
SHIPPED = {
    "an-array-of-spanish-words": ("MIT", "The MIT License"),
    "hunspell-es": ("MPL-1.1", "Version 1.1"),
    "hunspell-pt-br": ("MPL-2.0", "Mozilla Public License Version 2.0"),
    "scowl": ("LicenseRef-SCOWL", "Kevin Atkinson"),
    "wordfreq": ("CC-BY-SA-4.0", "Attribution-ShareAlike 4.0"),
}
BUNDLED_ONLY = {"icu", "openssl", "qt"}


@pytest.fixture
def project():
    reader = pytest.importorskip("tomllib")
    return reader.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def test_about_has_the_projects_own_license():
    assert resource("licences", "qtpuzzles.txt").read_bytes() == (ROOT / "LICENSE").read_bytes()


def test_the_metadata_names_every_license_that_the_wheel_ships(project):
    notices = {path.stem for path in resource("licences").iterdir()}
    assert notices == {"qtpuzzles", *SHIPPED, *BUNDLED_ONLY}
    expression = project["license"]
    assert canonicalize_license_expression(expression) == expression
    assert set(expression.split(" AND ")) == {name for name, _ in SHIPPED.values()}
    files = {Path(name).stem: ROOT / name for name in project["license-files"]}
    assert set(files) == {"LICENSE", *SHIPPED}
    for stem, (_, words) in SHIPPED.items():
        assert words in files[stem].read_text(encoding="utf-8")
    for name in ("packaging/linux/metainfo.xml", "docs/data.md"):
        assert expression in (ROOT / name).read_text(encoding="utf-8")


def installed_with(requirements):
    found = set()
    for each in map(Requirement, requirements):
        if not each.marker or each.marker.evaluate({"extra": ""}):
            found |= {canonicalize_name(each.name)}
            found |= installed_with(metadata.requires(each.name) or ())
    return found


def test_every_runtime_dependency_brings_its_license(script, project):
    names = installed_with(project["dependencies"]) - {"pyside6-essentials", "shiboken6"}
    files = (file for name in names for file in metadata.files(name))
    modules = {file.parts[0] for file in files if file.suffix == ".py"}
    texts = script("notices").of_packages([*modules, "json", "PySide6.QtCore"])
    assert set(texts) == names > {"python-calamine", "truststore", "certifi"}
    assert "NumPy Developers" in texts["numpy"]


def test_a_bundle_has_the_notices_of_the_code_inside_qt_and_inside_a_wheel(script, tmp_path):
    paths = script("notices").write(tmp_path, ["python_calamine._python_calamine"], [])
    texts = {path.stem: path.read_text(encoding="utf-8") for path in paths}
    assert re.search(r"^quick-xml \S+ MIT", texts["python-calamine"], re.MULTILINE)
    parts = re.split("^==== (.*) ====$", texts["qt-third-party"], flags=re.MULTILINE)
    notices = dict(zip(parts[1::2], parts[2::2], strict=True))
    for name in ("PCRE2", "HarfBuzz", "Freetype", "LibPNG", "zlib", "Cocoa", "XSVG", "Wayland"):
        assert any(name in title and "Copyright" in text for title, text in notices.items()), name
    assert set(re.findall("above, under “(.*)”", texts["qt-third-party"])) <= set(notices)


def test_the_mac_app_names_its_oldest_system_and_why_it_uses_the_network():
    folder = ROOT / "packaging" / "macos"
    plist = plistlib.loads((folder / "Info.plist").read_bytes())
    manual = (ROOT / "docs" / "building.md").read_text(encoding="utf-8")
    assert f"macOS {plist['LSMinimumSystemVersion']}" in manual
    assert "language model" in plist["NSLocalNetworkUsageDescription"]
    for language in set(plist["CFBundleLocalizations"]) - {"en"}:
        text = (folder / f"{language}.lproj" / "InfoPlist.strings").read_text(encoding="utf-8")
        assert re.fullmatch(r'"NSLocalNetworkUsageDescription" = "[^"]+";\n', text)
