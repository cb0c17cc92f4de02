package job

import (
	"context"
	"path/filepath"

	"orrery/codegen"
	"orrery/codegen/export"
	"orrery/preview"
)

// Export writes a material's code for an engine.
type Export struct {
	Material
	Target export.Target
	Dir    string
}

// Run returns the paths of the files that it wrote.
func (e Export) Run(ctx context.Context, progress Progress) ([]string, error) {
	program, err := e.compile(nil)
	if err != nil {
		return nil, err
	}
	results := &codegen.Results{}
	if e.Target.NeedsResults() && len(program.Passes) > 0 {
		pending := startGPU()
		defer pending.close()
		err := pending.with(func(gpu *preview.GPU) error {
			results, err = gpu.RunPasses(program, e.viewAt(0))
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	progress.report(0.5)
	files, err := export.WriteWith(program, results, e.Target, e.Dir)
	if err != nil {
		return nil, err
	}
	for i, file := range files {
		files[i] = filepath.Join(e.Dir, file)
	}
	progress.report(1)
	return files, nil
}
