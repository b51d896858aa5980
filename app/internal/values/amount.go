package values

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"slipway/internal/fault"
	"slipway/internal/lazy"
	"slipway/internal/say"
)

// Up to this, every whole number is exact.
const largestAmount = 1e15

// Commas are taken only where they can't be decimal points: 1,200,000 and 1,200.50, but not 1,200.
var amountPattern = lazy.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+|\d{1,3}(,\d{3}){2,}|\d{1,3}(,\d{3})+\.\d+)(e[+-]?\d+)?$`)

// Amount reads the value of a number field.
func Amount(text string) (float64, error) {
	plain := strings.Replace(Plain(text), "−", "-", 1)
	if !amountPattern.MatchString(plain) {
		return 0, fault.Invalid.New("%s is not a number. Write it as 8, 2.5 or -1200.", "%s不是有效的数字。请写成 8、2.5 或 -1200。", say.Quote(text))
	}
	amount, _ := strconv.ParseFloat(strings.ReplaceAll(plain, ",", ""), 64) // Too large gives Inf, which the limit refuses.
	if math.Abs(amount) >= largestAmount {
		return 0, fault.Limit.New("A number can have at most 15 digits before the point.", "数字的整数部分最多 15 位。")
	}
	if amount == 0 {
		return 0, nil // Not -0.
	}
	return amount, nil
}

// FormatAmount writes a number as Amount reads it.
func FormatAmount(amount float64) string { return strconv.FormatFloat(amount, 'f', -1, 64) }

// Sum adds amounts as the decimals that they were typed as. In binary, 100.1 - 100 is not 0.1.
func Sum(amounts []float64) float64 {
	counts := map[float64]int64{} // Few are different, and exact arithmetic is slow.
	for _, amount := range amounts {
		counts[amount]++
	}
	var total, term big.Rat
	for amount, count := range counts {
		if _, finite := term.SetString(FormatAmount(amount)); finite {
			total.Add(&total, term.Mul(&term, big.NewRat(count, 1)))
		}
	}
	sum, _ := total.Float64()
	return sum
}
