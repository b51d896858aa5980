; Adds $INSTDIR to the user's PATH, and takes it off again.
;
; An NSIS string holds 1,023 characters and a PATH can be longer, so the value is only ever in memory from
; System::Alloc. There it has a ";" at each end, which makes the first and last entries like any other.

!define HKCU_HANDLE 0x80000001
!define REG_EXPAND_SZ 2
!define ERROR_FILE_NOT_FOUND 2
; REG_SZ or REG_EXPAND_SZ, with %VARIABLES% left as they are.
!define ANY_TEXT_UNEXPANDED 0x10000006

Var PathMemory
Var PathType
; The address of ";$INSTDIR;" in that memory, or 0.
Var PathEntry

; Leaves $PathMemory 0 if the value is there but can't be read.
!macro LoadPath
  System::Call 'advapi32::RegGetValueW(p ${HKCU_HANDLE}, w "Environment", w "Path", i ${ANY_TEXT_UNEXPANDED}, *i .r1, p 0, *i 0 r2) i .r0'
  IntOp $3 ${NSIS_MAX_STRLEN} * 4
  IntOp $3 $3 + $2
  System::Alloc $3
  Pop $PathMemory
  System::Call 'kernel32::lstrcpyW(p $PathMemory, w ";")'
  ${If} $0 = ${ERROR_FILE_NOT_FOUND}
    StrCpy $0 0
    StrCpy $1 ${REG_EXPAND_SZ}
  ${ElseIf} $0 = 0
    IntPtrOp $3 $PathMemory + 2
    System::Call 'advapi32::RegGetValueW(p ${HKCU_HANDLE}, w "Environment", w "Path", i ${ANY_TEXT_UNEXPANDED}, *i .r1, p r3, *i r2) i .r0'
  ${EndIf}
  ${If} $0 = 0
    StrCpy $PathType $1
    System::Call 'kernel32::lstrcatW(p $PathMemory, w ";")'
    StrCpy $1 ";$INSTDIR;"
    System::Call 'shlwapi::StrStrIW(p $PathMemory, w r1) p .s'
    Pop $PathEntry
  ${Else}
    System::Free $PathMemory
    StrCpy $PathMemory 0
  ${EndIf}
!macroend

; Stores the value without the ";" at each end. $0 is 0 if that worked.
!macro SavePath
  System::Call 'kernel32::lstrlenW(p $PathMemory) i .r1'
  ${If} $1 <= 2
    DeleteRegValue HKCU "Environment" "Path"
    StrCpy $0 0
  ${Else}
    IntOp $1 $1 - 1
    IntOp $1 $1 * 2
    IntPtrOp $2 $PathMemory + $1
    System::Call 'kernel32::lstrcpyW(p r2, w "")'
    IntPtrOp $2 $PathMemory + 2
    System::Call 'advapi32::RegSetKeyValueW(p ${HKCU_HANDLE}, w "Environment", w "Path", i $PathType, p r2, i r1) i .r0'
  ${EndIf}
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend

; Sets the error flag if it can't. It notes an entry that it made, as one that the user made is not ours to remove.
!macro AddToPath
  !insertmacro LoadPath
  System::Call 'shlwapi::StrStrW(w d, w ";") p .r4'
  ${If} $PathMemory P= 0
  ${OrIf} $4 P<> 0
    StrCpy $0 1
  ${ElseIf} $PathEntry P= 0
    ; A PATH that is empty or ends in ";" gets the entry before that end, so that removing it restores the text exactly.
    System::Call 'kernel32::lstrlenW(p $PathMemory) i .r1'
    IntOp $1 $1 - 2
    IntOp $2 $1 * 2
    IntPtrOp $2 $PathMemory + $2
    System::Call 'kernel32::lstrcpyW(w .r3, p r2)'
    ${If} $3 != ";;"
      IntPtrOp $2 $2 + 2
      StrCpy $3 ";"
    ${ElseIf} $1 = 0
      StrCpy $3 ";"
    ${EndIf}
    StrCpy $3 ";$INSTDIR$3"
    System::Call 'kernel32::lstrcpyW(p r2, w r3)'
    !insertmacro SavePath
    ${If} $0 = 0
      WriteRegDWORD HKCU "${UNINSTALL_KEY}" "AddedToPath" 1
    ${EndIf}
  ${EndIf}
  System::Free $PathMemory
  ClearErrors
  ${If} $0 <> 0
    SetErrors
  ${EndIf}
!macroend

!macro RemoveFromPath
  ReadRegDWORD $0 HKCU "${UNINSTALL_KEY}" "AddedToPath"
  ${If} $0 = 1
    !insertmacro LoadPath
    ${If} $PathMemory P<> 0
    ${AndIf} $PathEntry P<> 0
      StrLen $1 ";$INSTDIR"
      IntOp $1 $1 * 2
      IntPtrOp $1 $PathEntry + $1
      System::Call 'kernel32::lstrlenW(p r1) i .r2'
      IntOp $2 $2 + 1
      IntOp $2 $2 * 2
      System::Call 'kernel32::RtlMoveMemory(p $PathEntry, p r1, p r2)'
      !insertmacro SavePath
    ${EndIf}
    System::Free $PathMemory
    DeleteRegValue HKCU "${UNINSTALL_KEY}" "AddedToPath"
  ${EndIf}
!macroend
