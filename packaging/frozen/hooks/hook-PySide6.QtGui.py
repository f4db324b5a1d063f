"""Takes only the Qt plugins that the app uses. The others would bring QML, GTK and more."""

from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

# Each kind of plugin, and parts of the names of those to keep. Accessibility is in QtGui itself.
WANTED = {
    "platforms": ["qwindows", "qcocoa", "qxcb", "qwayland.", "qwayland-generic", "qoffscreen"],
    "platforminputcontexts": ["compose", "ibus"],
    "platformthemes": ["xdgdesktopportal"],
    "imageformats": ["svg"],
    "iconengines": ["svg"],
    "wayland-shell-integration": ["xdg-shell"],
    "wayland-decoration-client": ["adwaita", "bradient"],
}

hiddenimports, found, datas = add_qt6_dependencies(__file__)
binaries = [
    (source, folder)
    for source, folder in found
    if "plugins" not in Path(folder).parts
    or any(part in Path(source).name for part in WANTED.get(Path(folder).name, ()))
]
