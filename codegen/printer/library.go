package printer

import (
	"slices"

	"orrery/nodes/ir"
)

// Module is the part of a Library that goes in one file.
type Module struct {
	Name  string   // an ir.Func's Module
	Code  Listing  // it starts with prototypes of what it calls in other modules
	Needs []string // the modules that define those
}

// Library is the code behind some entry points, without them, split into files.
type Library struct {
	Common  Listing // structs, globals, and the functions that need no module
	Modules []Module
}

// Library prints what the entry points call. A function of no module that calls into one, as a node
// with a field input may, goes in the module named rest, so that Common is complete by itself.
func (p *Printer) Library(rest string, mains ...*ir.Func) Library {
	u := p.gather(mains...)
	homes, members := map[*function]string{}, map[string][]*function{}
	var names []string
	for _, f := range p.ordered {
		home := f.Module
		if home == "" && slices.ContainsFunc(f.callees, func(callee *function) bool { return homes[callee] != "" }) {
			home = rest
		}
		if home != "" && members[home] == nil {
			names = append(names, home)
		}
		homes[f], members[home] = home, append(members[home], f)
	}
	var library Library
	for _, name := range names {
		library.Modules = append(library.Modules, p.module(name, members[name], homes))
	}
	functions := p.definitions(members[""])
	library.Common.Add(p.structures(u), p.declarations(u), Join(functions...))
	return library
}

func (p *Printer) module(name string, functions []*function, homes map[*function]string) Module {
	module := Module{Name: name}
	var foreign []*function
	for _, f := range functions {
		for _, callee := range f.callees {
			if home := homes[callee]; home != "" && home != name {
				foreign, module.Needs = append(foreign, callee), append(module.Needs, home)
			}
		}
	}
	slices.Sort(module.Needs)
	module.Needs = slices.Compact(module.Needs)
	module.Code = p.prototypes(foreign)
	module.Code.Add(p.definitions(functions)...)
	return module
}

func (p *Printer) definitions(functions []*function) (all []Listing) {
	for _, f := range functions {
		all = append(all, p.definition(f))
	}
	return all
}
