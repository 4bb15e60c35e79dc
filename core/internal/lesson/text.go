package lesson

import "strings"

// Text is a lesson's prose, in Markdown, cut up by when the learner sees it.
type Text struct {
	Opening    string      `json:"opening"`
	Prediction *Prediction `json:"prediction,omitempty"`
	Task       string      `json:"task"`    // what follows the prediction, and waits for it
	Closing    string      `json:"closing"` // shown once every goal is met
	Hints      []string    `json:"hints,omitempty"`
}

// Prediction is a question that the learner answers before seeing the result.
type Prediction struct {
	Question string   `json:"question"`
	Choices  []string `json:"choices"`
	Answer   int      `json:"answer"` // an index of Choices
	Reason   string   `json:"reason"`
}

func (r *reader) text(markdown, hints string) Text {
	t := Text{Hints: r.hints(hints)}
	into, rest, fenced, asked, ticks := &t.Opening, &t.Opening, false, 0, 0
	for i, line := range linesOf(markdown) {
		trimmed := strings.TrimSpace(line)
		fenced = fenced != (strings.HasPrefix(trimmed, "```") || strings.HasPrefix(trimmed, "~~~"))
		p := t.Prediction
		predicting := p != nil && (into == &p.Question || into == &p.Reason)
		box := strings.ToLower(trimmed[:min(len(trimmed), 6)])
		switch {
		case fenced:
		case strings.EqualFold(trimmed, "## Predict"):
			if p != nil {
				r.failf(lineOf(textFile, i+1), "a lesson has one prediction at most")
			}
			t.Prediction, asked, ticks = &Prediction{}, i+1, 0
			into, rest = &t.Prediction.Question, &t.Task
			continue
		case strings.EqualFold(trimmed, "## Solved"):
			into = &t.Closing
			continue
		case strings.HasPrefix(line, "## "):
			into = rest
		case predicting && (box == "- [ ] " || box == "- [x] "):
			if box == "- [x] " {
				p.Answer, ticks = len(p.Choices), ticks+1
			}
			p.Choices, into = append(p.Choices, trimmed[len(box):]), &p.Reason
			continue
		case predicting && into == &p.Reason && p.Reason == "" && strings.HasPrefix(line, "  "):
			p.Choices[len(p.Choices)-1] += " " + trimmed
			continue
		}
		*into += line + "\n"
	}
	if p := t.Prediction; p != nil && (len(p.Choices) < 2 || ticks != 1) {
		r.failf(lineOf(textFile, asked), "a prediction needs two or more choices that start with \"- [ ] \", and exactly one of them ticked: \"- [x] \"")
		t.Prediction = nil
	}
	return t
}

// hints splits a Markdown list into its items.
func (r *reader) hints(list string) (hints []string) {
	for i, line := range linesOf(list) {
		switch item, opens := strings.CutPrefix(line, "- "); {
		case opens:
			hints = append(hints, item)
		case len(hints) > 0:
			hints[len(hints)-1] += "\n" + strings.TrimPrefix(line, "  ")
		case strings.TrimSpace(line) != "":
			r.failf(lineOf(hintsFile, i+1), "hints are a Markdown list: start each with \"- \"")
			return nil
		}
	}
	return hints
}

func linesOf(text string) []string {
	return strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n")
}
