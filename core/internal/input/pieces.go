package input

import (
	"strings"

	"podfit/core/internal/diag"
	"podfit/core/internal/schema"
	"podfit/core/internal/tree"
)

// piece is a stretch of a file that is parsed, and cached, by itself: a
// document, one item of a List, or the description of one object.
type piece struct {
	text      string
	described bool
	implied   header // what the items of a PodList or the like leave out
}

type header struct{ apiVersion, kind string }

// place is where a piece starts.
type place struct {
	offset int // in bytes
	line   int // lines before it
	column int // characters before it, where it shares its only line with other text
}

// splitter cuts a cleaned file into pieces and sets the rest aside. It never
// looks inside a line that is indented under a document's keys, so the text of
// a value is safe however much it resembles debris.
type splitter struct {
	cursor
	source      *tree.Source
	found       func(piece, place) bool // false ends the reading
	stopped     bool
	diagnostics []diag.Diagnostic
	noted       map[string]bool
	ignored     int // the first line of debris, or 0
	broken      bool
}

// topFields may start a line of an object, in lower case.
const topFields = " apiversion kind metadata spec status data items "

func (s *splitter) run() {
	for !s.done() && !s.stopped {
		switch {
		case strings.HasPrefix(s.body, "# Source: "):
			s.note(s.number, "read as the output of helm template")
			s.next()
		case s.body == "USER-SUPPLIED VALUES:", s.body == "COMPUTED VALUES:":
			// helm --debug prints the chart's values, which are YAML but no objects.
			for s.debris(); !s.done() && !s.blank() && s.body != "---"; {
				s.next()
			}
		case s.silent(), isSeparator(s.body):
			s.next()
		case startsDescription(&s.cursor):
			s.description()
		case startsFlow(s.text[s.start+s.indent:]):
			s.flow()
		case s.startsBlock():
			s.block()
		default:
			s.debris()
			s.next()
		}
	}
}

func (s *splitter) emit(p piece, at place) {
	s.stopped = s.stopped || !s.found(p, at)
}

func (s *splitter) at(line int) tree.Pos {
	return tree.Pos{Source: s.source, Line: int32(line), Column: 1}
}

// report keeps a diagnostic, unless the file has one with that message.
func (s *splitter) report(d diag.Diagnostic) {
	if !s.noted[d.Message] && len(s.noted) < maxRemarks {
		s.noted[d.Message] = true
		s.diagnostics = append(s.diagnostics, d)
	}
}

func (s *splitter) note(line int, message string) {
	s.report(diag.Diagnostic{Severity: diag.Note, At: s.at(line), Message: message})
}

func isSeparator(body string) bool {
	if !hasAnyPrefix(body, "---", "...") {
		return false
	}
	rest := strings.TrimLeft(body[3:], " \t")
	return rest == "" || rest[0] == '#'
}

func isFence(body string) bool { return hasAnyPrefix(body, "```", "~~~") }

// startsBlock tells the first line of a YAML document from prose that happens to hold a colon.
func (s *splitter) startsBlock() bool {
	body := strings.TrimLeft(strings.TrimPrefix(s.body, "- "), " \t")
	key := keyOf(body)
	switch {
	case hasAnyPrefix(s.body, "{{", "--- {", "--- &", "--- !", "- {", "- &"), among(strings.ToLower(key), " apiversion kind "):
		return true
	case key == "":
		return isMistypedField(body)
	}
	ahead := s.following()
	nested := ahead.indent > s.indent && keyOf(ahead.body) != "" || ahead.indent >= s.indent && isItem(ahead.body)
	switch next := keyOf(ahead.body); {
	case next == "apiVersion" && !isItem(s.body) && (!among(key, topFields) || ahead.indent != s.indent):
		// A caption, such as "pod.yaml:".
		return false
	case next == "kind" && ahead.indent == s.indent && !strings.HasSuffix(body, ":"):
		return true
	case schema.IsField(next) && ahead.number == s.number+1 && ahead.indent == s.indent && !isCapital(key) && !isSentence(body):
		return key != "error"
	case isCapital(key):
		return nested && among(strings.ToLower(key), " metadata spec ")
	}
	return nested || schema.IsField(key) && key != "error" && !isSentence(body)
}

func isSentence(body string) bool {
	return strings.Count(body, " ") > 3 && !strings.ContainsAny(body, "{[#")
}

// isMistypedField reports whether a line is a field whose colon is missing, full-width or lacks its space.
func isMistypedField(body string) bool {
	word := body[:wordLength(body)]
	rest := body[len(word):]
	if hasAnyPrefix(rest, ":", "：") {
		return schema.IsField(word) && !strings.ContainsAny(rest, "$#")
	}
	return among(strings.ToLower(word), topFields) && !isCapital(word) && strings.Count(body, " ") <= 2
}

// document is what is known of the block document being cut.
type document struct {
	first    cursor
	header   header
	listOpen bool // a line that starts with a dash would continue it
	afterGap bool
	inItems  bool
	items    []cursor // the first line of each item of a List
	itemsEnd int
}

func (s *splitter) block() {
	d := document{first: s.cursor, listOpen: true, inItems: isItem(s.body)}
	end := s.end
	for ; !s.done(); s.next() {
		if s.silent() {
			d.afterGap = d.afterGap || s.blank()
			if s.indent > d.first.indent {
				end = s.end // it may be a line of a block scalar
			}
			continue
		}
		if s.indent <= d.first.indent {
			if s.start != d.first.start && !s.continues(&d) {
				break
			}
			d.topLine(&s.cursor)
		}
		if d.inItems && isItem(s.body) && (d.items == nil || s.indent == d.items[0].indent) {
			d.items = append(d.items, s.cursor)
		}
		if end, d.afterGap = s.end, false; d.inItems {
			d.itemsEnd = end
		}
	}
	text := s.text[d.first.start:end]
	if len(d.items) == 0 || usesAlias(text) || isItem(d.first.body) && !strings.Contains(text, "kind:") {
		s.emit(piece{text: text}, d.first.place())
		return
	}
	s.noteList(d.first.number, d.header.kind != "" || isItem(d.first.body))
	for i := 0; i < len(d.items) && !s.stopped; i++ {
		stop := d.itemsEnd
		if i+1 < len(d.items) {
			stop = d.items[i+1].start
		}
		s.emit(piece{text: s.text[d.items[i].start:stop], implied: d.header.ofItems()}, d.items[i].place())
	}
}

func (s *splitter) noteList(line int, whole bool) {
	if whole {
		s.note(line, "read the items of this List one by one")
		return
	}
	s.report(diag.Warningf(s.at(line), "this List is cut short: objects may be missing, and nodes may look emptier than they are").
		WithHint("Save the whole output to a file and open that: kubectl get nodes,pods -A -o yaml > cluster.yaml"))
}

// topLine takes note of a line at the document's own indentation.
func (d *document) topLine(c *cursor) {
	key := keyOf(c.body)
	if isItem(c.body) || key == "" {
		return
	}
	_, value, _ := strings.Cut(c.body, ":")
	value, _, _ = strings.Cut(value, " #")
	value = strings.Trim(value, "\"' \t")
	d.listOpen, d.inItems = value == "" || value[0] == '&', key == "items" && value == "" && d.items == nil
	switch key {
	case "apiVersion":
		d.header.apiVersion = value
	case "kind":
		d.header.kind = value
	}
}

func (h header) ofItems() header {
	if kind, ok := strings.CutSuffix(h.kind, "List"); ok && kind != "" {
		return header{h.apiVersion, kind}
	}
	return header{}
}

// continues reports whether a line that is not indented under the document's keys still belongs to it.
func (s *splitter) continues(d *document) bool {
	key := keyOf(s.body)
	switch {
	case isItem(s.body):
		if s.indent < d.first.indent {
			return !d.afterGap && !strings.HasPrefix(s.body, "- apiVersion:")
		}
		return !d.afterGap || d.listOpen && strings.Contains(s.body, ":")
	case key == "":
		return hasAnyPrefix(s.body, "\t", "{{", "}", "]", "\ufffd", "– ") && !isTerminator(s.body) || isMistypedField(s.body)
	case (key == "apiVersion" || key == "kind") && d.header.apiVersion != "" && d.header.kind != "":
		s.missingSeparator(d)
		return false
	case key == "apiVersion" && (s.indent < d.first.indent || d.afterGap && d.header.kind == ""):
		return isItem(d.first.body) && !d.afterGap && s.indent == d.first.indent
	case key == "error", startsDescription(&s.cursor):
		return false
	case isCapital(key):
		lower := strings.ToLower(key[:1]) + key[1:]
		return among(lower, " apiVersion kind metadata spec ") || !d.afterGap && schema.IsField(lower)
	}
	return !d.afterGap || s.startsBlock() || d.header.kind != "" && s.indent == d.first.indent && !strings.HasSuffix(s.body, ":") && !isSentence(s.body)
}

// missingSeparator remarks on an object that follows another without ---. That
// is only a mistake in a file: outputs of kubectl follow each other that way.
func (s *splitter) missingSeparator(d *document) {
	text := s.text[d.first.start:s.start]
	for _, sign := range []string{" uid: ", "# kubectl ", "# k ", "# cat ", gluedMark} {
		if strings.Contains(text, sign) {
			return
		}
	}
	if s.indent == d.first.indent && len(s.diagnostics) < maxRemarks {
		s.diagnostics = append(s.diagnostics,
			diag.Errorf(s.at(s.number), "a second object starts here without a --- line, so kubectl would see its keys as duplicates and keep only one object").
				WithFix("Insert ---", diag.Edit{At: s.at(s.number), Text: s.line[:s.indent] + "---\n"}))
	}
}

// usesAlias reports whether one item of a List may depend on another.
func usesAlias(text string) bool {
	for rest, found := text, true; found; {
		if _, rest, found = strings.Cut(rest, " &"); found {
			if name := rest[:wordLength(rest)]; name != "" {
				if strings.Contains(rest[:min(len(rest), maxObjectBytes)], "*"+name) {
					return true
				}
				if len(text) > maxObjectBytes {
					return false // too large to parse whole in any case
				}
			}
		}
	}
	return false
}

// changingVerbs are those of kubectl that a pasted tutorial's result may depend on.
const changingVerbs = " taint label cordon uncordon drain scale patch run set annotate "

// debris sets one line aside.
func (s *splitter) debris() {
	if s.ignored == 0 {
		s.ignored = s.number
	}
	_, command, _ := strings.Cut(s.body, "kubectl ")
	verb := command[:wordLength(command)]
	title, _, _ := strings.Cut(s.body, ":")
	switch {
	case isFence(s.body):
		s.note(s.number, "ignored the Markdown code fences")
	case among(verb, changingVerbs):
		s.report(diag.Warningf(s.at(s.number), "kubectl %s was not run, because this file holds objects", verb).
			WithHint("Type it in the terminal, or put it in the file named commands."))
	case strings.Contains(s.body, "<<"), s.body == "EOF":
		s.note(s.number, "ignored the heredoc's own lines, and read what it holds")
	case hasAnyPrefix(s.body, "NAME  ", "NAMESPACE  "):
		s.report(diag.Warningf(s.at(s.number), "ignored this table: kubectl get shows no requests, taints or selectors").
			WithHint(fetchHint))
	case title == "Allocatable", title == "Taints", title == "Node-Selectors", title == "Allocated resources":
		s.report(diag.Warningf(s.at(s.number), "ignored this part of kubectl describe, because the Name: line above it is missing"))
	default:
		if !s.noted["ignored"] {
			s.noted["ignored"] = true
			s.note(s.number, "ignored the text around the objects, such as prompts, output and prose")
		}
	}
}

const fetchHint = "Paste the output of: kubectl get nodes,pods -A -o yaml"
