// Package exporttest holds the tests that run exports and compare their pixels with the preview's. Its
// host knows only an export's files and docs/manifest.md, and shares no code with the preview.
package exporttest
