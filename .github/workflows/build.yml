name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
        python: ["3.10", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Test, lint and check types
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: python packaging/bootstrap.py test

  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build runs on its builder's glibc or a later one, so the builder is an old one.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Build, and check what was built
        run: python packaging/bootstrap.py build
      - uses: actions/upload-artifact@v4
        with:
          name: qtpuzzles-${{ runner.os }}
          path: |
            dist/*.tar.gz
            dist/*.deb
            dist/*-setup.exe
            dist/*.dmg
          if-no-files-found: error
