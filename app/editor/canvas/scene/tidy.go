package scene

import (
	"orrery/codegen"
	"orrery/graph"
)

// Tidy returns a document with every node placed by the automatic layout, in its modules too.
func Tidy(doc *graph.Document, library codegen.Library) (*graph.Document, error) {
	var edits []graph.Edit
	for _, part := range doc.All() {
		s := Build(Source{Doc: part, Report: codegen.Check(part, library)})
		s.Arrange(s.All())
		places := s.Places()
		for _, dock := range s.PlacedDocks() {
			places[dock.Name] = graph.Point(dock.Min)
		}
		edits = append(edits, graph.In(part.Scope(), graph.Move{Places: places}))
	}
	history := graph.NewHistory(doc)
	err := history.Do(edits...)
	return history.Document(), err
}
