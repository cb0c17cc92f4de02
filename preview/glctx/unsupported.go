//go:build !linux && !windows

package glctx

import "errors"

var errUnsupported = errors.New("it is set up only on Linux and Windows; macOS stops at OpenGL 4.1, which has no compute shaders")

func makeCurrent() (release func(), err error) { return nil, errUnsupported }

func initFunctions() error { return errUnsupported }
