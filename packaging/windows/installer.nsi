; Installs dist\qtpuzzles for the current user. packaging/build.py runs this as
;     makensis -DVERSION=1.2.3 packaging/windows/installer.nsi

; Not every NSIS can make a 64-bit installer. Either kind installs the same 64-bit app.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!else
    Target x86-unicode
!endif
!include MUI2.nsh

!define ROOT "..\.."
!define PROGRAM "$INSTDIR\qtpuzzles.exe"
!define CLASSES "Software\Classes"
!define FILE_TYPE "qtpuzzles.crossword"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\qtpuzzles"

Name "qtpuzzles"
OutFile "${ROOT}\dist\qtpuzzles-${VERSION}-windows-setup.exe"
; Saves are in $LOCALAPPDATA\qtpuzzles, which nothing here touches.
InstallDir "$LOCALAPPDATA\Programs\qtpuzzles"
InstallDirRegKey HKCU "${UNINSTALL}" "InstallLocation"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "ProductName" "qtpuzzles"
VIAddVersionKey /LANG=0 "FileDescription" "qtpuzzles setup"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "The qtpuzzles project. See About for the licenses."

!define MUI_ICON "${ROOT}\build\qtpuzzles\app.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SpanishInternational
!insertmacro MUI_LANGUAGE PortugueseBR

LangString Crossword ${LANG_ENGLISH} "Crossword"
LangString Crossword ${LANG_SPANISHINTERNATIONAL} "Crucigrama"
LangString Crossword ${LANG_PORTUGUESEBR} "Palavras cruzadas"
LangString StillOpen ${LANG_ENGLISH} "Close qtpuzzles first. Your game is saved."
LangString StillOpen ${LANG_SPANISHINTERNATIONAL} "Cierra qtpuzzles primero. Tu partida se guarda."
LangString StillOpen ${LANG_PORTUGUESEBR} "Feche o qtpuzzles primeiro. Seu jogo fica salvo."

; A running program cannot be opened for writing.
!macro WaitUntilClosed file
    ${DoWhile} ${FileExists} "${file}"
        ClearErrors
        FileOpen $0 "${file}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

; By name, since the folder may hold files of the player's.
!macro RemoveProgram
    !insertmacro WaitUntilClosed "${PROGRAM}"
    !insertmacro WaitUntilClosed "$INSTDIR\qtpuzzles-cli.exe"
    ${If} ${FileExists} "$INSTDIR\_internal\qtpuzzles\*.*"
        RMDir /r "$INSTDIR\_internal"
    ${EndIf}
    Delete "${PROGRAM}"
    Delete "$INSTDIR\qtpuzzles-cli.exe"
    Delete "$INSTDIR\LICENSE.txt"
!macroend

; Joins "Open with", and becomes the default only where there is none.
!macro Associate extension
    WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithProgids" "${FILE_TYPE}" ""
    ReadRegStr $0 HKCR "${extension}" ""
    ${If} $0 == ""
        WriteRegStr HKCU "${CLASSES}\${extension}" "" "${FILE_TYPE}"
    ${EndIf}
!macroend

!macro Dissociate extension
    DeleteRegValue HKCU "${CLASSES}\${extension}\OpenWithProgids" "${FILE_TYPE}"
    ReadRegStr $0 HKCU "${CLASSES}\${extension}" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegValue HKCU "${CLASSES}\${extension}" ""
    ${EndIf}
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${ROOT}\dist\qtpuzzles\*"
    File /oname=LICENSE.txt "${ROOT}\LICENSE"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\qtpuzzles.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(Crossword)"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
    !insertmacro Associate ".puz"
    !insertmacro Associate ".ipuz"
    !insertmacro Associate ".jpz"
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${UNINSTALL}" "DisplayName" "qtpuzzles"
    WriteRegStr HKCU "${UNINSTALL}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" "DisplayIcon" "${PROGRAM}"
    WriteRegStr HKCU "${UNINSTALL}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL}" "NoModify" 1
    WriteRegDWORD HKCU "${UNINSTALL}" "NoRepair" 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\qtpuzzles.lnk"

    !insertmacro Dissociate ".puz"
    !insertmacro Dissociate ".ipuz"
    !insertmacro Dissociate ".jpz"
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    !insertmacro AnnounceFileTypes
    DeleteRegKey HKCU "${UNINSTALL}"
SectionEnd
