"""Prints, as JSON lines, what a screen reader is told. Run by the system's Python, for pyatspi."""

import json

import pyatspi
from gi.repository import Gio, GLib


def report(kind, text="", **details):
    print(json.dumps({"kind": kind, "text": text, **details}), flush=True)


class Listener:
    """Like Orca, it heeds a change of description only on what it last saw take the focus."""

    def __init__(self):
        self.focused = None

    def hear(self, event):
        node = event.source
        try:
            node.clearCache()
            if event.type == "window:activate":
                report("window", node.name, description=node.description)
            elif event.type == "object:state-changed:focused" and event.detail1:
                self.focused = node
                selected = node.getState().contains(pyatspi.STATE_SELECTED)
                role, description = node.getRoleName(), node.description
                report("focus", node.name, role=role, description=description, selected=selected)
            elif event.type.startswith("object:text-changed") and node == self.focused:
                report(event.type.split(":")[2], event.any_data)
            elif event.type.endswith("description") and node == self.focused and event.any_data:
                report("message", event.any_data.strip())
        except GLib.Error:
            report("gone")


def declare_screen_reader():
    value = GLib.Variant("(ssv)", ("org.a11y.Status", "IsEnabled", GLib.Variant("b", True)))
    method = "org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set"
    Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(*method, value, None, 0, -1)


if __name__ == "__main__":
    declare_screen_reader()
    # A busy machine may keep the application from answering for longer than the usual second.
    pyatspi.setTimeout(60_000, 60_000)
    pyatspi.Registry.registerEventListener(
        Listener().hear,
        "window:activate",
        "object:state-changed:focused",
        "object:text-changed",
        "object:property-change:accessible-description",
    )
    report("ready")
    pyatspi.Registry.start()
