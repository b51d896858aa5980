package parser

import "testing"

func TestConflictMarkersAreRefusedUnlessTheyAreAnExample(t *testing.T) {
	const markers = "<<<<<<< HEAD\nmake a\n=======\nmake b\n>>>>>>> origin/main\n"
	for text, refused := range map[string]bool{
		"- Build\n" + markers:                     true,
		"- Build\n  ```\n" + markers + "  ```\n":  true,
		"Git shows:\n```\n" + markers + "```\n":   false,
		"- Merge\n  ```\n  <<<<<<< HEAD\n  ```\n": false,
	} {
		if err := RefuseConflict(text); (err != nil) != refused {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
