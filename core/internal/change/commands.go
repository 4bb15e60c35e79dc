package change

import (
	"slices"
	"strings"

	"podfit/core/internal/input"
	"podfit/core/internal/kubectl/shell"
	"podfit/core/internal/tree"
)

func fromCommand(v *tree.Value) bool {
	return v != nil && v.At.Known() && v.At.Source.Origin == tree.FromCommand
}

func (d *Draft) script() []shell.Command {
	file, _ := d.Scenario.File(input.Commands)
	return shell.Script(file.Text)
}

// rewriteWord replaces the taint or label at a place in a command. With no text it removes the word, or the
// command if that was all it did. It reports false where the command is too involved for that.
func (d *Draft) rewriteWord(at tree.Pos, text string) bool {
	_, line, column := at.Resolve()
	for _, command := range d.script() {
		for _, stage := range command.Stages {
			i := slices.IndexFunc(stage.Words, func(w shell.Word) bool { return w.Line == line && w.Column == column })
			if i < 0 || !isMark(stage.Words, i) {
				continue
			}
			word, marks := stage.Words[i], 0
			for j := range stage.Words {
				if isMark(stage.Words, j) {
					marks++
				}
			}
			switch {
			case text != "":
				d.rewrite(command, command.Text[:word.Start]+shell.Quote(text)+command.Text[word.End:])
			case marks > 1:
				d.rewrite(command, command.Text[:stage.Words[i-1].End]+command.Text[word.End:])
			case len(command.Stages) == 1:
				d.rewrite(command, "")
			default:
				return false
			}
			return true
		}
	}
	return false
}

// isMark tells a taint or label from the other words of kubectl taint and kubectl label.
func isMark(words []shell.Word, i int) bool {
	text := words[i].Text
	return i > 1 && (words[1].Text == "taint" || words[1].Text == "label") &&
		!strings.HasPrefix(text, "-") && words[i-1].Text != "-l" && words[i-1].Text != "--selector" &&
		(strings.ContainsAny(text, "=:") || strings.HasSuffix(text, "-"))
}

// undoByCommand takes a taint or label away at the end of the commands, and adds the next, if any.
func (d *Draft) undoByCommand(verb, node, old, next string) {
	d.command(verb, "nodes", node, old+"-")
	if next != "" {
		d.command(verb, "nodes", node, next)
	}
}

// dropCordon removes the command that cordoned a node, if it is the only one to cordon or drain anything by that name.
func (d *Draft) dropCordon(node string) bool {
	var found []shell.Command
	for _, command := range d.script() {
		if strings.Contains(command.Text, node) && (strings.Contains(command.Text, "cordon") || strings.Contains(command.Text, "drain")) {
			found = append(found, command)
		}
	}
	if len(found) != 1 || len(found[0].Stages) != 1 {
		return false
	}
	words := found[0].Stages[0].Words
	if len(words) != 3 || words[1].Text != "cordon" || words[2].Text != node {
		return false
	}
	d.rewrite(found[0], "")
	return true
}

// rewrite puts text in a command's place. Without text, the command's lines go.
func (d *Draft) rewrite(command shell.Command, text string) {
	file, _ := d.Scenario.File(input.Commands)
	lines := strings.SplitAfter(strings.ReplaceAll(file.Text, "\r\n", "\n"), "\n")
	first, end := command.Line-1, command.Line-1+command.Lines
	if text != "" {
		text = strings.Replace(strings.Join(lines[first:end], ""), command.Text, text, 1)
	}
	d.Scenario = d.Scenario.With(file.Rewritten(strings.Join(lines[:first], "") + text + strings.Join(lines[end:], "")))
}
