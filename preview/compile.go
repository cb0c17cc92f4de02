package preview

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/go-gl/gl/v4.3-core/gl"

	"orrery/graph"
	"orrery/nodes/ir"
)

// glProgram is linked shader code, or the driver's reason for refusing it.
type glProgram struct {
	id        uint32
	locations map[string]int32

	tile, leastTile int // how many pixels or threads to hand the GPU at once

	log         string
	failedStage int
}

func (*glProgram) cost() int { return 1 }
func (p *glProgram) free()   { gl.DeleteProgram(p.id) }

// location is negative for a uniform that the code never needs.
func (p *glProgram) location(name string) int32 {
	location, ok := p.locations[name]
	if !ok {
		location = gl.GetUniformLocation(p.id, gl.Str(name+"\x00"))
		p.locations[name] = location
	}
	return location
}

// linked is a shader that is ready to run.
type linked struct {
	*shader
	*glProgram
}

// link compiles a shader unless the same text has been. A failure is blamed on a node, or else on owner.
func (r *run) link(owner string, stages ...*ir.Shader) (linked, error) {
	s := r.plan.shader(stages...)
	program := r.programs.get(s.text, func() *glProgram {
		defer r.stats.since(time.Now(), CompileStep, owner)
		r.stats.Compiles++
		return compile(s.stages)
	})
	if program.log != "" {
		return linked{}, blame(r.program.Name, owner, program.log, s.stages[program.failedStage].Nodes)
	}
	return linked{s, program}, nil
}

var stageKinds = map[ir.Stage]uint32{ir.Vertex: gl.VERTEX_SHADER, ir.Fragment: gl.FRAGMENT_SHADER, ir.Compute: gl.COMPUTE_SHADER}

func compile(stages []stage) *glProgram {
	p := &glProgram{id: gl.CreateProgram(), locations: map[string]int32{}, tile: firstTile}
	for i, s := range stages {
		id := gl.CreateShader(stageKinds[s.kind])
		text, free := gl.Strs(s.Text + "\x00")
		gl.ShaderSource(id, 1, text, nil)
		free()
		gl.CompileShader(id)
		gl.AttachShader(p.id, id)
		// A stage is freed only once it is detached, and it holds a whole syntax tree.
		defer gl.DetachShader(p.id, id)
		p.log, p.failedStage = failure(id, gl.COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog), i
		gl.DeleteShader(id)
		if p.log != "" {
			return p
		}
	}
	gl.LinkProgram(p.id)
	p.log = failure(p.id, gl.LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog)
	return p
}

// failure returns the log of a shader or program whose status is false.
func failure(id, status uint32, query func(id, name uint32, value *int32), readLog func(id uint32, size int32, length *int32, log *uint8)) string {
	var ok, length int32
	if query(id, status, &ok); ok == gl.TRUE {
		return ""
	}
	log := make([]byte, 8192)
	readLog(id, int32(len(log)), &length, &log[0])
	if length == 0 {
		return "no reason given"
	}
	return strings.TrimSpace(string(log[:length]))
}

// logLine matches an error from Mesa "0:12(3): error: ", NVIDIA "0(12) : error C1: " or AMD "ERROR: 0:12: ".
var logLine = regexp.MustCompile(`(?m)^(?:\d+[:(](\d+)[^:\n]*: error[^:\n]*|ERROR: \d+:(\d+)): *(.*)$`)

// blame turns a driver's log into a problem on the node whose line it names first.
func blame(file, owner, log string, nodeOfLine []string) graph.Problems {
	if match := logLine.FindStringSubmatch(log); match != nil {
		log = strings.TrimSpace(match[3])
		if line, _ := strconv.Atoi(match[1] + match[2]); line >= 1 && line <= len(nodeOfLine) && nodeOfLine[line-1] != "" {
			owner = nodeOfLine[line-1]
		}
	}
	problem := graph.Problem{File: file, Message: "the graphics driver cannot compile this: " + log}
	if owner != "" {
		problem.Node = strings.Split(owner, "/")
	}
	return graph.Problems{problem}
}
