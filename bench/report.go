//go:build linux

package main

import (
	"fmt"
	"time"
)

func printLine(what, ours, theirs, ratio, target string, met bool) {
	verdict := "met"
	if !met {
		verdict = "MISSED"
	}
	fmt.Printf("%-42s %10s  %-22s %-20s target %-13s %s\n", what, ours, theirs, ratio, target, verdict)
}

// printRatio reports work that should take a peer so many times as long.
func printRatio(what string, ours cost, peer string, theirs cost, target float64) {
	ratio := float64(theirs.wall) / float64(ours.wall)
	both := fmt.Sprintf("%.1fx (CPU %.1fx)", ratio, float64(theirs.cpu)/float64(ours.cpu))
	printLine(what, milliseconds(ours.wall), peer+" "+milliseconds(theirs.wall), both, fmt.Sprintf("%gx", target), ratio >= target)
}

// printLimit reports work that should take less than a fixed time.
func printLimit(what string, ours, limit time.Duration) {
	printLine(what, milliseconds(ours), "", "", "under "+limit.String(), ours < limit)
}

func milliseconds(d time.Duration) string {
	ms := d.Seconds() * 1000
	if ms < 100 {
		return fmt.Sprintf("%.3g ms", ms)
	}
	return fmt.Sprintf("%.0f ms", ms)
}

func megabytes(kibibytes int64) string { return fmt.Sprintf("%d MB", kibibytes*1024/1e6) }

func printColumns(name string, cells ...string) {
	fmt.Printf("%-24s", name)
	for _, cell := range cells {
		fmt.Printf(" %12s", cell)
	}
	fmt.Println()
}
