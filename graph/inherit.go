package graph

import "slices"

// A local module reads the parameters of its file, unless it has one of the same name. Edits must follow.

// inherited returns the parameters of the file that a local module reads.
func (d *Document) inherited() []*Parameter {
	read := parametersRead(d.Nodes)
	for _, output := range d.Outputs {
		name, _ := output.Value.Parameter()
		read[name] = true
	}
	root := d.Root()
	return slices.DeleteFunc(slices.Concat(root.Parameters, root.Inputs), func(p *Parameter) bool {
		return !read[p.Name] || d.Parameter(p.Name) != nil
	})
}

// inheritedBy returns the parameters of the file that some modules read, at any depth, once each.
func inheritedBy(modules []*Document) (all []*Parameter) {
	for _, module := range modules {
		for _, part := range module.All() {
			for _, p := range part.inherited() {
				if !slices.Contains(all, p) {
					all = append(all, p)
				}
			}
		}
	}
	return all
}

// readers returns d, and the modules in it that inherit its parameter p.
func (d *Document) readers(p *Parameter) []*Document {
	return slices.DeleteFunc(d.All(), func(part *Document) bool { return part != d && !slices.Contains(part.inherited(), p) })
}

// usesParameterName reports whether $name already means something in d.
func (d *Document) usesParameterName(name string) bool {
	outer := d.Root().Parameter(name)
	return d.Parameter(name) != nil || outer != nil && slices.Contains(d.inherited(), outer)
}

// disinherited returns a module with the values of the parameters that it inherits written in their place.
func (w *draft) disinherited(module *Document) (*Document, error) {
	var edits []Edit
	for _, p := range inheritedBy(append(module.modulesFor(module.Nodes), module)) {
		edits = append(edits, RemoveParameter{p.Name})
	}
	if module.parent == nil || len(edits) == 0 {
		return module, nil
	}
	other := &draft{module.Root(), module.Root().tree, w.roles, w.borrows}
	if err := other.run(nil, edits); err != nil {
		return nil, err
	}
	root, err := module.Root().rewrite(other.tree)
	if err != nil {
		return nil, err
	}
	return root.At(module.Scope()), nil
}
