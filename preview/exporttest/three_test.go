package exporttest

import (
	"fmt"
	"math"
	"testing"

	"orrery/codegen/export"
	"orrery/library"
	"orrery/preview/gputest"
)

// shownAlike compares a picture from the page with the preview's, both as displayed.
func shownAlike(t *testing.T, what string, page []byte, m *gputest.Material, least float64) {
	t.Helper()
	want := m.Render(side, side)
	var sum, light float64
	for i, value := range page {
		if i%4 != 3 {
			wanted := float64(want.Pix[(side-1-i/want.Stride)*want.Stride+i%want.Stride])
			sum, light = sum+math.Pow(float64(value)-wanted, 2), light+wanted
		}
	}
	score := 10 * math.Log10(255*255*3*side*side/sum)
	if t.Logf("%s: %.1f dB", what, score); score < least || light < side*side {
		t.Errorf("%s matches the preview at %.1f dB, want %v and a picture that is not black", what, score, least)
	}
}

func withoutBloom(m *gputest.Material) *gputest.Material {
	changed := *m
	changed.View.Scene.Bloom = 0
	return &changed
}

func TestThePageMatchesThePreview(t *testing.T) {
	t.Parallel()
	b := startBrowser(t)
	t.Run("parameters", func(t *testing.T) {
		m := withoutBloom(gputest.Open(t, machinery)).At(27)
		script, wanted := "shoot(27);", []*gputest.Material{m}
		for _, change := range changes {
			m = m.Set(change.name, change.text)
			script, wanted = script+fmt.Sprintf("body.parameters[%q] = %s; shoot(27);", change.name, change.text), append(wanted, m)
		}
		script += `const row = [...document.querySelectorAll('label')].find(label => label.firstChild.textContent === 'Seed');
			row.querySelector('input').value = 41;
			row.querySelector('input').oninput();
			shoot(27);
			body.applyVariant('Fine');
			shoot(27);`
		wanted = append(wanted, m.Set("Seed", "41"), wanted[0].Set("Cells", "12").Set("Tint", "[0.2, 0.3, 1]"))
		for i, picture := range b.open(t, exported(t, wanted[0], export.Three), script) {
			shownAlike(t, fmt.Sprint("step ", i), picture, wanted[i], leastPSNR)
		}
	})
	t.Run("tracker and bloom", func(t *testing.T) {
		m := gputest.Open(t, "card-planet-simple")
		m.View.Scene.Spin, m.View.Scene.Loop, m.View.Scene.Bloom = 10, 0, 0.3
		dir := exported(t, m, export.Three)
		pictures := b.open(t, dir, "body.spin = 10; shoot(0); shoot(5); look.scattered.value = 0.3; shoot(5);")
		shownAlike(t, "after turning", pictures[1], withoutBloom(m).At(5), leastPSNR)
		// The page blurs with mipmaps, and the preview with a filter of its own.
		shownAlike(t, "with bloom", pictures[2], m.At(5), 32)
	})
	for _, preset := range library.Presets() {
		t.Run(preset.Name, func(t *testing.T) {
			m := withoutBloom(gputest.Open(t, preset.Name))
			shownAlike(t, "the page", b.open(t, exported(t, m, export.Three), "shoot(0);")[0], m, leastPSNR)
		})
	}
}
