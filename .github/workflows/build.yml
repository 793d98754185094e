name: Build, test and package

on: [push, pull_request]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    env:
      LANG: C.UTF-8
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - run: ./run package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages/tictactoe*

  # Screen readers on these two hear announcements only with Qt 6.8 or later.
  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      QT_VERSION: 6.8.3
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: google/googletest
          ref: v1.15.2
          path: build/googletest-source
      - uses: actions/checkout@v4
        with:
          repository: qt/qtbase
          ref: v${{ env.QT_VERSION }}
          sparse-checkout: LICENSES
          path: build/qt-source
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - if: runner.os == 'Windows'
        run: choco install nsis ninja --no-progress
      - if: runner.os == 'macOS'
        run: brew install ninja
      - name: Build GoogleTest
        run: |
          cmake -GNinja -S build/googletest-source -B build/googletest -Dgtest_force_shared_crt=ON \
            -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_STANDARD=20 \
            -DCMAKE_INSTALL_PREFIX="$GITHUB_WORKSPACE/build/prefix"
          cmake --build build/googletest --target install
      - name: Build
        run: |
          licences=${GITHUB_WORKSPACE//\\//}/build/qt-source/LICENSES
          cmake --preset release -DTICTACTOE_TESTS=ON \
            -DGTest_ROOT="$GITHUB_WORKSPACE/build/prefix" \
            -DTICTACTOE_QT_LICENCES="$licences/LGPL-3.0-only.txt;$licences/GPL-3.0-only.txt"
          cmake --build --preset release
      - run: ctest --test-dir build/release --output-on-failure
      - run: cmake --build --preset release --target package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: build/packages/tictactoe*
