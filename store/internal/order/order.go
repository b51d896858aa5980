// Package order makes keys that sort as text, so that moving one row rewrites only that row.
//
// A key is the digits of a base-62 fraction. None ends in zero, so there is room between any two.
package order

import "strings"

const (
	digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	base   = len(digits)

	// Keys at either end step through whole numbers of this width, and so stay short.
	width = 5
	span  = base * base * base * base * base
	step  = 8

	longest = 24

	// Halving one gap again and again would soon use it up. From a crowded key, the next is counted on in the last of these digits.
	crowded, counted = 8, 12
)

// Between returns count rising keys that sort after low and before high; "" is the open end on
// either side. It reports false if the two tie or a key would be too long. Then give the whole
// group new keys with Spread.
func Between(low, high string, count int) ([]string, bool) {
	switch {
	case low == "" && high == "":
		return Spread(count), true
	case high == "" && decode(low)+count*step < span:
		return run(decode(low)+step, count), true
	case low == "" && decode(high) > count*step:
		return run(decode(high)-count*step, count), true
	case high != "" && low >= high:
		return nil, false
	}
	if count == 1 && len(low) >= crowded && len(low) <= counted {
		if next := successor(low); next > low && next < high {
			return []string{next}, true
		}
	}
	keys := make([]string, count)
	return keys, bisect(keys, low, high)
}

// Spread returns count short, rising keys.
func Spread(count int) []string { return run(span/2, count) }

func run(first, count int) []string {
	keys := make([]string, count)
	for i := range keys {
		keys[i] = encode(first + i*step)
	}
	return keys
}

func bisect(keys []string, low, high string) bool {
	if len(keys) == 0 {
		return true
	}
	middle := len(keys) / 2
	key := midpoint(low, high)
	keys[middle] = key
	return len(key) <= longest && bisect(keys[:middle], low, key) && bisect(keys[middle+1:], key, high)
}

func midpoint(low, high string) string {
	var key []byte
	bounded := high != ""
	for i := 0; len(key) <= longest; i++ {
		from, to := digitAt(low, i), base
		if bounded {
			to = digitAt(high, i)
		}
		if to-from > 1 {
			return string(append(key, digits[(from+to)/2]))
		}
		key = append(key, digits[from])
		bounded = bounded && from == to
	}
	return string(key)
}

func successor(key string) string {
	stem := strings.TrimRight(key+strings.Repeat("0", counted-len(key)), "z")
	if stem == "" {
		return ""
	}
	last := len(stem) - 1
	return stem[:last] + string(digits[digitAt(stem, last)+1])
}

func digitAt(key string, i int) int {
	if i >= len(key) {
		return 0
	}
	return max(0, strings.IndexByte(digits, key[i]))
}

func decode(key string) int {
	n := 0
	for i := range width {
		n = n*base + digitAt(key, i)
	}
	return n
}

func encode(n int) string {
	var key [width]byte
	for i := width - 1; i >= 0; i-- {
		key[i] = digits[n%base]
		n /= base
	}
	return strings.TrimRight(string(key[:]), "0")
}
