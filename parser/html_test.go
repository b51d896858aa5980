package parser

import (
	"strings"
	"testing"
)

func TestHTMLRunsNothingFetchesNothingAndLosesNoText(t *testing.T) {
	for markdown, want := range map[string]string{
		"**Pay** by <b>card</b>":              "<p><strong>Pay</strong> by &lt;b&gt;card&lt;/b&gt;</p>",
		"<script>go()</script>":               "<p>&lt;script&gt;go()&lt;/script&gt;</p>",
		"![The map](https://a.example/m.png)": "<p>The map</p>",
		"[Go](javascript:go())":               `<p><a href="">Go</a></p>`,
		"<javascript:go()>":                   `<p><a href="">javascript:go()</a></p>`,
		"| a |\n|--:|\n| ~~b~~ |":             `<table><thead><tr><th align="right">a</th></tr></thead><tbody><tr><td align="right"><del>b</del></td></tr></tbody></table>`,
		strings.Repeat("[<", 6000):            "<pre>" + strings.Repeat("[&lt;", 6000) + "</pre>",
	} {
		if got := strings.ReplaceAll(HTML(markdown), "\n", ""); got != want {
			t.Errorf("%.40q became %.200q", markdown, got)
		}
	}
}
