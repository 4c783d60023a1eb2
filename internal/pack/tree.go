package pack

import (
	"errors"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"

	"shinpan/internal/text"
)

type shape int

const (
	empty shape = iota
	scalar
	list
	mapping
)

// node is a YAML value with its aliases and merges resolved, and its scalars still as written.
type node struct {
	shape shape
	line  int
	value string
	// key is the node's name in its mapping.
	key      string
	children []node
}

func (n node) child(key string) (node, bool) {
	for _, child := range n.children {
		if text.Fold(child.key) == text.Fold(key) {
			return child, true
		}
	}
	return node{}, false
}

func readTree(source string) (node, *Problem) {
	file, err := parser.ParseBytes([]byte(source), 0, parser.AllowDuplicateMapKey())
	if err != nil {
		problem := &Problem{Why: msgSyntax.With(Quote(err.Error()))}
		if syntax := yaml.Error(nil); errors.As(err, &syntax) && syntax.GetToken() != nil {
			problem = &Problem{Line: syntax.GetToken().Position.Line, Why: msgSyntax.With(Quote(syntax.GetMessage()))}
		}
		return node{}, problem
	}
	for _, doc := range file.Docs {
		if doc.Body != nil {
			return build(doc.Body), nil
		}
	}
	return node{}, nil
}

func build(from ast.Node) node {
	n := node{line: from.GetToken().Position.Line}
	switch from := from.(type) {
	case *ast.NullNode:
	case *ast.MappingNode:
		n.shape = mapping
		for _, pair := range from.Values {
			key, child := build(pair.Key), build(pair.Value)
			child.key, child.line = key.value, key.line
			n.children = append(n.children, child)
		}
	case *ast.SequenceNode:
		n.shape = list
		for _, item := range from.Values {
			n.children = append(n.children, build(item))
		}
	case *ast.LiteralNode:
		n.shape, n.value = scalar, from.Value.Value
	default:
		n.shape, n.value = scalar, from.GetToken().Value
	}
	return n
}

var msgSyntax = text.New(
	"YAML として読めません（{1}）。字下げ、かっこ、引用符を確かめてください。",
	"This is not valid YAML ({1}). Check the indentation, brackets and quotes.")
