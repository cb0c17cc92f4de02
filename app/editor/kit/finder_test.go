package kit

import "testing"

func TestRank(t *testing.T) {
	items := []Item{
		{Title: "Sun Temperature", Search: []string{"blackbody"}},
		{Title: "Additive Glow"},
		{Title: "Add", Search: []string{"plus"}},
		{Title: "Blackbody LUT", Help: "From Planck's law."},
		{Title: "Curl Noise"},
		{Title: "Шум"},
	}
	for query, want := range map[string]string{
		"add": "Add", "PLUS": "Add", "blackbody": "Blackbody LUT", "black body": "Blackbody LUT",
		"planck": "Blackbody LUT", "crlnse": "Curl Noise", "шум": "Шум",
	} {
		if found := Rank(items, query); len(found) == 0 || found[0].Title != want {
			t.Errorf("%q found %v, not %s first", query, found, want)
		}
	}
	if found := Rank(items, "zebra"); len(found) > 0 {
		t.Errorf("zebra found %v", found)
	}
}
