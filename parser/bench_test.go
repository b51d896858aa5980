package parser

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/text"

	"slipway/internal/fault"
)

const megabyte = 1 << 20

// chapter mixes prose, lists, checkboxes, code and a table, in both languages, as specifications do.
const chapter = `## @. Order history, part @

Customers come back to see **what they bought** and when it will arrive. The page lists the latest
orders first, and loads older ones as the reader scrolls. See the [design](https://example.com/@).

### @.1 Functional requirements

- **FR-@1**: The list shows the date, the total and the state of each order
- **Filters**: by state, by year, and by words in a product's name
  - Keep the chosen filters in the address, so that a reload restores them
- Opening an order calls ` + "`GET /orders/{id}`" + ` and shows its parcels (P1)

### @.2 退款与售后

用户可以在订单详情页申请退款，系统根据订单状态自动判断是否需要人工审核，并在处理完成后发送通知。

1. 未发货的订单直接退款，原路返回
2. 已发货的订单需要填写退货单号，仓库确认后退款

| ID | Requirement | Priority | Notes |
|---|---|---|---|
| R@ | Export a year of orders as CSV | P2 | Needed for tax returns |

### Notes

- [x] Agree on the states with the warehouse team
- Orders older than seven years are archived, and can be asked for by email

` + "```json\n{\"id\": @, \"state\": \"shipped\", \"parcels\": []}\n```\n\n"

func ordinary(size int) string {
	var out strings.Builder
	for n := 1; out.Len() < size; n++ {
		if n%50 == 1 {
			fmt.Fprintf(&out, "# Volume %d\n\n", n/50)
		}
		out.WriteString(strings.ReplaceAll(chapter, "@", strconv.Itoa((n-1)%50+1)))
	}
	return out.String()
}

func readAndPlan(b *testing.B, document string) {
	b.SetBytes(int64(len(document)))
	b.ReportAllocs()
	for b.Loop() {
		outline, err := Read(document)
		if err == nil {
			_, err = outline.Plan(Options{Depth: 4})
		}
		if err != nil && !fault.Limit.Has(err) {
			b.Fatal(err)
		}
	}
}

// BenchmarkOrdinary sets Read and Plan beside goldmark's own parse, and beside a tenth of the text.
func BenchmarkOrdinary(b *testing.B) {
	b.Run("goldmark-1MB", func(b *testing.B) {
		source, markdown := []byte(ordinary(megabyte)), goldmark.DefaultParser()
		b.SetBytes(int64(len(source)))
		b.ReportAllocs()
		for b.Loop() {
			markdown.Parse(text.NewReader(source))
		}
	})
	b.Run("100KB", func(b *testing.B) { readAndPlan(b, ordinary(megabyte/10)) })
	b.Run("1MB", func(b *testing.B) { readAndPlan(b, ordinary(megabyte)) })
	b.Run("500KB", func(b *testing.B) { readAndPlan(b, ordinary(megabyte/2)) })
	b.Run("5MB", func(b *testing.B) { readAndPlan(b, ordinary(5*megabyte)) })
}

var benchFiles = flag.String("documents", "", "a pattern of real documents, which BenchmarkRatio reads one by one")

func benchDocuments(b *testing.B) (documents []string) {
	if *benchFiles == "" {
		return []string{ordinary(megabyte)}
	}
	names, _ := filepath.Glob(*benchFiles)
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			b.Fatal(err)
		}
		documents = append(documents, string(text))
	}
	if len(documents) == 0 {
		b.Fatalf("no file matches %s", *benchFiles)
	}
	return documents
}

// BenchmarkRatio reports Read and Plan as a multiple of goldmark's own parse. The two take turns,
// so that a busy machine slows both alike.
func BenchmarkRatio(b *testing.B) {
	documents, markdown := benchDocuments(b), goldmark.DefaultParser()
	sources := map[string][]byte{}
	for _, document := range documents {
		sources[document] = []byte(document)
	}
	timed := func(run func(document string)) float64 {
		runtime.GC()
		start := time.Now()
		for range 5 {
			for _, document := range documents {
				run(document)
			}
		}
		return time.Since(start).Seconds()
	}
	var ratios []float64
	for b.Loop() {
		own := timed(func(document string) { mustPlan(b, document, Options{Depth: 4}) })
		ratios = append(ratios, own/timed(func(document string) { markdown.Parse(text.NewReader(sources[document])) }))
	}
	slices.Sort(ratios)
	b.ReportMetric(ratios[len(ratios)/2], "x-goldmark")
	b.ReportMetric(0, "ns/op")
}

// awkward builds documents that would take a careless parser quadratic time or space.
func awkward(size int) map[string]string {
	fill := func(unit string) string { return strings.Repeat(unit, size/len(unit)) }
	half := func(unit string) string { return strings.Repeat(unit, size/2/len(unit)) }
	numbered := func(format string) string {
		var out strings.Builder
		for n := 1; out.Len() < size/2; n++ {
			fmt.Fprintf(&out, format, n)
		}
		return out.String()
	}
	return map[string]string{
		"nested-bullets":    fill("- ") + "a",
		"nested-quotes":     fill(">"),
		"open-links":        fill("[a]("),
		"open-links-title":  "- " + fill("[a]("),
		"open-links-titles": fill("- " + strings.Repeat("[a](", 63) + "\n"),
		"brackets-title":    "# " + fill("["),
		"sparse-markup":     "- " + fill("[a](b"+strings.Repeat("c", 2000)),
		"emphasis-title":    "- " + fill("*a _b "),
		"bold-title":        "- " + fill("**a~~b"),
		"backticks-title":   "- " + fill("``a`"),
		"tags-title":        "- a" + fill(" #b (P1) due: 1/2 depends on "),
		"deep-then-blank":   strings.Repeat("- ", 60) + "a" + fill("\n"),
		"deep-lines":        fill(strings.Repeat("- ", 60) + "a\n"),
		"wrapped-title":     "- a\n" + fill("  b\n"),
		"one-paragraph":     fill("a\n"),
		"empty-items":       fill("-\n"),
		"same-items":        fill("- same item\n"),
		"restarts":          fill("2. a\n1. b\n"),
		"dotted":            fill("1.") + "1 a",
		"doubtful-numbers":  fill("1.5 a\n"),
		"bold-lines":        fill("**a**\n"),
		"phases":            fill("Phase 1\n"),
		"rules":             fill("---\n"),
		"comments":          fill("<!--\n"),
		"wide-table":        half("|task") + "\n|-|\n" + half("|a|b|c|d|\n"),
		"tab-table":         "Task\tNotes\n" + fill("a\nb\nc\nd\te\n"),
		"long-parent":       "## " + half("word ") + "\n" + numbered("- a%d\n  - b\n"),
		"long-merged":       "- a\n\n  " + half("word ") + "\n" + numbered("- a\n\n  note %d\n"),
		"dependencies":      "## a\n" + fill("It depends on [a]( depends on T1 and 依赖 1.2\n"),
		"dependency-line":   "## a\n" + fill("x1 depends on *a "),
		"wide-ids":          "- " + fill("Ｆ"),
		"nested-rows":       "|ID|Task|\n|-|-|\n|1|a|\n" + numbered("|1.%d|b|\n"),
		"unsure-sections":   fill("## Users\n"),
		"repeated-labels":   numbered("## a%d\n- b: c\n"),
		"mentions":          "## a\n" + numbered("- a%d\n") + "## Roadmap\n" + numbered("- a%d\n"),
		"feature-lines":     "## Features\n" + fill("**a**: b\n"),
		"font-tags":         "</font>" + fill("<font a"),
		"properties":        "## a\n" + fill("Depends on: T1-T50\n"),
	}
}

func BenchmarkAwkward(b *testing.B) {
	for name, document := range awkward(megabyte) {
		b.Run(name, func(b *testing.B) { readAndPlan(b, document) })
	}
}

func BenchmarkMatch(b *testing.B) {
	plan := mustPlan(b, ordinary(megabyte), Options{})
	board := imported(plan)
	for b.Loop() {
		plan.Match(board, nil)
	}
	b.ReportMetric(float64(len(board)), "tasks")
}
