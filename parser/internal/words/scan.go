package words

import (
	"sync"
	"unicode/utf8"
)

// Reading is what the words of a text say, each taken as the longest entry that starts there.
type Reading struct {
	First Class // of the first word
	Last  Class // of the last, not counting one such as "list" or "说明". It is 0 for a text that is too long for a name
	Heads Class // of the last word of each part that "and" joins
	Any   Class
	// Length counts words, and two characters as one in a script with no spaces.
	Length     int
	IsOneEntry bool // all of it is one word or entry
	IsJoined   bool // it has an "and"
	IsUnspaced bool // it ends in a script with no spaces
}

// Scan reads the start of a plain text.
func Scan(text string) (r Reading) {
	var buffer [2 * longestName]byte
	end := min(len(text), longestName)
	for end < len(text) && !utf8.RuneStart(text[end]) {
		end--
	}
	name, halves := appendSimplified(buffer[:0], text[:end]), 0
	for start := 0; start < len(name); {
		class, next := longestEntry(name, start)
		switch {
		case start == 0:
			r.First, r.Last, r.IsOneEntry = class, class, next == len(name) && end == len(text)
		case class.Has(joiner):
			r.Heads, r.Last, r.IsJoined = r.Heads|r.Last, 0, true
		case class.Has(trailer) && !class.Has(Context):
			r.Last |= class
		default:
			r.Last = class
		}
		if r.Any, r.IsUnspaced = r.Any|class, isUnspaced(name[start]); r.IsUnspaced {
			halves += (next - start) / hanSize
		} else {
			halves += 2
		}
		start = afterSpace(name, next)
	}
	if r.Length = (halves + 1) / 2; end < len(text) {
		r.Last, r.Length = 0, r.Length*len(text)/end
	}
	r.Heads |= r.Last
	return r
}

// longestEntry returns the lists of the longest entry that starts at a word, and where that ends.
func longestEntry(name []byte, start int) (longest Class, end int) {
	end = wordEnd(name, start)
	if !firstWords().mayHave(name[start:end]) {
		return 0, end
	}
	for at := end; ; at = wordEnd(name, afterSpace(name, at)) {
		class := known()[string(name[start:at])]
		if class&^continues != 0 {
			longest, end = class&^continues, at
		}
		if !class.Has(continues) || at == len(name) {
			return longest, end
		}
	}
}

// filter is a set of words that may give a false yes. It spares most words the cost of a look-up.
type filter [1 << 10]uint64

func filterBit(word []byte) (index uint32, bit uint64) {
	n := len(word)
	hash := (uint32(word[0]) | uint32(word[n/2])<<8 | uint32(word[n-1])<<16 | uint32(n)<<24) * 0x9E3779B1 >> 16
	return hash >> 6, 1 << (hash & 63)
}

func (f *filter) mayHave(word []byte) bool {
	index, bit := filterBit(word)
	return f[index]&bit != 0
}

var firstWords = sync.OnceValue(func() *filter {
	f := new(filter)
	for entry := range known() {
		name := []byte(entry)
		index, bit := filterBit(name[:wordEnd(name, 0)])
		f[index] |= bit
	}
	return f
})

// isUnspaced is true of the first byte of a Chinese, Japanese or Korean character, each of which counts as a word.
func isUnspaced(c byte) bool { return 0xE3 <= c && c <= 0xED }

func wordEnd(name []byte, start int) int {
	if isUnspaced(name[start]) {
		return start + hanSize
	}
	for start < len(name) && name[start] != ' ' && !isUnspaced(name[start]) {
		start++
	}
	return start
}

func afterSpace(name []byte, at int) int {
	if at < len(name) && name[at] == ' ' {
		return at + 1
	}
	return at
}
