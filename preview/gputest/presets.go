package gputest

import "orrery/library"

// Presets returns the name of each preset, and then the other sources.
func Presets(others ...string) (sources []string) {
	for _, preset := range library.Presets() {
		sources = append(sources, preset.Name)
	}
	return append(sources, others...)
}
