package app

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// leaveDataAlone are the methods of the Store that read the data, copy it or say where it is. Any other counts as a write.
var leaveDataAlone = strings.Fields(`Read Check Watch Announce WayBack Path Holds Close Reopen MoveTo SwitchTo
	Backups BackUp BackUpDay BackUpTo BackupFolder SetBackupFolder`)

// leadToTheFile are the variables and packages through which a call can begin a transaction.
var leadToTheFile = strings.Fields("s service Service db uploads files tasks planning reminders documents views exchange")

// writers reads the source for the exported methods of the Service and the Session that lead to a write.
func writers() (names []string) {
	const write = "a write"
	uses, methods := map[string][]string{}, []string{}
	for _, path := range append(must(filepath.Glob("*.go")), must(filepath.Glob("internal/*/*.go"))...) {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		for _, declaration := range must(parser.ParseFile(token.NewFileSet(), path, nil, 0)).Decls {
			function, ok := declaration.(*ast.FuncDecl)
			if !ok || !pointsTo(function.Recv, "Service", "Session", "DB") && !pointsTo(function.Type.Params, "Service", "DB") {
				continue
			}
			name := function.Name.Name
			if uses[name] = append(uses[name], namesCalledBy(function, write)...); pointsTo(function.Recv, "Service", "Session") && function.Name.IsExported() {
				methods = append(methods, name)
			}
		}
	}
	var writes func(name string, seen map[string]bool) bool
	writes = func(name string, seen map[string]bool) bool {
		if seen[name] {
			return false
		}
		seen[name] = true
		return name == write || slices.ContainsFunc(uses[name], func(used string) bool { return writes(used, seen) })
	}
	return slices.DeleteFunc(methods, func(name string) bool { return !writes(name, map[string]bool{}) })
}

func pointsTo(fields *ast.FieldList, types ...string) bool {
	return fields != nil && slices.ContainsFunc(fields.List, func(field *ast.Field) bool {
		pointer, ok := field.Type.(*ast.StarExpr)
		return ok && slices.Contains(types, lastName(pointer.X))
	})
}

func namesCalledBy(function *ast.FuncDecl, write string) (names []string) {
	ast.Inspect(function.Body, func(node ast.Node) bool {
		if call, ok := node.(*ast.CallExpr); ok {
			if method, ok := call.Fun.(*ast.SelectorExpr); !ok || slices.Contains(leadToTheFile, lastName(method.X)) {
				names = append(names, lastName(call.Fun))
			} else if lastName(method.X) == "Store" && !slices.Contains(leaveDataAlone, method.Sel.Name) {
				names = append(names, write)
			}
		}
		return true
	})
	return names
}

func lastName(expression ast.Expr) string {
	switch expression := expression.(type) {
	case *ast.Ident:
		return expression.Name
	case *ast.SelectorExpr:
		return expression.Sel.Name
	}
	return ""
}

func TestThePropertyTestsCallEveryWriter(t *testing.T) {
	t.Parallel()
	var called []string
	for _, action := range slices.Concat(undoableActions, otherWriters) {
		called = append(called, action.method)
	}
	found := writers()
	for _, name := range found {
		if !slices.Contains(called, name) {
			t.Errorf("%s writes, and is in neither undoableActions nor otherWriters", name)
		}
	}
	for _, name := range called {
		if !slices.Contains(found, name) {
			t.Errorf("%s was not found to write, so the search may miss other writers too", name)
		}
	}
}
