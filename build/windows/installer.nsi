; Installs Slipway for the current user. The Makefile defines VERSION, FILES (a folder) and OUTPUT.
; Options: /S is silent, /NOPATH leaves the PATH alone, and /D=FOLDER, which comes last, says where.

; The programs are 64-bit, and an installer that is so too runs under a Wine without 32-bit libraries.
Target amd64-unicode
; The dictionary spans both programs, which are almost the same file.
SetCompressor /SOLID lzma
SetCompressorDictSize 64
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!define WINDOW "slipway-desktop.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Slipway"
!define WEBVIEW_KEY "Microsoft\EdgeUpdate\Clients\{F3017226-FE2A-4295-8BDF-00C3A9A7E4C5}"

Name "Slipway"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Slipway"
BrandingText "Slipway ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "ProductName" "Slipway"
VIAddVersionKey /LANG=0 "ProductVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "FileDescription" "Slipway Setup"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "The Slipway authors"

!include FileFunc.nsh
!include MUI2.nsh
!include Sections.nsh
!include WinVer.nsh
!include notifications.nsh
!include path.nsh

!define MUI_ICON icon.ico
!define MUI_UNICON icon.ico
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_COMPONENTSPAGE_TEXT_TOP "$(Welcome)"
!insertmacro MUI_PAGE_COMPONENTS
!define MUI_PAGE_CUSTOMFUNCTION_PRE SkipWhenUpgrading
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "$INSTDIR\${WINDOW}"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include strings.nsh

Var Upgrading

; Windows can't replace or delete a program that is running, and stopping one could lose what is being typed.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
  ${Loop}
!macroend

Section "$(Programs)"
  SectionIn RO
  !insertmacro WaitUntilClosed "${WINDOW}"
  !insertmacro WaitUntilClosed "slipway.exe"
  ClearErrors
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  ${If} ${Errors}
    MessageBox MB_ICONSTOP "$(NotWritable)" /SD IDOK
    Abort
  ${EndIf}
  File "${FILES}/${WINDOW}" "${FILES}/slipway.exe" "${FILES}/LICENSE.txt" "${FILES}/THIRD-PARTY-NOTICES.txt"
  CreateShortcut "$SMPROGRAMS\Slipway.lnk" "$INSTDIR\${WINDOW}"
  !insertmacro NameNotifications

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Slipway"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\${WINDOW}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "The Slipway authors"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" $0
SectionEnd

Section "$(OnPath)" PathSection
  !insertmacro AddToPath
  ${If} ${Errors}
    MessageBox MB_ICONEXCLAMATION "$(PathFailed)" /SD IDOK
  ${EndIf}
SectionEnd

Section "-Leave the PATH"
  ${IfNot} ${SectionIsSelected} ${PathSection}
    !insertmacro RemoveFromPath
  ${EndIf}
SectionEnd

Section "-Look for WebView2"
  ReadRegStr $0 HKLM "Software\WOW6432Node\${WEBVIEW_KEY}" "pv"
  ReadRegStr $1 HKCU "Software\${WEBVIEW_KEY}" "pv"
  ; Removing WebView2 can leave its version as 0.0.0.0.
  ${If} $0 = 0
  ${AndIf} $1 = 0
  ${AndIf} ${Cmd} `MessageBox MB_YESNO|MB_ICONEXCLAMATION "$(NoWebView)" /SD IDNO IDYES`
    ExecShell "open" "https://developer.microsoft.com/microsoft-edge/webview2/"
  ${EndIf}
SectionEnd

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "$(OldWindows)" /SD IDOK
    Abort
  ${EndIf}
  ; An upgrade goes where the last version is, and starts from the choice made then.
  ReadRegStr $0 HKCU "${UNINSTALL_KEY}" "InstallLocation"
  ${If} $0 != ""
  ${AndIf} ${FileExists} "$0\uninstall.exe"
    StrCpy $Upgrading 1
    StrCpy $INSTDIR $0
    ReadRegDWORD $0 HKCU "${UNINSTALL_KEY}" "AddedToPath"
    ${If} $0 <> 1
      !insertmacro UnselectSection ${PathSection}
    ${EndIf}
  ${EndIf}
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "/NOPATH" $1
  ${IfNot} ${Errors}
    !insertmacro UnselectSection ${PathSection}
  ${EndIf}
FunctionEnd

Function SkipWhenUpgrading
  ${If} $Upgrading = 1
    Abort
  ${EndIf}
FunctionEnd

Section "Uninstall"
  !insertmacro WaitUntilClosed "${WINDOW}"
  !insertmacro WaitUntilClosed "slipway.exe"
  !insertmacro RemoveFromPath
  !insertmacro ForgetNotifications
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  Delete "$SMPROGRAMS\Slipway.lnk"
  ; WebView2's cache.
  RMDir /r "$APPDATA\${WINDOW}\EBWebView"
  RMDir "$APPDATA\${WINDOW}"
  ; Files go by name, as the user may keep data in this folder.
  Delete "$INSTDIR\${WINDOW}"
  Delete "$INSTDIR\slipway.exe"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
