package main

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strconv"
	"strings"
)

// source is the API's Go source at one release.
type source struct {
	minor    int
	folders  map[string]string // module path to its folder in the module cache
	packages map[string]map[string]*declaration
}

// declaration is one named Go type.
type declaration struct {
	pkg     string
	spec    *ast.TypeSpec
	imports map[string]string // of its file, by local name
	values  []string          // the string constants of this type
}

func download(version string) (*source, error) {
	s := &source{folders: map[string]string{}, packages: map[string]map[string]*declaration{}}
	if _, err := fmt.Sscanf(version, "v0.%d", &s.minor); err != nil {
		return nil, fmt.Errorf("version %q: %w", version, err)
	}
	for _, module := range []string{"k8s.io/api", "k8s.io/apimachinery"} {
		command := exec.Command("go", "mod", "download", "-json", module+"@"+version)
		command.Dir = os.TempDir() // outside any module, so that no go.sum grows
		out, err := command.Output()
		if err != nil {
			return nil, fmt.Errorf("downloading %s@%s: %w\n%s", module, version, err, out)
		}
		var answer struct{ Dir string }
		if err := json.Unmarshal(out, &answer); err != nil {
			return nil, err
		}
		s.folders[module] = answer.Dir
	}
	return s, nil
}

// find returns the type called name in the package with that import path.
func (s *source) find(pkg, name string) (*declaration, error) {
	if s.packages[pkg] == nil {
		if err := s.load(pkg); err != nil {
			return nil, err
		}
	}
	found := s.packages[pkg][name]
	if found == nil || found.spec == nil {
		return nil, fmt.Errorf("no type %s in %s", name, pkg)
	}
	return found, nil
}

func (s *source) load(pkg string) error {
	parts := strings.SplitN(pkg, "/", 3)
	names, err := filepath.Glob(filepath.Join(s.folders[parts[0]+"/"+parts[1]], parts[2], "*.go"))
	if err != nil {
		return err
	}
	s.packages[pkg] = map[string]*declaration{}
	for _, name := range names {
		if strings.Contains(filepath.Base(name), "generated") || strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments)
		if err != nil {
			return err
		}
		s.index(pkg, file)
	}
	return nil
}

func (s *source) index(pkg string, file *ast.File) {
	imports := map[string]string{}
	for _, spec := range file.Imports {
		target := unquote(spec.Path)
		if spec.Name != nil {
			imports[spec.Name.Name] = target
		} else {
			imports[path.Base(target)] = target
		}
	}
	entry := func(name string) *declaration {
		if s.packages[pkg][name] == nil {
			s.packages[pkg][name] = &declaration{pkg: pkg}
		}
		return s.packages[pkg][name]
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			return false
		case *ast.TypeSpec:
			d := entry(node.Name.Name)
			d.spec, d.imports = node, imports
		case *ast.ValueSpec:
			if name, named := node.Type.(*ast.Ident); named && len(node.Values) == 1 {
				if literal, ok := node.Values[0].(*ast.BasicLit); ok && unquote(literal) != "" {
					d := entry(name.Name)
					d.values = append(d.values, unquote(literal))
				}
			}
		}
		return true
	})
}

// unquote returns the text of a string literal, and "" for any other literal.
func unquote(literal *ast.BasicLit) string {
	text, _ := strconv.Unquote(literal.Value)
	return text
}
