package reduce

import (
	"slices"
	"strings"

	"podfit/core/internal/input"
	"podfit/core/internal/kubectl/shell"
)

// script writes the commands afresh: heredocs are reduced like files, and commands that carry private text are left out.
func (r *reducer) script(text string) string {
	var out strings.Builder
	for _, command := range shell.Script(text) {
		if command.Err != nil || slices.ContainsFunc(command.Stages, carriesPrivateText) {
			r.count("command", 1)
			continue
		}
		var line []string
		var heredocs string
		for _, stage := range command.Stages {
			line = append(append(line, stage.Join), r.words(stage.Words)...)
			if stage.Heredoc != nil {
				line = append(line, "<<'EOF'")
				heredocs += r.documents(input.File{Name: "heredoc", Text: stage.Heredoc.Text}) + "EOF\n"
			}
			if stage.Input != "" {
				line = append(line, "<", shell.Quote(stage.Input))
			}
			if stage.Append {
				line = append(line, ">>", shell.Quote(stage.Output))
			} else if stage.Output != "" {
				line = append(line, ">", shell.Quote(stage.Output))
			}
		}
		out.WriteString(strings.TrimSpace(strings.Join(line, " ")) + "\n" + heredocs)
	}
	return out.String()
}

func carriesPrivateText(stage shell.Stage) bool {
	has := func(texts ...string) bool {
		return slices.ContainsFunc(stage.Words, func(w shell.Word) bool { return slices.Contains(texts, w.Text) })
	}
	mentions := func(texts ...string) bool {
		return slices.ContainsFunc(stage.Words, func(w shell.Word) bool {
			return slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(w.Text, text) })
		})
	}
	return has("echo", "printf", "export", "exec", "config") || has("set") && has("env") ||
		has("create", "patch") && (has("secret", "configmap", "cm") || mentions("secret/", "configmap/", "cm/")) ||
		has("annotate") && slices.ContainsFunc(stage.Words, func(w shell.Word) bool {
			return strings.Contains(w.Text, "=") && !strings.HasPrefix(w.Text, "podfit/") && w.Text[0] != '-'
		}) ||
		(has("patch") || mentions("--overrides")) && mentions("env", "args", "command", "annotations", "Probe", "lifecycle")
}

// words quotes a command's words, less a container's arguments and the flags that set private fields.
func (r *reducer) words(words []shell.Word) (kept []string) {
	for i := 0; i < len(words); i++ {
		switch flag, _, joined := strings.Cut(words[i].Text, "="); flag {
		case "--":
			r.count("argument", len(words)-i-1)
			return kept
		case "--env", "--annotations", "--token", "--password":
			if r.count("flag", 1); !joined {
				i++
			}
		default:
			kept = append(kept, shell.Quote(words[i].Text))
		}
	}
	return kept
}
