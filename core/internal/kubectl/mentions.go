package kubectl

import (
	"strings"

	"podfit/core/internal/input"
	"podfit/core/internal/kubectl/shell"
)

// Deferred returns the files that the set-up leaves to the commands: those whose
// first mention applies or creates them, or writes them with a redirection.
func Deferred(commands []Command, files []input.File) map[string]bool {
	first := firstMentions(commands)
	deferred := map[string]bool{}
	for _, file := range files {
		if mention := first[file.Name]; mention == applies || mention == writes {
			deferred[file.Name] = true
		}
	}
	return deferred
}

// mention is what a command does with a file.
type mention uint8

const (
	reads mention = iota + 1
	applies
	writes
)

func firstMentions(commands []Command) map[string]mention {
	first := map[string]mention{}
	eachMention(commands, func(file string, m mention) {
		if first[file] == 0 {
			first[file] = m
		}
	})
	return first
}

func eachMention(commands []Command, visit func(file string, m mention)) {
	for _, command := range commands {
		for i, stage := range command.Stages {
			m := reads
			if next := command.Stages[min(i+1, len(command.Stages)-1)]; creates(stage) || next.Join == "|" && creates(next) {
				m = applies
			}
			for _, word := range stage.Words {
				for _, file := range strings.Split(fileOf(word.Text), ",") {
					visit(cleanPath(file), m)
				}
			}
			visit(cleanPath(stage.Input), m)
			visit(cleanPath(stage.Output), writes)
		}
	}
}

// fileOf strips -f from a word that holds both the flag and its value.
func fileOf(word string) string {
	return strings.TrimPrefix(strings.TrimPrefix(strings.TrimPrefix(word, "--filename"), "-f"), "=")
}

func wordsOf(stage shell.Stage) []string {
	words := make([]string, len(stage.Words))
	for i, word := range stage.Words {
		words[i] = word.Text
	}
	return words
}

func creates(stage shell.Stage) bool {
	words := wordsOf(stage)
	if len(words) == 0 || !isKubectl(words[0]) {
		return false
	}
	v, _, _ := findVerb(words[1:])
	return v != nil && (v.name == "apply" || v.name == "create")
}

func scriptOf(scenario input.Scenario) []Command {
	file, _ := scenario.File(input.Commands)
	return Script(file.Text)
}
