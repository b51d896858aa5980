; The registry keys that Wails writes for notifications. It names them after the program's file.

!define NOTIFIER_KEY "Software\Classes\AppUserModelId\${WINDOW}"
; Wails' toast library registers the program under this fixed class too, unless another program has it.
!define SHARED_ACTIVATOR "{0F82E845-CB89-4039-BDBF-67CA33254C76}"

; Wails keeps a name that is already there. Without one, notifications come from "slipway-desktop.exe".
!macro NameNotifications
  WriteRegStr HKCU "${NOTIFIER_KEY}" "DisplayName" "Slipway"
!macroend

!macro ForgetActivator CLASS
  ReadRegStr $1 HKCU "Software\Classes\CLSID\${CLASS}\LocalServer32" ""
  ${If} $1 == "$INSTDIR\${WINDOW}"
  ${OrIf} $1 == '"$INSTDIR\${WINDOW}" %1'
    DeleteRegKey HKCU "Software\Classes\CLSID\${CLASS}"
  ${EndIf}
!macroend

!macro ForgetNotifications
  ReadRegStr $0 HKCU "${NOTIFIER_KEY}" "CustomActivator"
  ${If} $0 != ""
    !insertmacro ForgetActivator $0
    Delete "$TEMP\${WINDOW}$0.png"
  ${EndIf}
  !insertmacro ForgetActivator ${SHARED_ACTIVATOR}
  DeleteRegKey HKCU "${NOTIFIER_KEY}"
  DeleteRegKey HKCU "Software\${WINDOW}"
!macroend
