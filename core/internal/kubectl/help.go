package kubectl

import (
	"slices"
	"strconv"
	"strings"

	"podfit/core/internal/diag"
	"podfit/core/internal/kubectl/printer"
)

// otherVerbs are real, and need running containers, an editor or credentials.
const otherVerbs = "alpha attach auth autoscale certificate cluster-info completion cp debug diff edit exec explain kustomize logs options plugin port-forward proxy api-versions"

// otherActions are the real subcommands that podfit lacks.
const otherActions = "selector serviceaccount sa subject"

const helpEnd = `
podfit's own:
  sleep 300           Move the clock; nothing else does. Also 5m, 2h, 1d
  node down NAME      Cut a node's power
  node up NAME        Bring it back

Also: k for kubectl; | grep, head, tail, wc, sort, uniq; cat, ls, echo; > FILE; <<EOF; && and ;
For a command's flags and examples: kubectl get --help
`

func overview(prefix string) string {
	var text strings.Builder
	for _, v := range verbs() {
		if strings.HasPrefix(v.name, prefix) {
			text.WriteString("  " + v.name + strings.Repeat(" ", 28-len(v.name)) + v.summary + "\n")
		}
	}
	return "kubectl commands that podfit runs:\n" + text.String()
}

func (v *verb) help() string {
	text := v.summary + ".\n"
	if len(v.examples) > 0 {
		text += "\nExamples:\n  " + strings.Join(v.examples, "\n  ") + "\n"
	}
	text += "\nFlags that podfit supports:\n"
	line := " "
	for _, name := range v.flagNames() {
		f := v.flag(name[2:], false)
		if f.letter != "" {
			name = "-" + f.letter + "|" + name
		}
		if f.value != 0 {
			name += "=..."
		}
		if len(line)+len(name) > 78 {
			text, line = text+line+"\n", " "
		}
		line += " " + name
	}
	if text += line + "\n"; v.name == "create" {
		text += "\n" + overview("create ")
	}
	return text
}

// firstWords returns the words that start the commands under a prefix, such as "rollout ".
func firstWords(prefix string) (words []string) {
	for _, v := range verbs() {
		if rest, ok := strings.CutPrefix(v.name, prefix); ok {
			word, _, _ := strings.Cut(rest, " ")
			words = append(words, word)
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// unknownVerb answers words that name no command: with help where they ask for it, or else with an error.
func (c *call) unknownVerb(path []string) error {
	asked := len(path) > 0 && path[0] == "help"
	if asked {
		words := wordsOf(c.stage)
		path = words[slices.Index(words, "help")+1:]
		if v, _, _ := findVerb(path); v != nil {
			c.write(v.help())
			return nil
		}
	}
	if len(path) == 0 || asked && firstWords(path[0]+" ") == nil {
		c.write(overview("") + helpEnd)
		return nil
	}
	actions := firstWords(path[0] + " ")
	switch {
	case actions != nil && len(path) == 1:
		c.write(overview(path[0] + " "))
		return nil
	case actions != nil && (path[0] == "config" || slices.Contains(strings.Fields(otherActions), path[1])):
		return unsupported("kubectl " + path[0] + " " + path[1])
	case actions != nil:
		return fail("unknown command %q\nSee 'kubectl %s -h' for help and examples", path[1], path[0]).hinting("%s", didYouMean(path[1], actions))
	case slices.Contains(strings.Fields(otherVerbs), path[0]):
		return unsupported("kubectl "+path[0]).hinting("%s", insteadOf(path[0]))
	}
	return c.misspeltVerb(path[0])
}

func insteadOf(verb string) string {
	switch verb {
	case "edit":
		return "Edit the scenario's file, or use kubectl patch, set or scale."
	case "logs", "exec", "attach", "cp", "debug", "port-forward":
		return "No container really runs here. kubectl describe pod shows its state and events."
	}
	return ""
}

func (c *call) misspeltVerb(word string) error {
	similar := ""
	for _, candidate := range append(firstWords(""), strings.Fields(otherVerbs)...) {
		if candidate != word && (diag.Distance(strings.ToLower(word), candidate) <= 2 || strings.HasPrefix(candidate, word)) {
			similar += "\t" + candidate + "\n"
		}
	}
	if similar != "" {
		similar = "\n\nDid you mean this?\n" + similar
	}
	err := fail(`unknown command %q for "kubectl"%s`, word, similar)
	if _, notKind := c.findKind(word); notKind == nil {
		return err.hinting("Did you mean kubectl get %s?", word)
	}
	return err
}

// about is version, api-resources and config.
func (c *call) about() error {
	switch c.verb.name {
	case "version":
		if c.say("Client Version: v%s", c.release().Version); !c.on("client") {
			c.say("Server Version: v%s", c.release().Version)
		}
	case "api-resources":
		rows := [][]string{{"NAME", "SHORTNAMES", "APIVERSION", "NAMESPACED", "KIND"}}
		if c.on("no-headers") {
			rows = nil
		}
		for _, kind := range c.kinds() {
			if !c.has("namespaced") || c.on("namespaced") == kind.Namespaced {
				rows = append(rows, []string{kind.Plural, kind.Short, kind.APIVersion, strconv.FormatBool(kind.Namespaced), kind.Name})
			}
		}
		c.write(printer.Align(rows))
	case "config current-context":
		c.say("podfit")
	default:
		c.namespace = c.currentNamespace()
		c.say(`Context "podfit" modified.`)
	}
	return nil
}
