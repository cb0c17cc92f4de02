package kit

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/sahilm/fuzzy"

	"orrery/app/editor/palette"
)

// FinderWidth is the width of a Finder's popup.
const FinderWidth = 380

// Finder shows a search box over a list that follows it. Enter runs the best match.
func (h *Host) Finder(at fyne.Position, placeholder string, find func(query string) []Item) {
	entry, list := NewEntry("", placeholder), NewList()
	list.Empty = "Nothing matches"
	var help string
	footer := NewSketch(0, 58, func(p *Pen) {
		b := p.Box
		p.Rect(b.CutTop(1), palette.Field, 0)
		p.Paragraph(b.Inset(8, 4), help, Small)
	})
	list.OnCurrent = func(item *Item) {
		if help = ""; item != nil {
			help = item.Help
		}
		footer.Refresh()
	}
	popup := h.Popover(at, FinderWidth, NewColumn(entry, Sized(0, 11*RowHeight, list), footer).Spaced(6, 8))
	list.BeforeRun = popup.Close
	popup.OnKey = func(key fyne.KeyName) { list.Key(key) }
	entry.OnKey = func(key fyne.KeyName) bool {
		if IsEnter(key) && list.current < 0 {
			list.Step(1)
		}
		return list.Key(key)
	}
	entry.OnChanged = func(query string) {
		list.SetItems(find(query))
		list.Top()
		list.Step(1)
	}
	entry.OnChanged("")
	h.Focus(entry)
}

// Rank returns the items that match a query, best first. With no query it returns them all.
func Rank(items []Item, query string) []Item {
	query = squeeze(query)
	if query == "" {
		return items
	}
	type match struct {
		item  Item
		score int
	}
	var matches []match
	for _, item := range items {
		if score := item.score(query); score > 0 {
			matches = append(matches, match{item, score})
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(b.score, a.score) })
	ranked := make([]Item, len(matches))
	for i, m := range matches {
		ranked[i] = m.item
	}
	return ranked
}

// score ranks a whole word over its start, over its middle, over scattered letters; and a title over a
// synonym, over the help.
func (i *Item) score(query string) int {
	best := wordScore(i.Title, query)
	for _, synonym := range i.Search {
		best = max(best, wordScore(synonym, query)-400)
	}
	if found := fuzzy.Find(query, []string{i.Title}); len(found) > 0 {
		best = max(best, Clamp(150+found[0].Score, 30, 300))
	}
	if best == 0 && len(query) > 2 && strings.Contains(squeeze(i.Detail+"."+i.Help), query) {
		return 20
	}
	return best
}

func wordScore(text, query string) int {
	text = squeeze(text)
	extra := min(len(text)-len(query), 50)
	switch {
	case text == query:
		return 1100
	case strings.HasPrefix(text, query):
		return 800 - extra
	case strings.Contains(text, query):
		return 600 - extra
	}
	return 0
}

func squeeze(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), "")) }
