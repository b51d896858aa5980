package trello

import (
	"cmp"
	"slices"
	"strings"

	"slipway/app/internal/exchange/imported"
	"slipway/internal/say"
	"slipway/store"
)

const ticked = "✓"

// field has no Field if Slipway has none of its type. Its values then go into descriptions.
type field struct {
	*imported.Field
	title   string
	options map[string]string
}

func (r *reader) readFields() {
	r.fields = map[string]field{}
	for _, source := range inOrder(r.source.CustomFields) {
		f := field{title: source.Name, options: map[string]string{}}
		switch source.Type {
		case "number":
			f.Field = &imported.Field{Name: source.Name, Kind: store.FieldNumber}
		case "checkbox":
			f.Field = &imported.Field{Name: source.Name, Kind: store.FieldSelect, Options: []string{ticked}}
		case "list":
			f.Field = &imported.Field{Name: source.Name, Kind: store.FieldSelect}
			for _, option := range inOrder(source.Options) {
				f.options[option.ID], f.Options = option.Value.Text, append(f.Options, option.Value.Text)
			}
		default:
			r.Count(say.New("Text and date fields go into descriptions", "文本和日期字段会写入描述"), 1)
		}
		if r.fields[source.ID] = f; f.Field != nil {
			r.board.Fields = append(r.board.Fields, f.Field)
		}
	}
}

func (r *reader) addValues(task *imported.Task, card card) {
	for _, item := range card.CustomFieldItems {
		field, known := r.fields[item.IDCustomField]
		text := cmp.Or(field.options[item.IDValue], item.Value.Number, item.Value.Text, r.day(task, item.Value.Date))
		if item.Value.Checked == "true" {
			text = ticked
		}
		switch {
		case !known || text == "" && item.IDValue != "":
			r.LeaveOut("values of fields or options that are gone", "字段或选项已不存在的值", 1)
		case text == "":
		case field.Field == nil:
			task.Description = imported.WithDetail(task.Description, field.title, text)
		default:
			task.Values = append(task.Values, imported.Value{Field: field.Field, Text: text})
		}
	}
}

// addMembers gives a card to its first member, and names the others in its description.
func (r *reader) addMembers(task *imported.Task, card card) {
	var names []string
	for _, id := range card.IDMembers {
		if i := slices.IndexFunc(r.source.Members, func(m member) bool { return m.ID == id }); i >= 0 {
			names = append(names, cmp.Or(r.source.Members[i].FullName, r.source.Members[i].Username))
		}
	}
	r.LeaveOut("members of cards who have left the board", "已离开看板的卡片成员", len(card.IDMembers)-len(names))
	if task.Assignee = cmp.Or(names...); len(names) > 1 {
		task.Description = imported.WithDetail(task.Description, say.New("Members", "成员").In(r.language), strings.Join(names, ", "))
		r.Count(say.New("A card with several members is assigned to the first", "有多名成员的卡片只分配给第一位"), 1)
	}
}

var linkText = strings.NewReplacer("[", `\[`, "]", `\]`)

func (r *reader) addAttachments(task *imported.Task, card card) {
	var links []string
	for _, attachment := range card.Attachments {
		links = append(links, "- ["+linkText.Replace(cmp.Or(attachment.Name, attachment.URL))+"](<"+attachment.URL+">)")
	}
	r.addSection(task, say.New("Attachments", "附件"), strings.Join(links, "\n"))
	r.Count(say.New("Attachments are kept as links, not as files", "附件只保留链接，不含文件"), len(links))
}

func (r *reader) addComments(task *imported.Task, card card) {
	for _, action := range r.actions[card.ID] {
		if action.Type == "commentCard" {
			author := cmp.Or(action.MemberCreator.FullName, "Trello")
			task.Comments = append(task.Comments, imported.Comment{At: imported.Instant(action.Date), Author: author, Text: action.Data.Text})
		}
	}
	r.LeaveOut("older comments, which Trello did not export", "Trello 未导出的较早评论", max(int(card.Badges.Comments)-len(task.Comments), 0))
}

func (r *reader) addSection(task *imported.Task, heading say.Text, text string) {
	if text != "" {
		task.Description = imported.Paragraphs(task.Description, "### "+heading.In(r.language)+"\n\n"+text)
	}
}
