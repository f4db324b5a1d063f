import shutil
import subprocess

import pytest


def pages_of(data):
    """The text of each page, as a PDF reader finds it."""
    if not shutil.which("pdftotext"):
        pytest.skip("Not installed: poppler-utils")
    read = subprocess.run(["pdftotext", "-raw", "-", "-"], input=data, capture_output=True)
    return [" ".join(page.split()) for page in read.stdout.decode().split("\f")[:-1]]
