name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  X11_TOOLS: >-
    xvfb xdotool openbox wmctrl xclip x11-xkb-utils x11-utils weston locales
    libgl1 libegl1 libgles2 libgl1-mesa-dri

jobs:
  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python tools/run.py lint

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.15"] # the oldest gets pygame, the newest pygame-ce
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y ${{ env.X11_TOOLS }}
      - run: python tools/run.py test --sweeps

  packages:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # pip clones this checkout
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: The tag is the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import mining_star as m; print(m.__version__)')"
      - run: sudo apt-get update && sudo apt-get install -y ${{ env.X11_TOOLS }}
      - run: python tools/run.py check_installs --all-systems --keep dist
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: dist/
          if-no-files-found: error

  # Windows and macOS are smoke-tested on their real video drivers, on both screens.
  downloads:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build needs a C library at least as new as the one it was made with.
          - { os: ubuntu-latest, container: "ubuntu:22.04" }
          - { os: windows-latest }
          - { os: macos-latest }
          - { os: macos-15-intel }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - if: runner.os == 'Linux'
        # The Python that setup-python finds on the runner needs the runner's newer C library.
        run: |
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install -y ${{ env.X11_TOOLS }} \
            appstream binutils libglib2.0-0 python3-pip
          python3 -m pip install uv
          python3 -m uv python install 3.11
          "$(python3 -m uv python find --managed-python 3.11)" tools/run.py build_app --smoke-test
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os != 'Linux'
        run: python tools/run.py build_app --smoke-test
      - uses: actions/upload-artifact@v7
        with:
          name: download-${{ matrix.os }}
          path: dist/
          if-no-files-found: error

  # NSIS for Windows makes only 32-bit installers. Linux's makes the one that Wine can test too.
  installer:
    needs: downloads
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v8
        with:
          name: download-windows-latest
          path: dist/
      - run: sudo apt-get update && sudo apt-get install -y nsis
      - run: python tools/run.py build_installer
      - uses: actions/upload-artifact@v7
        with:
          name: installer
          path: dist/*-setup.exe
          if-no-files-found: error

  installer-on-windows:
    needs: installer
    runs-on: windows-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v8
        with:
          name: installer
      - name: Install, install again, verify a replay and uninstall
        run: |
          function Invoke-Program($program, $arguments) {
            $status = (Start-Process $program $arguments -Wait -PassThru).ExitCode
            if ($status) { throw "$program ended with $status" }
          }
          $game = "$env:LOCALAPPDATA\Programs\Mining Star"
          Invoke-Program (Get-Item *-setup.exe).FullName /S
          Invoke-Program (Get-Item *-setup.exe).FullName /S
          Invoke-Program "$game\Mining Star.exe" "replay tests/data/replays/rush-expert.msr --verify"
          Invoke-Program "$game\Uninstall.exe" /S
          if (Test-Path $game) { throw "$game is still there" }

  release:
    if: github.ref_type == 'tag'
    needs: [lint, test, packages, downloads, installer-on-windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum mining* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes mining* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  pypi:
    needs: release
    runs-on: ubuntu-latest
    environment: pypi
    permissions:
      id-token: write # trusted publishing
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: packages
          path: dist/
      - uses: pypa/gh-action-pypi-publish@release/v1
