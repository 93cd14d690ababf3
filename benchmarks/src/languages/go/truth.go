// Prints what go list and go/types say of the module in a folder, tests included, as JSON.
package main

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

type listed struct {
	ImportPath, Dir string
	GoFiles         []string
	ImportMap       map[string]string
	Module          *struct{ Main bool }
}

type place struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

type call struct {
	place
	Name   string `json:"name"`
	Target any    `json:"target"`
}

type importer func(path string) (*types.Package, error)

func (find importer) Import(path string) (*types.Package, error) { return find(path) }

var (
	positions = token.NewFileSet()
	checked   = map[string]*types.Package{"unsafe": types.Unsafe}
	// The module's files, from absolute to relative paths.
	own = map[string]string{}
	// The files of its packages, by import path.
	members = map[string][]string{}
	// A package is checked again with its tests, so these are sets.
	edges = map[[2]string]bool{}
	calls = map[call]bool{}
)

func main() {
	root := must(filepath.EvalSymlinks(os.Args[1]))
	list := exec.Command("go", "list", "-json", "-deps", "-test", "./...")
	list.Dir, list.Stderr = root, os.Stderr
	list.Env = append(os.Environ(), "GOOS=linux", "GOARCH=amd64", "CGO_ENABLED=0", "GOWORK=off", "GOFLAGS=-mod=mod", "PWD="+root)
	// Each package comes after those that it imports.
	for packages := json.NewDecoder(bytes.NewReader(must(list.Output()))); packages.More(); {
		var one listed
		if err := packages.Decode(&one); err != nil {
			log.Fatal(err)
		}
		if one.ImportPath != "unsafe" && !strings.HasSuffix(one.ImportPath, ".test") {
			check(one, root)
		}
	}
	must(os.Stdout.Write(must(json.Marshal(map[string]any{
		"files": slices.Sorted(maps.Values(own)),
		"edges": slices.Collect(maps.Keys(edges)),
		"calls": slices.Collect(maps.Keys(calls)),
	}))))
}

func check(one listed, root string) {
	isOwn := one.Module != nil && one.Module.Main
	var files []*ast.File
	for _, name := range one.GoFiles {
		file := filepath.Join(one.Dir, name)
		files = append(files, must(parser.ParseFile(positions, file, nil, parser.SkipObjectResolution)))
		if isOwn {
			own[file] = filepath.ToSlash(must(filepath.Rel(root, file)))
			members[one.ImportPath] = append(members[one.ImportPath], own[file])
		}
	}
	config := types.Config{IgnoreFuncBodies: !isOwn, Sizes: types.SizesFor("gc", "amd64")}
	config.Importer = importer(func(path string) (*types.Package, error) {
		if mapped, ok := one.ImportMap[path]; ok {
			path = mapped
		}
		return checked[path], nil
	})
	info := &types.Info{Uses: map[*ast.Ident]types.Object{}}
	path, _, _ := strings.Cut(one.ImportPath, " ")
	checked[one.ImportPath] = must(config.Check(path, positions, files, info))
	if isOwn {
		record(files, info)
	}
}

// An edge leads to the file of each name that is used, and to all of a package that is imported for its effects.
func record(files []*ast.File, info *types.Info) {
	for name, object := range info.Uses {
		if to := placeOf(object.Pos()); to.File != "" {
			edges[[2]string{placeOf(name.Pos()).File, to.File}] = true
		}
	}
	for _, file := range files {
		for _, spec := range file.Imports {
			if spec.Name != nil && spec.Name.Name == "_" {
				for _, to := range members[strings.Trim(spec.Path.Value, "\"`")] {
					edges[[2]string{placeOf(spec.Pos()).File, to}] = true
				}
			}
		}
		ast.Inspect(file, func(node ast.Node) bool {
			if site, ok := node.(*ast.CallExpr); ok {
				recordCall(site.Fun, false, info)
			}
			return true
		})
	}
}

// A call of a local has no target in the project, and a conversion is no call.
func recordCall(callee ast.Expr, isIndexed bool, info *types.Info) {
	switch callee := ast.Unparen(callee).(type) {
	case *ast.IndexExpr:
		recordCall(callee.X, true, info)
	case *ast.IndexListExpr:
		recordCall(callee.X, true, info)
	case *ast.SelectorExpr:
		recordCall(callee.Sel, isIndexed, info)
	case *ast.Ident:
		object := info.Uses[callee]
		variable, isVariable := object.(*types.Var)
		if _, isType := object.(*types.TypeName); isType || isVariable && isIndexed {
			return
		}
		var target any = "external"
		isLocal := isVariable && !variable.IsField() && variable.Parent() != variable.Pkg().Scope()
		if to := placeOf(object.Pos()); to.File != "" && !isLocal {
			target = to
		}
		calls[call{placeOf(callee.Pos()), callee.Name, target}] = true
	}
}

func placeOf(at token.Pos) place {
	position := positions.PositionFor(at, false)
	return place{own[position.Filename], position.Line}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
