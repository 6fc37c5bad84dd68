; The Windows installer. It installs for one user, so it needs no administrator.
; build.py defines FOLDER, VERSION and OUTPUT.

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\lastwon"

Target amd64-unicode
ManifestDPIAware true
Name "Last Won"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\lastwon"
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh
!define MUI_FINISHPAGE_RUN "$INSTDIR\lastwon.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean

Section
    SetOutPath "$INSTDIR"
    File /r /x man "${FOLDER}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Last Won.lnk" "$INSTDIR\lastwon.exe"
    WriteRegStr HKCU "${LISTING}" DisplayName "Last Won"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
SectionEnd

; Saves are elsewhere, and stay.
Section Uninstall
    Delete "$SMPROGRAMS\Last Won.lnk"
    DeleteRegKey HKCU "${LISTING}"
    RMDir /r "$INSTDIR\completions"
    RMDir /r "$INSTDIR\docs"
    Delete "$INSTDIR\LICENSE"
    Delete "$INSTDIR\LICENSE-libraries.txt"
    Delete "$INSTDIR\README.md"
    Delete "$INSTDIR\README.ko.md"
    Delete "$INSTDIR\lastwon.exe"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
SectionEnd
