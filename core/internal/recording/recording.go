// Package recording reads what real control planes answered to scenarios, and
// says where podfit's answers differ. It serves the tests and the recorder,
// and is no part of the engine.
package recording

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// Recording is the outcome of one scenario on one release. `podfit run -o json` prints the same fields.
type Recording struct {
	Kubernetes    string     `json:"kubernetes"`
	Pods          []Pod      `json:"pods"`
	Rejected      []Rejected `json:"rejected"`
	FailedCreates []string   `json:"failedCreates"` // distinct, sorted, each cut after the pod's name
	Commands      []Command  `json:"commands"`
}

// Pod is a pod at the end of the scenario.
type Pod struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	Owner     string `json:"owner"` // the top controller, as Kind/name
	Node      string `json:"node"`
	QoSClass  string `json:"qosClass"`
	Message   string `json:"message"` // of the PodScheduled condition
	Scores    Scores `json:"scores,omitempty"`
}

// Scores are weighted points by node and plugin, without zeros. There are none where only one node was feasible.
type Scores map[string]map[string]int64

// Rejected is an object that was refused during the set-up.
type Rejected struct {
	Kind    string `json:"kind"`
	Name    string `json:"name"`
	Kubectl string `json:"kubectl"`
}

// Command is one line of `commands`, with its standard output and error together.
type Command struct {
	Command string `json:"command"`
	Output  string `json:"output"`
	Exit    int    `json:"exit"`
}

// File is a recording on disk: NAME.1.37.json, beside the scenario NAME.txtar.
type File struct {
	Path, Scenario, Release string
}

var fileName = regexp.MustCompile(`^(.*)\.(1\.\d+)\.json$`)

// PathFor returns where the recording of a scenario on a release, such as 1.37, belongs.
func PathFor(scenario, release string) string {
	return strings.TrimSuffix(scenario, ".txtar") + "." + release + ".json"
}

// Find lists the recordings under a folder. To find none is an error, so that a lost folder cannot pass for agreement.
func Find(folder string) ([]File, error) {
	var files []File
	err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if match := fileName.FindStringSubmatch(path); match != nil {
			files = append(files, File{Path: path, Scenario: match[1] + ".txtar", Release: match[2]})
		}
		return err
	})
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("no recordings under %s", folder)
	}
	return files, err
}

// Read reads a recording.
func Read(path string) (*Recording, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	r := &Recording{}
	if err := json.Unmarshal(data, r); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

// Write writes a recording.
func (r *Recording) Write(path string) error {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	if err := encoder.Encode(r); err != nil {
		return err
	}
	return os.WriteFile(path, text.Bytes(), 0o644)
}
