package pack

import (
	"github.com/goccy/go-yaml/scanner"
	"github.com/goccy/go-yaml/token"

	"shinpan/internal/text"
)

// Limits on a file's structure. They are checked before parsing, because the YAML library's
// time and memory grow with the square of each.
const (
	MaxDepth   = 24
	MaxAliases = 1000
	MaxValues  = 200_000
	maxKeys    = 200
	maxBlanks  = 2000
	// maxPath is the bytes in the keys that lead to a value.
	maxPath = 300
)

// level is an open list or mapping.
type level struct {
	column     int
	flow, list bool
	keys, path int
}

// measurer measures a file's structure from its tokens.
type measurer struct {
	open                               []level
	aliases, values, blanks, documents int
}

func tokenize(source string) (token.Tokens, *Problem) {
	var (
		s      scanner.Scanner
		g      measurer
		tokens token.Tokens
	)
	s.Init(source)
	last := &token.Token{Position: &token.Position{}}
	for {
		// After an error, the parser reports the invalid token that comes with it.
		more, err := s.Scan()
		for _, t := range more {
			if t.Type == token.CommentType {
				continue
			}
			if why := g.measure(last, t); why != nil {
				return nil, &Problem{Line: t.Position.Line, Why: why}
			}
			tokens.Add(t)
			last = t
		}
		if err != nil {
			return tokens, nil
		}
	}
}

func (g *measurer) measure(last, t *token.Token) text.Text {
	if g.blank(last, t) {
		g.blanks++
	}
	switch t.Type {
	case token.SequenceStartType, token.MappingStartType:
		g.open = append(g.open, level{flow: true, path: g.pathAt(len(g.open) - 1)})
		g.values++
	case token.SequenceEndType, token.MappingEndType:
		g.open = g.open[:max(len(g.open)-1, 0)]
	case token.SequenceEntryType, token.MappingKeyType:
		g.enter(t.Position.Column, true, "")
	case token.MappingValueType:
		g.enter(last.Position.Column, false, last.Value)
	case token.CollectEntryType:
		g.values++
	case token.AliasType, token.AnchorType, token.TagType:
		g.aliases++
	case token.DocumentHeaderType, token.DocumentEndType:
		g.documents++
	}
	switch top := len(g.open) - 1; {
	case len(g.open) > MaxDepth:
		return msgTooDeep.With(text.Int(MaxDepth))
	case g.pathAt(top) > maxPath:
		return msgLongKey
	case g.aliases > MaxAliases:
		return msgManyAliases.With(text.Int(MaxAliases))
	case g.documents > maxKeys:
		return msgManyDocuments
	case g.blanks > maxBlanks:
		return msgManyBlanks.With(text.Int(maxBlanks))
	case top >= 0 && g.open[top].keys > maxKeys:
		return msgManyKeys.With(text.Int(maxKeys))
	case g.values > MaxValues:
		return msgManyValues.With(text.Int(MaxValues))
	}
	return nil
}

// blank reports whether t shows that a value was left out before it.
func (g *measurer) blank(last, t *token.Token) bool {
	switch last.Type {
	case token.SequenceEntryType:
		return t.Position.Line > last.Position.Line && t.Position.Column <= last.Position.Column
	case token.MappingValueType:
		if t.Type == token.CollectEntryType || t.Type == token.MappingEndType {
			return true
		}
		if t.Position.Line > last.Position.Line && len(g.open) > 0 {
			key := g.open[len(g.open)-1].column
			return t.Position.Column < key || t.Position.Column == key && t.Type != token.SequenceEntryType
		}
	}
	return false
}

func (g *measurer) pathAt(index int) int {
	if index < 0 {
		return 0
	}
	return g.open[index].path
}

// enter notes a list's item or a mapping's key at a column, which closes the deeper levels.
func (g *measurer) enter(column int, list bool, key string) {
	top := len(g.open) - 1
	for top >= 0 && !g.open[top].flow && (g.open[top].column > column || g.open[top].column == column && g.open[top].list && !list) {
		top--
	}
	g.open = g.open[:top+1]
	if top < 0 || !g.open[top].flow && (g.open[top].column < column || g.open[top].list != list) {
		g.open, top = append(g.open, level{column: column, list: list}), top+1
	}
	if !list {
		g.open[top].keys++
	}
	if !g.open[top].flow {
		g.values++
	}
	g.open[top].path = g.pathAt(top-1) + len(key)
}

var (
	msgTooDeep       = text.New("入れ子が深すぎます。{1} 段までにしてください。", "This is nested too deeply. Keep to {1} levels.")
	msgLongKey       = text.New("項目名が長すぎます。文の中にコロンがあるときは、全体を引用符で囲んでください。", "A field's name is too long. Put quotes around text that holds a colon.")
	msgManyAliases   = text.New("YAML のアンカー、エイリアス、タグは合わせて {1} 個までです。減らしてください。", "A file can hold {1} YAML anchors, aliases and tags in all. Use fewer.")
	msgManyDocuments = text.New("1つのファイルに書けるパックは1つです。`---` の区切りをなくすか、ファイルを分けてください。", "A file holds one pack. Remove the `---` between the parts, or split the file.")
	msgManyBlanks    = text.New("値のない項目が {1} 個を超えています。使わない項目は消してください。", "More than {1} fields have no value. Remove those that you do not use.")
	msgManyKeys      = text.New("同じ段に並べられる項目は {1} 個までです。字下げと `-` を確かめてください。", "One level can hold {1} fields. Check the indentation and the dashes.")
	msgManyValues    = text.New("値が多すぎます。エイリアスを展開して {1} 個までになるよう、ファイルを分けてください。", "There are too many values. Split the file so that it holds {1} at most, with its aliases expanded.")
)
