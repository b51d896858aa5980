// Package lazy puts off work that most commands never need, so that they start sooner.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp is compiled when it is first used. Its methods are those of regexp.Regexp.
type Regexp func() *regexp.Regexp

// MustCompile is for a variable of a package. A bad pattern panics on its first use.
func MustCompile(pattern string) Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// MatchString reports whether there is a match.
func (r Regexp) MatchString(s string) bool { return r().MatchString(s) }

// FindString returns the first match.
func (r Regexp) FindString(s string) string { return r().FindString(s) }

// FindStringSubmatch returns the first match and its groups.
func (r Regexp) FindStringSubmatch(s string) []string { return r().FindStringSubmatch(s) }

// FindAllStringIndex returns the places of up to n matches.
func (r Regexp) FindAllStringIndex(s string, n int) [][]int { return r().FindAllStringIndex(s, n) }

// FindAllStringSubmatch returns up to n matches and their groups.
func (r Regexp) FindAllStringSubmatch(s string, n int) [][]string {
	return r().FindAllStringSubmatch(s, n)
}

// FindAllStringSubmatchIndex returns the places of up to n matches and of their groups.
func (r Regexp) FindAllStringSubmatchIndex(s string, n int) [][]int {
	return r().FindAllStringSubmatchIndex(s, n)
}

// ReplaceAllString replaces each match with a template.
func (r Regexp) ReplaceAllString(s, template string) string { return r().ReplaceAllString(s, template) }

// ReplaceAllStringFunc replaces each match with what a function makes of it.
func (r Regexp) ReplaceAllStringFunc(s string, replace func(string) string) string {
	return r().ReplaceAllStringFunc(s, replace)
}

// Split returns up to n of the parts between matches.
func (r Regexp) Split(s string, n int) []string { return r().Split(s, n) }

// FindStringIndex returns the place of the first match.
func (r Regexp) FindStringIndex(s string) []int { return r().FindStringIndex(s) }

// FindStringSubmatchIndex returns the places of the first match and of its groups.
func (r Regexp) FindStringSubmatchIndex(s string) []int { return r().FindStringSubmatchIndex(s) }

// FindAllString returns up to n matches.
func (r Regexp) FindAllString(s string, n int) []string { return r().FindAllString(s, n) }
