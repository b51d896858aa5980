package compat

import (
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

var publicPackages = []string{
	"slipway/app", "slipway/app/cli", "slipway/app/desktop", "slipway/app/mcp", "slipway/app/web",
	"slipway/frontend", "slipway/parser", "slipway/store",
}

// names lists exported Go names with their types, and the JSON key of each field.
type names struct {
	surface
	// public has the name by which a program knows a type, wherever that is declared.
	public map[string]string
	seen   map[types.Type]bool
}

func addGoNames(t *testing.T, offered surface) {
	n := names{offered, map[string]string{}, map[types.Type]bool{}}
	var objects []types.Object
	for _, pkg := range load(t) {
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				objects = append(objects, object)
			}
		}
	}
	for _, object := range objects {
		if _, isType := object.(*types.TypeName); isType {
			n.public[object.Type().String()] = object.Pkg().Name() + "." + object.Name()
			n.public[types.Unalias(object.Type()).String()] = object.Pkg().Name() + "." + object.Name()
		}
	}
	for _, object := range objects {
		name := object.Pkg().Name() + "." + object.Name()
		switch object := object.(type) {
		case *types.Const:
			n.add("go", name, "=", object.Val().String())
		default:
			n.add("go", name, n.describe(object.Type()))
		}
	}
}

// load reads the packages from the compiler's cache, which is far quicker than checking their source.
func load(t *testing.T) (packages []*types.Package) {
	listed, err := exec.Command("go", append([]string{"list", "-export", "-deps", "-f", "{{.ImportPath}}={{.Export}}"}, publicPackages...)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for line := range strings.Lines(string(listed)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), "=")
		files[path] = file
	}
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(files[path]) })
	for _, path := range publicPackages {
		pkg, err := compiled.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		packages = append(packages, pkg)
	}
	return packages
}

var qualifiedName = regexp.MustCompile(`slipway/[\w/]+\.\w+`)

// describe writes a type without the names of parameters, and adds the members of each of Slipway's types in it.
func (n names) describe(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Signature:
		return "func" + n.describe(t.Params()) + n.describe(t.Results())
	case *types.Tuple:
		var parts []string
		for v := range t.Variables() {
			parts = append(parts, n.describe(v.Type()))
		}
		return "(" + strings.Join(parts, ", ") + ")"
	case interface{ Elem() types.Type }:
		n.describe(t.Elem())
	case *types.Named:
		if qualifiedName.MatchString(t.String()) && !n.seen[t] {
			n.seen[t] = true
			n.addMembers(t)
		}
	}
	return qualifiedName.ReplaceAllStringFunc(t.String(), func(name string) string {
		if public, is := n.public[name]; is {
			return public
		}
		return name[strings.LastIndex(name, ".")+1:]
	})
}

func (n names) addMembers(t *types.Named) {
	owner := n.describe(t)
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if method.Obj().Exported() {
			n.add("go", owner+"."+method.Obj().Name(), n.describe(method.Type()))
		}
	}
	if fields, isStruct := t.Underlying().(*types.Struct); isStruct {
		for i := range fields.NumFields() {
			if field := fields.Field(i); field.Exported() {
				key, _, _ := strings.Cut(reflect.StructTag(fields.Tag(i)).Get("json"), ",")
				n.add("go", owner+"."+field.Name(), n.describe(field.Type()), key)
			}
		}
	}
}
