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

// writers reads this package's source for the exported methods of the Service and the Session that lead to a write.
func writers() (names []string) {
	const write = "a write"
	uses, methods := map[string][]string{}, []string{}
	for _, path := range must(filepath.Glob("*.go")) {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		for _, declaration := range must(parser.ParseFile(token.NewFileSet(), path, nil, 0)).Decls {
			function, ok := declaration.(*ast.FuncDecl)
			if !ok || function.Recv != nil && !isOnServiceOrSession(function) {
				continue
			}
			name := function.Name.Name
			if uses[name] = append(uses[name], namesUsedBy(function, write)...); function.Recv != nil && function.Name.IsExported() {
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

func isOnServiceOrSession(function *ast.FuncDecl) bool {
	pointer, ok := function.Recv.List[0].Type.(*ast.StarExpr)
	return ok && slices.Contains([]string{"Service", "Session"}, lastName(pointer.X))
}

// namesUsedBy lists the functions that one calls, and the methods that it uses of a Service or a Session.
func namesUsedBy(function *ast.FuncDecl, write string) (names []string) {
	holders := []string{"s", "service", "session", "Service"}
	if function.Recv != nil && len(function.Recv.List[0].Names) > 0 {
		holders = append(holders, function.Recv.List[0].Names[0].Name)
	}
	ast.Inspect(function.Body, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.CallExpr:
			switch callee := node.Fun.(type) {
			case *ast.Ident:
				names = append(names, callee.Name)
			case *ast.SelectorExpr:
				if _, isField := callee.X.(*ast.SelectorExpr); isField && lastName(callee.X) == "store" && !slices.Contains(leaveDataAlone, callee.Sel.Name) {
					names = append(names, write)
				}
			}
		case *ast.SelectorExpr:
			if slices.Contains(holders, lastName(node.X)) {
				names = append(names, node.Sel.Name)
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
