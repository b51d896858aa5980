package order

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestKeysInsertedAnywhereKeepTheirOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	keys := []string{"", ""} // The open ends.
	for range 3000 {
		gap := random.IntN(len(keys) - 1)
		fresh, ok := Between(keys[gap], keys[gap+1], 1+random.IntN(3))
		if !ok {
			t.Fatalf("no room between %q and %q", keys[gap], keys[gap+1])
		}
		keys = slices.Insert(keys, gap+1, fresh...)
	}
	keys = keys[1 : len(keys)-1]
	for i, key := range keys {
		if strings.HasSuffix(key, "0") || i > 0 && keys[i-1] >= key {
			t.Fatalf("key %d is %q, after %q", i, key, keys[max(i-1, 0)])
		}
	}
}

func TestKeysAtTheEndsStayShort(t *testing.T) {
	first, last := Spread(1), Spread(1)
	for range 200_000 {
		first, _ = Between("", first[0], 1)
		last, _ = Between(last[0], "", 1)
	}
	if len(first[0]) > width || len(last[0]) > width {
		t.Errorf("got %q and %q", first, last)
	}
}

func TestATieOrACrowdedGapAsksForNewKeys(t *testing.T) {
	if _, ok := Between("V", "V", 1); ok {
		t.Error("found room between equal keys")
	}
	high, ok := []string{"W"}, true
	for tries := 0; ok; tries++ {
		if high, ok = Between("V", high[0], 1); tries > 6*longest {
			t.Fatalf("the key grew to %q", high)
		}
	}
}

func TestALongRunFitsIntoOneGap(t *testing.T) {
	ends := Spread(2)
	low := ends[0]
	for i := range 20_000 {
		keys, ok := Between(low, ends[1], 1)
		if !ok || keys[0] <= low || keys[0] >= ends[1] {
			t.Fatalf("key %d, after %q: %q", i, low, keys)
		}
		low = keys[0]
	}
}
