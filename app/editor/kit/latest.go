package kit

import "fyne.io/fyne/v2"

// Latest acts on only the last of the pointer events that arrive together. Fyne passes on every one, and a
// mouse may send a thousand a second, which is more than a document can be edited.
type Latest struct {
	waiting func()
}

// Soon runs f once the events that have arrived are handled, unless one of them replaces it.
func (l *Latest) Soon(f func()) {
	if l.waiting == nil {
		go fyne.Do(l.Flush)
	}
	l.waiting = f
}

// Flush runs what is waiting, now.
func (l *Latest) Flush() {
	if f := l.waiting; f != nil {
		l.waiting = nil
		f()
	}
}
