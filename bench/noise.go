//go:build linux

package main

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"

	"orrery/codegen"
	"orrery/codegen/export"
	"orrery/preview/bare"
)

const tslScript = "bench/peers/tsl.mjs"

// noise draws the whole fragment shader of each tool's export over the same square.
func (b *bench) noise(name, what string, target float64) error {
	ours, err := b.exportedCard(name)
	if err != nil {
		return err
	}
	theirs, _, err := execute("node", tslScript, name)
	if err != nil {
		return err
	}
	square, err := bare.New(side)
	if err != nil {
		return err
	}
	defer square.Close()
	drawOurs, err := drawing(square, ours, "corner * 2.0 - 1.0")
	if err != nil {
		return err
	}
	drawTheirs, err := drawing(square, theirs, "corner")
	if err != nil {
		return err
	}
	costs, err := race(21, drawOurs, drawTheirs)
	if err == nil {
		b.printRatio("Exported "+what, costs[0], "TSL", costs[1], target)
	}
	return err
}

func (b *bench) exportedCard(name string) (string, error) {
	program, err := b.compile(graphPath(name), codegen.Options{})
	if err != nil {
		return "", err
	}
	dir := filepath.Join(b.scratch, name)
	if _, err := export.Write(program, export.GLSL, dir); err != nil {
		return "", err
	}
	text, err := os.ReadFile(filepath.Join(dir, "card.frag"))
	return string(text), err
}

var (
	versionLine = regexp.MustCompile(`(?m)^#version .*`)
	varyingLine = regexp.MustCompile(`(?m)^(.*)\bin vec2 (\w+);`)
)

// coverShader takes a version line, the varying's qualifiers and name, and its value at a corner.
const coverShader = `%s
%sout vec2 %[3]s;
void main()
{
    vec2 corner = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
    %[3]s = %s;
}`

// drawing feeds the one varying of a fragment shader, given as a function of a corner's UV.
func drawing(square *bare.Square, fragment, value string) (work, error) {
	varying := varyingLine.FindStringSubmatch(fragment)
	if varying == nil {
		return nil, errors.New("the shader has no vec2 varying")
	}
	draw, err := square.Link(fmt.Sprintf(coverShader, versionLine.FindString(fragment), varying[1], varying[2], value), fragment)
	if err != nil {
		return nil, err
	}
	if draw(); !patterned(square.Read()) {
		return nil, errors.New("the shader draws no pattern, so its time would mean nothing")
	}
	return timed(func(int) error { draw(); return nil }), nil
}

// patterned reports whether a picture has many shades of red.
func patterned(picture *image.RGBA) bool {
	shades := map[uint8]bool{}
	for i := 0; i < len(picture.Pix); i += 4 {
		shades[picture.Pix[i]] = true
	}
	return len(shades) > 100
}
