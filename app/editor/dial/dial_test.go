package dial

import (
	"testing"

	"orrery/nodes"
)

func TestFormat(t *testing.T) {
	for x, want := range map[float64]string{0: "0", 0.123456: "0.123", 5772.4: "5772", -2.5: "-2.5", 1e-7: "1e-07", 1.2345e21: "1.23e+21"} {
		if got := Format(x, 3); got != want {
			t.Errorf("Format(%g) = %q, want %q", x, got, want)
		}
	}
}

func TestTurn(t *testing.T) {
	unit := &nodes.Port{Type: nodes.Float, Max: 1}
	for _, c := range []struct {
		port                 *nodes.Port
		start, lengths, want float64
	}{
		{unit, 0.5, 0.123456, 0.623},
		{unit, 0.5, 9, 1},
		{unit, 5, -0.5, 2.5},
		{&nodes.Port{Type: nodes.Float, Min: 1, Max: 10000, Log: true}, 10, 0.5, 1000},
		{&nodes.Port{Type: nodes.Float}, -900, 0.5, -450},
		{&nodes.Port{Type: nodes.Int, Max: 1e6}, 7, 0.05, 10},
	} {
		if got := Turn(c.port, c.start, c.lengths); got != c.want {
			t.Errorf("%g lengths from %g gave %g, want %g", c.lengths, c.start, got, c.want)
		}
	}
}
