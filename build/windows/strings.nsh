; The installer's own text. It speaks the language of Windows, or else the first one here.

!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "SimpChinese"

!macro Say NAME EN ZH
  LangString ${NAME} ${LANG_ENGLISH} "${EN}"
  LangString ${NAME} ${LANG_SIMPCHINESE} "${ZH}"
!macroend

!insertmacro Say Welcome \
  "This installs Slipway for you alone, and needs no administrator rights.$\n$\nUpgrading or uninstalling never touches your boards." \
  "将仅为当前用户安装 Slipway，无需管理员权限。$\n$\n升级或卸载都不会改动你的看板。"
!insertmacro Say Programs "Slipway and its command line" "Slipway 及其命令行"
!insertmacro Say OnPath "Put the slipway command on the PATH" "将 slipway 命令加入 PATH"
!insertmacro Say PathFailed \
  "The PATH could not be changed. The slipway command is in $INSTDIR." \
  "无法修改 PATH。slipway 命令位于 $INSTDIR。"
!insertmacro Say OldWindows "Slipway needs Windows 10 or later." "Slipway 需要 Windows 10 或更高版本。"
!insertmacro Say NotWritable \
  "Slipway can't be installed in $INSTDIR. Choose a folder that you can write to." \
  "无法将 Slipway 安装到 $INSTDIR。请选择你有写入权限的文件夹。"
!insertmacro Say StillRunning \
  "Slipway is still running. Close its window, and any terminal or coding agent that uses it, and then retry." \
  "Slipway 仍在运行。请关闭它的窗口，以及正在使用它的终端或编程智能体，然后重试。"
!insertmacro Say NoWebView \
  "Slipway's window needs Microsoft Edge WebView2, which is not on this computer. The command line works without it.$\n$\nOpen Microsoft's download page?" \
  "Slipway 的窗口需要 Microsoft Edge WebView2，但此电脑尚未安装。命令行不受影响。$\n$\n要打开微软的下载页面吗？"
!insertmacro Say DataStays \
  "Slipway will be removed from this folder. Your boards and their backups stay where they are." \
  "将从以下文件夹卸载 Slipway。你的看板及其备份会原样保留。"
