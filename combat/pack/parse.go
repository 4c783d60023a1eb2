package pack

import (
	"reflect"
	"slices"
	"strconv"

	"shinpan/internal/text"
)

// Limits on a file.
const (
	MaxFileSize = 1 << 20
	MaxEntries  = 2000
	// MaxProblems is how many problems are reported before reading stops.
	MaxProblems = 50
)

// Parse reads and checks a pack of one of the formats, in YAML or JSON. Its references may also
// lead into the packs that beneath gives, if that is not nil. The pack is nil if there are problems.
func Parse(data []byte, formats []Format, beneath func(System) Catalog) (*Pack, Problems) {
	source, problems := ReadText(data)
	if problems != nil {
		return nil, problems
	}
	source = untab(source)
	var syntax *Problem
	var tried []string
	// A file that reads as it stands is never repaired. Of the failures, the one that got
	// furthest says most about what its author meant.
	for _, indent := range []string{"", "  ", " "} {
		attempt := source
		if indent != "" {
			attempt = repair(source, indent)
		}
		if slices.Contains(tried, attempt) {
			continue
		}
		tried = append(tried, attempt)
		root, broken := readTree(attempt)
		if broken != nil {
			if syntax == nil || broken.Line > syntax.Line {
				syntax = broken
			}
			continue
		}
		p, found := parseTree(root, formats, beneath)
		if found == nil {
			return p, nil
		}
		if problems == nil || len(found) <= len(problems) {
			problems = found
		}
	}
	if problems == nil {
		problems = Problems{*syntax}
	}
	return nil, problems
}

func parseTree(root node, formats []Format, beneath func(System) Catalog) (*Pack, Problems) {
	var r reader
	if format, ok := r.format(root, formats); ok {
		r.read(root, format)
		catalog := Catalog{r.pack}
		if beneath != nil {
			catalog = append(catalog, beneath(format.System)...)
		}
		r.check(catalog)
	}
	if r.problems != nil {
		slices.SortStableFunc(r.problems, func(a, b Problem) int { return a.Line - b.Line })
		return nil, r.problems[:min(len(r.problems), MaxProblems)]
	}
	return r.pack, nil
}

// Key names an entry in a pack.
type Key struct {
	Kind Kind
	ID   ID
}

// KeyOf returns the key of an entry.
func KeyOf(entry Entry) Key { return Key{entry.Kind(), entry.Heading().ID} }

// reader turns a tree into a pack.
type reader struct {
	treeDecoder
	pack *Pack
	// written holds the source of each of the pack's entries.
	written []written
	// lines holds every entry in the file, those that failed to decode too.
	lines map[Key]int
	names map[Kind]text.Text
}

type written struct {
	node node
	path string
}

func (r *reader) format(root node, formats []Format) (Format, bool) {
	var systems []string
	for _, format := range formats {
		systems = append(systems, string(format.System))
	}
	system, found := root.child("system")
	if !found {
		for _, child := range root.children {
			if Nearest(child.key, []string{"system"}) != "" {
				r.fail(child, child.key, msgUnknownField.With(Quote(child.key)), msgDidYouMean.With(text.Literal("system")))
				return Format{}, false
			}
		}
		r.fail(node{line: max(root.line, 1)}, "system", msgNoSystem, Hint("", systems))
		return Format{}, false
	}
	i := indexOfWord(systems, system.value)
	if i < 0 {
		r.fail(system, "system", msgUnknownWord.With(Quote(system.value)), Hint(system.value, systems))
		return Format{}, false
	}
	return formats[i], true
}

// read decodes the sections in the format's order, whatever their order in the file.
func (r *reader) read(root node, format Format) {
	r.pack, r.lines, r.names = &Pack{System: format.System}, map[Key]int{}, map[Kind]text.Text{}
	var keys []string
	for _, section := range format.Sections {
		keys = append(keys, string(section.Kind))
		r.names[section.Kind] = section.Name
	}
	keys = append(keys, "system", "$schema")
	lists := make([]node, len(keys))
	r.members(root, "", keys, func(i int, child node, _ string) { lists[i] = child })
	for i, section := range format.Sections {
		if lists[i].shape != empty && r.expect(list, lists[i], keys[i]) {
			for index, n := range lists[i].children {
				r.entry(n, index, section)
			}
		}
	}
}

func (r *reader) entry(n node, index int, section Section) {
	if r.full() {
		return
	}
	path := itemAt(string(section.Kind), index)
	if id, _ := n.child("id"); id.value != "" {
		path = string(section.Kind) + "[" + text.Plain(Quote(id.value), text.EN) + "]"
	}
	if len(r.lines) == MaxEntries {
		r.fail(n, path, msgManyEntries.With(text.Int(MaxEntries)))
		r.stopped = true
		return
	}
	entry, before := section.New(), len(r.problems)
	r.record(n, path, reflect.ValueOf(entry).Elem())
	key := KeyOf(entry)
	if line, taken := r.lines[key]; taken && key.ID != "" {
		r.fail(n, path+".id", msgIDTwice.With(Quote(string(key.ID)), text.Int(line)))
		return
	}
	r.lines[key] = n.line
	if len(r.problems) == before {
		r.pack.Entries = append(r.pack.Entries, entry)
		r.written = append(r.written, written{n, path})
	}
}

func (r *reader) check(catalog Catalog) {
	for i, entry := range r.pack.Entries {
		if r.full() {
			return
		}
		findings := Inspect(entry, catalog)
		for _, fault := range findings.Faults {
			n, path := r.written[i].locate(fault.Path)
			r.fail(n, path, fault.Why)
		}
		for _, ref := range findings.Refs {
			if _, here := r.lines[Key{ref.Kind, ref.ID}]; here || r.full() {
				continue
			}
			if found, _ := catalog[1:].Find(ref.Kind, ref.ID); found == nil {
				n, path := r.written[i].locate(ref.Path)
				r.fail(n, path, msgUnknownID.With(r.names[ref.Kind], Quote(string(ref.ID))), hintID(ref, catalog))
			}
		}
	}
}

// hintID also knows an entry by its name, which people write where its id belongs.
func hintID(ref Ref, catalog Catalog) text.Text {
	var ids []string
	for _, entry := range catalog.All(ref.Kind) {
		head := entry.Heading()
		if head.Name.Is(string(ref.ID)) {
			return msgDidYouMean.With(text.Literal(head.ID))
		}
		ids = append(ids, string(head.ID))
	}
	return Hint(string(ref.ID), ids)
}

// locate follows a fault's path as far as the file goes, since the field may be left out.
func (w written) locate(steps []string) (node, string) {
	n, path, lost := w.node, w.path, false
	for _, step := range steps {
		index, err := strconv.Atoi(step)
		next, found := n.child(step)
		if err == nil && !found {
			path = itemAt(path, index)
			if found = n.shape == list && index >= 0 && index < len(n.children); found {
				next = n.children[index]
			}
		} else {
			path = below(path, step)
		}
		if lost = lost || !found; !lost {
			n = next
		}
	}
	return n, path
}

var (
	msgNoSystem    = text.New("どのゲームのパックか分かりません。先頭に `system:` の行を書いてください。", "The pack does not name its game. Start it with a `system:` line.")
	msgManyEntries = text.New("1つのパックに入るのは {1} 件までです。ファイルを分けてください。", "A pack holds {1} entries at most. Split the file.")
	msgIDTwice     = text.New("id「{1}」は {2} 行目でも使われています。片方を変えてください。", "The id “{1}” is also used on line {2}. Change one.")
	msgUnknownID   = text.New("id が「{2}」の{1}はありません。", "No {1} has the id “{2}”.")
)
