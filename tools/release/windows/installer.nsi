; Installs the game for one user, so it needs no administrator. installer.py defines the capitals.
; It never touches the player's data, which is in %LOCALAPPDATA%\mining-star.

Target amd64-unicode ; as the game is
SetCompressor ${COMPRESSOR}
RequestExecutionLevel user
ManifestDPIAware true

!define PROGRAM "$INSTDIR\${NAME}.exe"
!define UNINSTALLER "$INSTDIR\Uninstall.exe"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\MiningStar"
!define REPLAY_TYPE "MiningStar.Replay"
!define TYPE_KEY "Software\Classes\${REPLAY_TYPE}"
!define ENDING_KEY "Software\Classes\.msr"

Name "${NAME}"
OutFile "${INSTALLER}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation ; an upgrade goes where the game is

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SIDE_PICTURE}"

!define MUI_WELCOMEPAGE_TITLE "${NAME} ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "$(motto)$\r$\n$\r$\n$(for_you)$\r$\n$\r$\n$(data_stays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE_3LINES
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_FINISH

!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(data_stays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!include texts.nsh

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${COPYRIGHT}"

; Only what is ours by name is deleted, whatever else the folder holds.
!macro RemoveTheGame
  ${DoWhile} ${FileExists} "${PROGRAM}"
    Delete "${PROGRAM}" ; which Windows refuses while it runs
    ${If} ${FileExists} "${PROGRAM}"
    ${AndIf} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(running)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
  RMDir /r "$INSTDIR\${CONTENTS}"
  Delete "$INSTDIR\LICENCES.txt"
!macroend

!macro TellExplorer ; that a file type has changed: SHCNE_ASSOCCHANGED
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section Install
  !insertmacro RemoveTheGame ; so that nothing of an older version is left
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}/*"
  WriteUninstaller "${UNINSTALLER}"
  CreateShortcut "${SHORTCUT}" "${PROGRAM}"

  WriteRegStr HKCU "${TYPE_KEY}" "" "$(replay)"
  WriteRegStr HKCU "${TYPE_KEY}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${TYPE_KEY}\shell\open\command" "" '"${PROGRAM}" "%1"'
  WriteRegStr HKCU "${ENDING_KEY}" "" "${REPLAY_TYPE}"
  WriteRegStr HKCU "${ENDING_KEY}\OpenWithProgids" "${REPLAY_TYPE}" ""
  !insertmacro TellExplorer

  WriteRegStr HKCU "${APP_KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APP_KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${APP_KEY}" Publisher "The ${NAME} developers"
  WriteRegStr HKCU "${APP_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${APP_KEY}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKCU "${APP_KEY}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${APP_KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveTheGame
  Delete "${SHORTCUT}"
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"

  ReadRegStr $0 HKCU "${ENDING_KEY}" ""
  ${If} $0 == "${REPLAY_TYPE}" ; another program may have taken the ending since
    DeleteRegValue HKCU "${ENDING_KEY}" ""
  ${EndIf}
  DeleteRegValue HKCU "${ENDING_KEY}\OpenWithProgids" "${REPLAY_TYPE}"
  DeleteRegKey /ifempty HKCU "${ENDING_KEY}\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "${ENDING_KEY}"
  DeleteRegKey HKCU "${TYPE_KEY}"
  DeleteRegKey HKCU "${APP_KEY}"
  !insertmacro TellExplorer
SectionEnd
