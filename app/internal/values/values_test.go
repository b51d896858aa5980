package values

import "testing"

func TestEstimate(t *testing.T) {
	for text, want := range map[string]int{"": 0, "90": 90, "3d": 1440, "1.5H": 90, "1d 2h 5m": 605, "2 天 3 小时": 1140, "４ｈ": 240, "1h30": 90} {
		if got, err := Estimate(text); got != want || err != nil {
			t.Errorf("%q: got %d, %v; want %d", text, got, err, want)
		}
	}
	for _, text := range []string{"-1h", "soon", "2y", "1 2h", "1,5h", "99999999999999999999d"} {
		if got, err := Estimate(text); err == nil {
			t.Errorf("%q was read as %d", text, got)
		}
	}
}

func TestDay(t *testing.T) {
	for _, text := range []string{"2028-02-29", " 2028-2-29", "2028/2/29", "2028年2月29日", "２０２８－０２－２９"} {
		if got, err := Day(text); got != "2028-02-29" || err != nil {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
	for _, text := range []string{"2027-02-29", "2027-13-01", "01/02/2027", "27-1-2", "0001-01-01", "2027-03-01T10:00:00Z"} {
		if got, err := Day(text); err == nil {
			t.Errorf("%q was read as %s", text, got)
		}
	}
}
