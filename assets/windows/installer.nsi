; The installer, for one user. scripts/package-windows defines the names in capitals and the lists.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
; The dictionary is wide enough to store surefoot.com as a repeat of surefoot.exe.
!ifdef QUICK
    SetCompress off
!else
    SetCompressor /SOLID lzma
    SetCompressorDictSize 32
!endif

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh
!include "${LISTS}"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Surefoot"
!define CLASSES "Software\Classes"
!define TYPE "Surefoot.Replay"

Name Surefoot
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Surefoot"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
BrandingText "Surefoot ${VERSION}"

VIProductVersion "${NUMBER}"
VIAddVersionKey /LANG=0 ProductName Surefoot
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Surefoot Setup"
VIAddVersionKey /LANG=0 LegalCopyright "${COPYRIGHT}"

!define MUI_ICON icon.ico
!define MUI_UNICON icon.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP side.bmp
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "$INSTDIR\surefoot.exe"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString Associate ${LANG_ENGLISH} "Open replay and board files with Surefoot"
LangString Associate ${LANG_SIMPCHINESE} "用 Surefoot 打开录像和雷区文件"
LangString FileKind ${LANG_ENGLISH} "Minesweeper replay or board"
LangString FileKind ${LANG_SIMPCHINESE} "扫雷录像或雷区"
LangString Running ${LANG_ENGLISH} "Surefoot is running. Close it, then try again."
LangString Running ${LANG_SIMPCHINESE} "Surefoot 正在运行。请先关闭，然后重试。"
LangString DataStays ${LANG_ENGLISH} "Surefoot will be removed. Your games, scores and settings stay in $APPDATA\surefoot."
LangString DataStays ${LANG_SIMPCHINESE} "即将卸载 Surefoot。你的对局、成绩和设置会保留在 $APPDATA\surefoot。"

; A running program cannot be opened for writing. Asking first leaves nothing half done.
!macro AwaitClosed PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
        FileOpen $0 "$INSTDIR\${PROGRAM}" a
        ${If} $0 != ""
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro PutFile SOURCE NAME
    File "/oname=${NAME}" "${SOURCE}"
!macroend

!macro RemoveFile SOURCE NAME
    Delete "$INSTDIR\${NAME}"
!macroend

; An extension that another program opens stays with it, and Surefoot joins its "Open with".
!macro Claim EXTENSION
    WriteRegStr HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "${TYPE}" ""
    ReadRegStr $0 HKCR "${EXTENSION}" ""
    ReadRegStr $1 HKCU "${CLASSES}\${EXTENSION}" ""
    ${If} "$0$1" == ""
        WriteRegStr HKCU "${CLASSES}\${EXTENSION}" "" "${TYPE}"
    ${EndIf}
!macroend

!macro Release EXTENSION
    DeleteRegValue HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "${TYPE}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids"
    ReadRegStr $0 HKCU "${CLASSES}\${EXTENSION}" ""
    ${If} $0 == "${TYPE}"
        DeleteRegValue HKCU "${CLASSES}\${EXTENSION}" ""
    ${EndIf}
    DeleteRegKey /ifempty HKCU "${CLASSES}\${EXTENSION}"
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

!macro Dissociate
    !insertmacro EachExtension Release
    DeleteRegKey HKCU "${CLASSES}\${TYPE}"
    !insertmacro TellExplorer
!macroend

Section Surefoot
    SectionIn RO
    !insertmacro AwaitClosed surefoot.exe
    !insertmacro AwaitClosed surefoot.com
    SetOutPath "$INSTDIR"
    CreateDirectory "$INSTDIR\docs"
    !insertmacro EachFile PutFile
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Surefoot.lnk" "$INSTDIR\surefoot.exe"

    WriteRegStr HKCU "${ENTRY}" DisplayName Surefoot
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\surefoot.exe"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section /o "$(Associate)" Associations
    WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "$(FileKind)"
    WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" "$INSTDIR\surefoot.exe,0"
    WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"$INSTDIR\surefoot.exe" "%1"'
    !insertmacro EachExtension Claim
    !insertmacro TellExplorer
SectionEnd

Section -Declined
    ${IfNot} ${SectionIsSelected} ${Associations}
        !insertmacro Dissociate
    ${EndIf}
SectionEnd

; The associations start ticked after /ASSOCIATE, or if an earlier installation has them.
Function .onInit
    ReadRegStr $0 HKCU "${CLASSES}\${TYPE}" ""
    ${GetParameters} $1
    ClearErrors
    ${GetOptions} $1 /ASSOCIATE $2
    ${IfNot} ${Errors}
    ${OrIf} $0 != ""
        !insertmacro SelectSection ${Associations}
    ${EndIf}
FunctionEnd

Section Uninstall
    !insertmacro AwaitClosed surefoot.exe
    !insertmacro AwaitClosed surefoot.com
    !insertmacro Dissociate
    !insertmacro EachFile RemoveFile
    Delete "$SMPROGRAMS\Surefoot.lnk"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR\docs"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
