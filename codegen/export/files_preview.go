package export

import (
	"orrery/codegen"
	"orrery/codegen/bundle"
)

// Files returns what Write would write, by path, for a target that needs no results.
func Files(program *codegen.Program, target Target) (bundle.Files, error) {
	return build(program, &codegen.Results{}, target)
}
