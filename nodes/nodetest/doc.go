// Package nodetest tests the built-in nodes on a real GPU. It stands apart because running a node takes
// packages that import nodes.
package nodetest
