package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"podfit/core"
)

var checkCommand = command{
	name: "check", arguments: "[--kubernetes V] [--root DIR] FILE...", run: check,
	summary: "test lessons, scenarios, and the examples in Markdown or HTML pages",
	details: `
Checks each file by itself. A lesson's start must fail its goals, and its
solution must meet them. Any other scenario must run without an error. In a page
(.md, .mdx, .markdown, .html), so must each <podfit-playground>, and the outcome
that its expect attribute states must hold: expect="running: 2, pending: 1".

Examples:
  podfit check lessons/*.txtar
  podfit check --kubernetes 1.34 lessons/*.txtar
  podfit check --root static docs/*.md`,
}

// checker checks files one by one.
type checker struct {
	*call
	kubernetes, root string
}

func check(c *call) error {
	k := checker{call: c}
	c.releaseFlag(&k.kubernetes)
	c.flags.StringVar(&k.root, "root", ".", "look in this `folder` for a page's addresses that start with /")
	names, err := c.parse()
	if err != nil {
		return err
	}
	if len(names) == 0 {
		return wrongCall("name at least one file, or - for standard input")
	}
	var failed error
	for _, name := range names {
		checkFile := k.scenario
		if slices.Contains([]string{".md", ".mdx", ".markdown", ".html", ".htm"}, strings.ToLower(filepath.Ext(name))) {
			checkFile = k.page
		}
		summary, found, err := checkFile(name)
		if err != nil {
			found = []core.Diagnostic{{Severity: "error", Message: err.Error()}}
		}
		if len(found) == 0 {
			c.printf("ok    %s: %s\n", name, summary)
			continue
		}
		failed = cmp.Or(c.report(found), errReported)
		c.printf("FAIL  %s\n", name)
	}
	return failed
}

func (k checker) scenario(name string) (summary string, found []core.Diagnostic, err error) {
	data, err := k.readBytes(name)
	if err != nil {
		return "", nil, err
	}
	scenario := core.Parse(name, data)
	found = core.Check(core.Request{Scenario: scenario, Kubernetes: k.kubernetes}, "")
	for i := range found {
		found[i] = placed(found[i], block{text: string(data), line: 1}, name)
	}
	if scenario.IsLesson() {
		return "the start fails, and the solution passes", found, nil
	}
	return "runs without an error", found, nil
}

func (k checker) page(name string) (summary string, found []core.Diagnostic, err error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return "", nil, err
	}
	p, stated := newPage(string(data)), 0
	examples := p.examples()
	for _, e := range examples {
		if e.attributes["expect"] != "" {
			stated++
		}
		found = append(found, k.example(name, p, e)...)
	}
	return fmt.Sprintf("examples run: %d, stated outcomes that hold: %d", len(examples), stated), found, nil
}

func (k checker) example(name string, p page, e example) []core.Diagnostic {
	atTag := func(d core.Diagnostic) core.Diagnostic {
		if d.File != "" && d.File != core.OutcomeFile {
			d.Message = strings.Replace(d.String(), d.Severity+": ", "", 1)
		}
		d.File, d.Line, d.Column = name, e.line, 1
		return d
	}
	own, shared, err := e.code, block{}, error(nil)
	if src := e.attributes["src"]; src != "" {
		own, err = k.fetch(name, p, src)
	}
	if cluster := e.attributes["cluster"]; cluster != "" && err == nil {
		shared, err = k.fetch(name, p, cluster)
	}
	if err == nil && strings.TrimSpace(own.text) == "" {
		err = errors.New("an example needs a code block inside it, or a src attribute")
	}
	if err != nil {
		return []core.Diagnostic{atTag(core.Diagnostic{Severity: "error", Message: err.Error()})}
	}
	scenario := core.Parse("scenario.yaml", []byte(own.text))
	request := core.Request{Kubernetes: cmp.Or(e.attributes["kubernetes"], k.kubernetes)}
	for _, f := range core.Parse("scenario.yaml", []byte(shared.text)).Files {
		if f.Name != "commands" && f.Text != "" {
			request.Files = append(request.Files, core.File{Name: "shared/" + f.Name, Text: f.Text})
		}
	}
	request.Files = append(request.Files, scenario.Files...)
	found := core.Check(request, e.attributes["expect"])
	for i, d := range found {
		if own.line > 0 && slices.ContainsFunc(scenario.Files, func(f core.File) bool { return f.Name == d.File }) {
			found[i] = placed(d, own, name)
		} else {
			found[i] = atTag(d)
		}
	}
	return found
}

// fetch returns the text that an attribute points at: an element of the page, or a file.
func (k checker) fetch(name string, p page, address string) (block, error) {
	folder := filepath.Dir(name)
	switch {
	case strings.HasPrefix(address, "#"):
		return p.element(address[1:])
	case strings.Contains(address, "//"):
		return block{}, errors.New(address + " is on another host, and podfit check reads only files")
	case strings.HasPrefix(address, "/"):
		folder = k.root
	}
	data, err := os.ReadFile(filepath.Join(folder, filepath.FromSlash(address)))
	return block{text: string(data)}, err
}

// placed moves a diagnostic from a section of a scenario to the file that holds the whole, where editors can follow it.
func placed(d core.Diagnostic, whole block, file string) core.Diagnostic {
	lines := strings.Split(whole.text, "\n")
	marker := slices.IndexFunc(lines, func(line string) bool {
		return slices.Equal(strings.Fields(line), strings.Fields("-- "+d.File+" --"))
	})
	d.File, d.Line, d.Column = file, whole.line+marker+max(d.Line, 1), whole.indent+max(d.Column, 1)
	return d
}
