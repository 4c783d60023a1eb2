package pack

import (
	"errors"
	"slices"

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
	// weight counts the node and all beneath it, and depth their levels.
	weight, depth int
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

func (n *node) add(child node) {
	n.children = append(n.children, child)
	n.weight, n.depth = n.weight+child.weight, max(n.depth, child.depth+1)
}

func readTree(source string) (root node, problem *Problem) {
	defer func() {
		// The library panics on a few malformed files.
		if recover() != nil {
			problem = &Problem{Why: msgSyntax.With(text.Literal("?"))}
		}
	}()
	tokens, problem := tokenize(source)
	if problem != nil {
		return node{}, problem
	}
	file, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
		return node{}, &Problem{Line: syntax.GetToken().Position.Line, Why: msgSyntax.With(Quote(syntax.GetMessage()))}
	} else if err != nil {
		return node{}, &Problem{Why: msgSyntax.With(Quote(err.Error()))}
	}
	b := builder{anchors: map[string]node{}}
	for _, doc := range file.Docs {
		if doc.Body == nil || doc.Body.Type() == ast.DirectiveType {
			continue
		}
		if root.shape != empty {
			b.fail(doc.Body.GetToken().Position.Line, msgManyDocuments)
		}
		root = b.build(doc.Body)
	}
	return root, b.problem
}

// builder makes nodes of the library's. After its first problem they mean nothing.
type builder struct {
	anchors map[string]node
	merged  int
	problem *Problem
}

func (b *builder) fail(line int, why text.Text) {
	if b.problem == nil {
		b.problem = &Problem{Line: line, Why: why}
	}
}

// bytesPerValue makes long text weigh more, so that aliases cannot multiply it without limit.
const bytesPerValue = 32

func (b *builder) build(from ast.Node) node {
	if from == nil || b.problem != nil {
		return node{}
	}
	n := node{line: from.GetToken().Position.Line, weight: 1}
	switch from := from.(type) {
	case *ast.NullNode:
	case *ast.MappingNode:
		b.mapping(&n, from.Values)
	case *ast.SequenceNode:
		n.shape = list
		for _, item := range from.Values {
			n.add(b.build(item))
		}
	case *ast.MappingKeyNode:
		return b.build(from.Value)
	case *ast.TagNode:
		return b.build(from.Value)
	case *ast.AnchorNode:
		n = b.build(from.Value)
		b.anchors[from.Name.GetToken().Value] = n
		return n
	case *ast.AliasNode:
		name := from.Value.GetToken().Value
		anchored, found := b.anchors[name]
		if !found {
			b.fail(n.line, msgNoAnchor.With(Quote(name)))
		}
		anchored.line = n.line
		return anchored
	case *ast.LiteralNode:
		n.shape, n.value = scalar, from.Value.Value
	default:
		n.shape, n.value = scalar, from.GetToken().Value
	}
	if n.weight += len(n.value) / bytesPerValue; n.weight > MaxValues {
		b.fail(n.line, msgManyValues.With(text.Int(MaxValues)))
	}
	if n.depth > MaxDepth {
		b.fail(n.line, msgTooDeep.With(text.Int(MaxDepth)))
	}
	return n
}

func (b *builder) mapping(n *node, pairs []*ast.MappingValueNode) {
	n.shape = mapping
	var merged []node
	for _, pair := range pairs {
		key, child := b.build(pair.Key), b.build(pair.Value)
		switch {
		case !pair.Key.IsMergeKey():
			child.key, child.line = key.value, key.line
			n.add(child)
		case child.shape == list:
			merged = append(merged, child.children...)
		default:
			merged = append(merged, child)
		}
	}
	for _, source := range merged {
		if source.shape != mapping {
			b.fail(source.line, msgWanted[mapping])
		}
		// Charging for the whole source bounds the work, however little of it is new.
		if b.merged += source.weight; b.merged > MaxValues {
			b.fail(n.line, msgManyValues.With(text.Int(MaxValues)))
			return
		}
		for _, child := range source.children {
			if !slices.ContainsFunc(n.children, func(own node) bool { return own.key == child.key }) && len(n.children) <= maxKeys {
				n.add(child)
			}
		}
	}
}

var (
	msgSyntax = text.New(
		"YAML として読めません（{1}）。字下げ、かっこ、引用符を確かめてください。",
		"This is not valid YAML ({1}). Check the indentation, brackets and quotes.")
	msgNoAnchor = text.New(
		"アンカー「{1}」がこれより前にありません。「*」で始まる文字列は引用符で囲んでください。",
		"No anchor “{1}” comes before this. Put quotes around text that starts with “*”.")
)
