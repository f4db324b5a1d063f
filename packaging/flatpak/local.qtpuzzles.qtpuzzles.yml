# docs/building.md has the command that builds this.
id: local.qtpuzzles.qtpuzzles
# PySide6's wheel brings its own Qt, so KDE's runtime would only add a second one.
runtime: org.freedesktop.Platform
runtime-version: "25.08"
sdk: org.freedesktop.Sdk
command: qtpuzzles
rename-desktop-file: qtpuzzles.desktop
rename-icon: qtpuzzles

finish-args:
  - --socket=wayland
  - --socket=fallback-x11
  - --share=ipc
  - --socket=pulseaudio
  - --socket=cups
  # For the online sources, which are off by default, and a model's key.
  - --share=network
  - --talk-name=org.freedesktop.secrets
  # A file dialog grants one file. A dropped file, a watched folder and a web page saved beside its
  # PDF need more.
  - --filesystem=xdg-desktop
  - --filesystem=xdg-documents
  - --filesystem=xdg-download

cleanup:
  - /bin/pyside6-*
  - /lib/python*/site-packages/PySide6/Qt/qml
  - /lib/python*/site-packages/PySide6/Qt/libexec

modules:
  - name: qtpuzzles
    buildsystem: simple
    build-options:
      build-args:
        - --share=network
      # The wheels' libraries are stripped already, and stripping can break them.
      no-debuginfo: true
    build-commands:
      # The SDK has Python packages that the runtime lacks, so none of them may count as installed.
      - pip3 install --prefix=$FLATPAK_DEST --ignore-installed --no-cache-dir .
      - install -Dm644 -t $FLATPAK_DEST/share/applications packaging/linux/qtpuzzles.desktop
      - install -Dm644 packaging/linux/metainfo.xml $FLATPAK_DEST/share/metainfo/$FLATPAK_ID.metainfo.xml
      - install -Dm644 packaging/linux/mime.xml $FLATPAK_DEST/share/mime/packages/$FLATPAK_ID.xml
      - install -Dm644 resources/icons/app.svg $FLATPAK_DEST/share/icons/hicolor/scalable/apps/qtpuzzles.svg
      - install -Dm644 -t $FLATPAK_DEST/share/licenses/$FLATPAK_ID LICENSE packaging/frozen/qt-third-party.txt
    sources:
      - type: dir
        path: ../..
        skip: [.git, .venv, build, dist]
