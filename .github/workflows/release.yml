# Builds and tries the executable on each system. A tag such as v1.0.0 also drafts a release with the files.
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
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An executable runs on the Linux that built it, and on later ones.
          - { system: linux, runner: ubuntu-22.04 }
          - { system: windows, runner: windows-latest }
          - { system: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Build and try it on Linux
        if: matrix.system == 'linux'
        run: |
          .ci/run system executable
          cp packaging/windfall.desktop dist
          cp art/openmoji/1F340.svg dist/windfall.svg
          mkdir release
          tar -czf release/windfall-linux.tar.gz -C dist windfall windfall.desktop windfall.svg
          python -m pip wheel --no-deps --wheel-dir release .

      - name: Build it
        if: matrix.system != 'linux'
        run: |
          python -m pip install '.[standalone]'
          pyinstaller packaging/windfall.spec
          mkdir release

      - name: Try it on Windows
        if: matrix.system == 'windows'
        run: |
          python packaging/smoke.py dist/windfall.exe
          cp dist/windfall.exe release

      - name: Try it on macOS
        if: matrix.system == 'macos'
        run: |
          python packaging/smoke.py dist/windfall
          tar -czf release/windfall-macos.tar.gz -C dist windfall

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: release
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
