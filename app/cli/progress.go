package cli

import (
	"context"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"orrery/app/job"
)

type runner interface {
	Run(context.Context, job.Progress) ([]string, error)
}

// work runs a job, with a progress bar if there is a terminal to show it, and prints the files it wrote.
func (a App) work(ctx context.Context, title string, j runner) error {
	files, err := a.withProgress(ctx, title, j)
	a.print(files...)
	return err
}

func (a App) withProgress(ctx context.Context, title string, j runner) ([]string, error) {
	if file, ok := a.Stderr.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return j.Run(ctx, nil)
	}
	const steps = 1000
	bar := progressbar.NewOptions(steps, progressbar.OptionSetWriter(a.Stderr), progressbar.OptionSetDescription(title),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	// A bar that cannot be drawn is no reason to stop.
	defer func() { _ = bar.Clear() }()
	return j.Run(ctx, func(done float64) { _ = bar.Set(int(done * steps)) })
}
