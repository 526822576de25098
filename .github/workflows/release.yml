# Builds and tries the executables on each system. A tag such as v1.0.0 also drafts a release with the files.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  linux:
    runs-on: ubuntu-24.04
    # An executable runs on the Linux that built it and on later ones, so it is built on Debian 12.
    container: python:3.11-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: .ci/run system executable
      - name: Pack
        run: |
          cp packaging/windfall.desktop dist
          cp art/openmoji/1F340.svg dist/windfall.svg
          mkdir release
          tar -czf release/windfall-linux.tar.gz -C dist windfall windfall.desktop windfall.svg
          tar -czf release/windfall-linux-folder.tar.gz -C dist windfall-folder
          python -m pip wheel --no-deps --wheel-dir release .
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: release
          if-no-files-found: error

  windows:
    runs-on: windows-2025
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Build
        run: |
          python -m pip install '.[standalone]'
          pyinstaller packaging/windfall.spec
      - name: Try
        run: |
          python packaging/credited.py dist/windfall-folder
          python packaging/smoke.py dist/windfall.exe --one-file
          python packaging/smoke.py dist/windfall-folder/windfall.exe --folder
      - name: Pack
        run: |
          mkdir release
          cp dist/windfall.exe release
          python -m zipfile --create release/windfall-windows-folder.zip dist/windfall-folder
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: release
          if-no-files-found: error

  macos:
    strategy:
      fail-fast: false
      # Some of our libraries have no wheel for both processors at once.
      matrix:
        include:
          - { name: macos, runner: macos-26 }
          - { name: macos-intel, runner: macos-26-intel }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    env:
      ARCHIVE: release/windfall-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Build
        run: |
          python -m pip install '.[standalone]'
          pyinstaller packaging/windfall.spec
      - name: Try
        run: |
          python packaging/credited.py dist/Windfall.app
          python packaging/smoke.py dist/windfall --one-file
          python packaging/smoke.py dist/Windfall.app/Contents/MacOS/windfall --folder
          codesign --verify --deep --strict dist/Windfall.app
      # The bundle is the plain folder of macOS. ditto keeps its links and its signature.
      - name: Pack
        run: |
          mkdir release
          tar -czf "$ARCHIVE.tar.gz" -C dist windfall
          ditto -c -k --keepParent dist/Windfall.app "$ARCHIVE-app.zip"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: release
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [tests, linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
