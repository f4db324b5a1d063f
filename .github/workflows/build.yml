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
        include:
          # A Linux build runs on its builder's glibc or a later one, so the builder is an old one.
          - os: ubuntu-24.04
            container: ubuntu:22.04
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    steps:
      # setup-python would take the runner's own Python, which needs the runner's newer glibc.
      - name: Install the container's Python
        if: runner.os == 'Linux'
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get -qq update
          apt-get -qq install -y --no-install-recommends ca-certificates git python-is-python3 python3-venv xauth xvfb
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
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
