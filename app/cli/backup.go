package cli

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"slipway/app"
	"slipway/internal/say"
	"slipway/store"
)

func (p *program) backupCommand() *cobra.Command {
	var list bool
	command := &cobra.Command{
		Use:   "backup [FILE]",
		Short: p.say("Write a verified copy of all data (default: into the backup folder)", "写出全部数据的已校验副本（默认存入备份文件夹）"),
		Args:  cobra.MaximumNArgs(1),
	}
	command.Flags().BoolVar(&list, "list", false, p.say("list the backups in the backup folder", "列出备份文件夹中的备份"))
	command.RunE = func(command *cobra.Command, args []string) error {
		if list {
			return p.withSession(app.Config{MustExist: true, Lenient: true}, p.listBackups)(command, args)
		}
		// A mistyped --db must not replace a good backup with an empty one.
		return p.withSession(app.Config{MustExist: true}, p.backUp)(command, args)
	}
	return command
}

func (p *program) backUp(session *app.Session, args []string) (err error) {
	var backup store.Backup
	if len(args) == 0 {
		backup, err = session.Service.BackUpNow(app.None{})
	} else {
		backup.Path, err = session.BackUpTo(args[0])
	}
	if err != nil {
		return err
	}
	return p.print(map[string]string{"file": backup.Path}, func() { p.println(p.say("Backed up to %s.", "已备份到 %s。", backup.Path)) })
}

func (p *program) listBackups(session *app.Session, _ []string) error {
	storage, err := session.Service.GetStorage(app.None{})
	if err != nil {
		return err
	}
	return p.print(storage.Backups, func() {
		var rows [][]string
		for _, backup := range storage.Backups {
			rows = append(rows, []string{localTime(backup.At), backup.Kind, backup.Path})
		}
		if len(rows) == 0 {
			p.println(p.say("No backups in %s.", "%s 中没有备份。", storage.BackupFolder))
		}
		p.printTable(strings.Split(p.say("When|Kind|File", "时间|类型|文件"), "|"), rows)
	})
}

type restoreJSON struct {
	store.Contents
	SetAside string `json:"setAside"`
}

func (p *program) restoreCommand() *cobra.Command {
	var dryRun bool
	var search string
	command := &cobra.Command{
		Use:   "restore FILE",
		Short: p.say("Replace all data with a .db file or a JSON export (- is standard input)", "用 .db 文件或 JSON 导出文件替换全部数据（- 表示标准输入）"),
		Args:  cobra.ExactArgs(1),
	}
	command.RunE = p.withSession(app.Config{MustExist: true, Lenient: true}, func(session *app.Session, args []string) error {
		preview, err := p.previewRestore(session, args[0])
		if err == nil && command.Flags().Changed("search") {
			return p.searchBackup(session.Service, preview, search)
		}
		var aside store.SetAside
		if err == nil && !dryRun {
			aside, err = session.Service.Restore(app.RestoreRequest{ID: preview.ID})
		}
		if err != nil {
			return err
		}
		return p.print(restoreJSON{preview.Contents, aside.Path}, func() { p.printRestored(preview, aside, dryRun) })
	})
	command.Flags().StringVar(&search, "search", "", p.say("list its tasks that hold these `WORDS`, and change nothing", "列出其中含有 `WORDS` 的任务，不做任何更改"))
	command.Flags().BoolVar(&dryRun, "dry-run", false, p.say("check it and show what it holds, and change nothing", "只校验并显示其内容，不做任何更改"))
	return command
}

func (p *program) searchBackup(service *app.Service, preview app.RestorePreview, text string) error {
	found, err := service.SearchBackup(app.SearchBackupRequest{ID: preview.ID, Text: text, Most: -1})
	if err != nil {
		return err
	}
	return p.print(found, func() {
		if len(found) == 0 {
			p.println(p.say("No task in %s matches.", "%s 中没有匹配的任务。", preview.Name))
		}
		var rows [][]string
		for _, task := range found {
			var then, now string
			if task.Trashed {
				then = p.say("in the trash", "在回收站")
			} else if task.Archived {
				then = p.say("archived", "已归档")
			}
			if task.Missing {
				now = p.say("missing", "已不存在")
			}
			rows = append(rows, []string{"#" + strconv.Itoa(task.Number), outlineCell(0, task.Done, "", task.Title), task.Board, then, now})
		}
		p.printTable(strings.Split(p.say("No.|Task|Board|Then|Now", "编号|任务|看板|当时|现在"), "|"), rows)
	})
}

func (p *program) previewRestore(session *app.Session, path string) (app.RestorePreview, error) {
	if path == "-" {
		return session.PreviewRestoreFrom(p.stdin, p.say("standard input", "标准输入"))
	}
	return session.PreviewRestoreOf(path, path)
}

func (p *program) printRestored(preview app.RestorePreview, aside store.SetAside, dryRun bool) {
	verb := say.New("Restored", "已恢复")
	if dryRun {
		verb = say.New("Would restore", "将恢复")
	}
	p.printContents(p.say("%s %s:", "%s %s：", verb, preview.Name), preview.Contents)
	if aside.Backup != "" {
		p.println(howToReverse(aside.Path).In(p.language))
	} else if aside.Path != "" {
		p.println(p.say("The damaged file was kept as %s.", "损坏的文件已保留为 %s。", aside.Path))
	}
}

func howToReverse(backup string) say.Text {
	return say.New("To reverse the restore, run: slipway restore \"%s\"", "如需撤回这次恢复，请运行：slipway restore \"%s\"", backup)
}

func (p *program) printContents(heading string, contents store.Contents) {
	p.println(p.say("%s %s on %s, and %d in the trash.", "%[1]s%[3]s，%[2]s，回收站中 %[4]d 个。",
		heading, countTasks(contents.Tasks), say.Count(len(contents.Boards), "board", "boards", "个看板"), contents.Trashed))
	var rows [][]string
	for _, board := range contents.Boards {
		rows = append(rows, []string{"  " + board.Name, strconv.Itoa(board.Tasks)})
	}
	p.printTable(nil, rows)
}

type checkJSON struct {
	OK   bool   `json:"ok"`
	File string `json:"file"`
	store.Contents
}

func (p *program) checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check",
		Short: p.say("Check the whole data file", "检查整个数据文件"),
		Args:  cobra.NoArgs,
		RunE: p.withSession(app.Config{Verify: true, MustExist: true}, func(session *app.Session, _ []string) error {
			contents, err := session.Check()
			if err != nil {
				return err
			}
			storage, err := session.Service.GetStorage(app.None{})
			if err != nil {
				return err
			}
			if storage.Risk != "" && !p.json {
				p.warn(p.say("The file is in a synced or network folder, which can damage it. Keep only backups there.",
					"该文件位于同步或网络文件夹中，可能因此损坏。请只把备份放在那里。"))
			}
			return p.print(checkJSON{true, storage.Path, contents}, func() { p.printContents(p.say("%s is sound:", "%s 完好：", storage.Path), contents) })
		}),
	}
}
