"""A headless Chromium, and a pupil at an exported page that a loopback server hands to it."""

import os
import shutil
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from selenium import webdriver
from selenium.webdriver.common.by import By

_BROWSERS = ("chromium", "google-chrome", "chromium-browser")
_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-dev-shm-usage",
    "--disable-sync",
    # Or each page starts a process of its own.
    "--disable-back-forward-cache",
    "--disable-site-isolation-trials",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
PHONE, DESKTOP = (360, 640), (1280, 800)


def programs():
    """The browser and its driver. Either may be None."""
    return next(filter(None, map(shutil.which, _BROWSERS)), None), shutil.which("chromedriver")


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        self.send_response(200)
        self.send_header("Content-Type", self.server.kind)
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(self.server.page)

    def log_message(self, *_):
        pass


@contextmanager
def chromium():
    browser, driver = programs()
    options = webdriver.ChromeOptions()
    options.binary_location = browser
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    # Chromium refuses to start its sandbox as root.
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in (*_FLAGS, *["--no-sandbox"] * is_root):
        options.add_argument(flag)
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            with webdriver.Chrome(options, webdriver.ChromeService(driver)) as running:
                yield Pupil(running, server)
        finally:
            server.shutdown()


class Pupil:
    def __init__(self, driver, server):
        self.driver, self.server = driver, server
        self.origin = f"http://127.0.0.1:{server.server_port}"

    def send(self, command, **arguments):
        return self.driver.execute_cdp_cmd(command, arguments)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def resize(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1}
        self.send("Emulation.setDeviceMetricsOverride", mobile=width < 600, **size)
        self.wait_for_frame()

    def wait_for_frame(self):
        self.driver.execute_async_script(
            "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
        )

    def open(self, page, size=DESKTOP, kind="text/html"):
        """As if for the first time."""
        self.send("Storage.clearDataForOrigin", origin=self.origin, storageTypes="local_storage")
        self.send("Emulation.setTouchEmulationEnabled", enabled=size[0] < 600)
        self.resize(*size)
        self.server.page, self.server.kind, self.server.asked = page, kind, []
        self.driver.get(f"{self.origin}/puzzle")

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def one(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def text(self, selector):
        return self.one(selector).get_property("textContent")

    def box(self, selector):
        return self.run("return arguments[0].getBoundingClientRect().toJSON()", self.one(selector))

    def cells(self, selector):
        """The indices of those that match."""
        return self.run(
            "return [...document.querySelectorAll('.cell')]"
            ".flatMap((cell, index) => cell.matches(arguments[0]) ? [index] : [])",
            selector,
        )

    @property
    def cursor(self):
        return self.cells(".cursor")[0]

    @property
    def letters(self):
        """Each white cell's text, or a dot, with spaces between."""
        script = "return [...document.querySelectorAll('.letter')].map(e => e.textContent || '.')"
        return " ".join(self.run(script))

    @property
    def focused(self):
        return self.driver.switch_to.active_element

    def press(self, *keys):
        self.focused.send_keys(*keys)

    def tap(self, element):
        x, y = self.run(
            "arguments[0].scrollIntoView({block: 'center'});"
            "const box = arguments[0].getBoundingClientRect();"
            "return [box.x + box.width / 2, box.y + box.height / 2]",
            element,
        )
        self.run("window.tapped = new Promise(done => addEventListener('click', () => done()))")
        self.send("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
        self.send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        self.driver.execute_async_script("tapped.then(arguments[0])")

    def compose(self, *stages):
        """As a phone keyboard does: the word so far, each time whole, and no key codes."""
        for text in stages:
            end = len(text)
            self.send("Input.imeSetComposition", text=text, selectionStart=end, selectionEnd=end)

    def commit(self, text):
        self.send("Input.insertText", text=text)

    def delete_backward(self):
        """A phone's Backspace: an edit, under the key code that means nothing."""
        keys = {"key": "Unidentified", "windowsVirtualKeyCode": 229}
        self.send("Input.dispatchKeyEvent", type="keyDown", commands=["deleteBackward"], **keys)

    def errors(self):
        return [line["message"] for line in self.driver.get_log("browser")]
