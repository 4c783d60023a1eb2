package pack

import (
	"encoding"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"shinpan/internal/text"
)

// treeDecoder fills Go values from a tree, and notes every problem that it meets.
type treeDecoder struct {
	problems Problems
	stopped  bool
}

func (d *treeDecoder) fail(n node, path string, why ...text.Text) {
	d.problems = append(d.problems, Problem{n.line, strings.TrimPrefix(path, "."), Sentences(why...)})
}

func (d *treeDecoder) full() bool { return d.stopped || len(d.problems) >= MaxProblems }

// expect reports whether n has the shape, and fails if it does not.
func (d *treeDecoder) expect(want shape, n node, path string) bool {
	if n.shape != want {
		d.fail(n, path, msgWanted[want])
	}
	return n.shape == want
}

func (d *treeDecoder) decode(n node, path string, into reflect.Value) {
	switch t := into.Type(); {
	case n.shape == empty && t == reflect.TypeFor[Color]():
		d.fail(n, path, msgEmptyColor)
	case n.shape == empty || d.full():
	case t.Kind() == reflect.Pointer:
		into.Set(reflect.New(t.Elem()))
		d.decode(n, path, into.Elem())
	case t == nameType:
		d.name(n, path, into.Addr().Interface().(*text.Name))
	case readsText(t):
		d.scalar(n, path, into)
	case t.Kind() == reflect.Struct:
		d.record(n, path, into)
	case t.Kind() == reflect.Slice:
		d.list(n, path, into)
	case t.Kind() == reflect.Map:
		d.table(n, path, into)
	default:
		d.scalar(n, path, into)
	}
}

func (d *treeDecoder) name(n node, path string, into *text.Name) {
	if n.shape == scalar {
		*into = text.Named(Tidy(n.value))
		return
	}
	if n.shape != mapping {
		d.fail(n, path, msgWantName)
		return
	}
	words := []*string{&into.JA, &into.EN}
	d.members(n, path, []string{"ja", "en"}, func(i int, child node, path string) {
		if child.shape != empty && d.expect(scalar, child, path) {
			*words[i] = Tidy(child.value)
		}
	})
}

// Tidy trims users' prose and composes its accents, as macOS leaves them apart.
func Tidy(s string) string { return norm.NFC.String(strings.TrimSpace(s)) }

// members hands take each child of a mapping with the index of its key, once.
func (d *treeDecoder) members(n node, path string, keys []string, take func(i int, child node, path string)) {
	if !d.expect(mapping, n, path) {
		return
	}
	lines := make([]int, len(keys))
	for _, child := range n.children {
		i := indexOfWord(keys, child.key)
		switch {
		case d.full():
			return
		case i < 0:
			d.fail(child, below(path, child.key), msgUnknownField.With(Quote(child.key)), Hint(child.key, keys))
		case lines[i] > 0:
			d.fail(child, below(path, keys[i]), msgKeyTwice.With(Quote(child.key), text.Int(lines[i])))
		default:
			lines[i] = child.line
			take(i, child, below(path, keys[i]))
		}
	}
}

func indexOfWord(words []string, typed string) int {
	if i := slices.Index(words, typed); i >= 0 {
		return i
	}
	typed = text.Fold(typed)
	return slices.IndexFunc(words, func(word string) bool { return text.Fold(word) == typed })
}

func below(path, key string) string { return path + "." + text.Plain(Quote(key), text.EN) }

func itemAt(path string, index int) string { return fmt.Sprintf("%s[%d]", path, index+1) }

func (d *treeDecoder) record(n node, path string, into reflect.Value) {
	fields := fieldsOf(into.Type())
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.key
	}
	d.members(n, path, keys, func(i int, child node, path string) {
		d.decode(child, path, into.FieldByIndex(fields[i].index))
	})
}

func (d *treeDecoder) list(n node, path string, into reflect.Value) {
	if !d.expect(list, n, path) || len(n.children) == 0 {
		return
	}
	if len(n.children) > maxKeys {
		d.fail(n, path, msgLongList.With(text.Int(maxKeys)))
		return
	}
	into.Set(reflect.MakeSlice(into.Type(), len(n.children), len(n.children)))
	for i, child := range n.children {
		if child.shape == empty && !d.full() {
			d.fail(child, itemAt(path, i), msgEmptyItem)
		}
		d.decode(child, itemAt(path, i), into.Index(i))
	}
}

func (d *treeDecoder) table(n node, path string, into reflect.Value) {
	if !d.expect(mapping, n, path) || len(n.children) == 0 {
		return
	}
	into.Set(reflect.MakeMap(into.Type()))
	lines := map[string]int{}
	for _, child := range n.children {
		if d.full() {
			return
		}
		key, value := reflect.New(into.Type().Key()).Elem(), reflect.New(into.Type().Elem()).Elem()
		at := below(path, child.key)
		d.decode(node{shape: scalar, line: child.line, value: child.key}, at, key)
		d.decode(child, at, value)
		if into.MapIndex(key).IsValid() && !key.IsZero() {
			d.fail(child, at, msgKeyTwice.With(Quote(child.key), text.Int(lines[text.Fold(child.key)])))
		}
		lines[text.Fold(child.key)] = child.line
		into.SetMapIndex(key, value)
	}
}

func (d *treeDecoder) scalar(n node, path string, into reflect.Value) {
	if !d.expect(scalar, n, path) {
		return
	}
	if why := setScalar(into, norm.NFKC.String(strings.TrimSpace(n.value))); why != nil {
		d.fail(n, path, why)
	}
}

// setScalar stores typed, or says why it cannot.
func setScalar(into reflect.Value, typed string) text.Text {
	var err error
	switch words := wordsOf(into.Type()); {
	case readsText(into.Type()):
		err = into.Addr().Interface().(encoding.TextUnmarshaler).UnmarshalText([]byte(typed))
	case words != nil:
		i := indexOfWord(words, typed)
		if i < 0 {
			return Sentences(msgUnknownWord.With(Quote(typed)), Hint(typed, words))
		}
		into.SetString(words[i])
	case into.Kind() == reflect.String:
		into.SetString(typed)
	case into.Kind() == reflect.Bool:
		truth, known := truths[text.Fold(typed)]
		if !known {
			return msgWantBool.With(Quote(typed))
		}
		into.SetBool(truth)
	default:
		var n int
		if n, err = ParseInt(typed); into.OverflowInt(int64(n)) {
			return msgHuge.With(Quote(typed))
		}
		into.SetInt(int64(n))
	}
	return Cause(err)
}

// Cause words an error for users: a *ValueError in their language, any other as it is.
func Cause(err error) text.Text {
	if err == nil {
		return nil
	}
	if bad, ok := errors.AsType[*ValueError](err); ok {
		return bad.Why
	}
	return text.Literal(err.Error())
}

var (
	truths = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}
	// wholeNumber also takes 1,000 and 20.0, as spreadsheets write them.
	wholeNumber = regexp.MustCompile(`^([+-]?(?:\d+|\d{1,3}(?:,\d{3})+))(?:\.0{1,2})?$`)
)

// ParseInt reads a whole number of any width, in decimal. Its error is a *ValueError.
func ParseInt(typed string) (int, error) {
	found := wholeNumber.FindStringSubmatch(text.Fold(typed))
	if found == nil {
		return 0, &ValueError{msgWantNumber.With(Quote(typed))}
	}
	n, err := strconv.ParseInt(strings.ReplaceAll(found[1], ",", ""), 10, 32)
	if err != nil {
		return 0, &ValueError{msgHuge.With(Quote(typed))}
	}
	return int(n), nil
}

var (
	msgWanted = map[shape]text.Text{
		scalar:  text.New("ここには値を1つだけ書いてください。", "Write a single value here."),
		list:    text.New("ここは `[a, b]` のようなリストで書いてください。", "Write a list here, such as `[a, b]`."),
		mapping: text.New("ここは `項目: 値` の形で書いてください。コロンの後には空白が要ります。", "Write `field: value` here, with a space after the colon."),
	}
	msgWantName     = text.New("文字列か、`{ja: …, en: …}` の形で書いてください。", "Write text here, or `{ja: …, en: …}`.")
	msgWantNumber   = text.New("「{1}」は整数ではありません。`3` のように書いてください。", "“{1}” is not a whole number. Write one such as `3`.")
	msgWantBool     = text.New("「{1}」ではなく、`true` か `false` を書いてください。", "Write `true` or `false`, not “{1}”.")
	msgHuge         = text.New("「{1}」は大きすぎます。もっと小さい数にしてください。", "“{1}” is too large. Use a smaller number.")
	msgUnknownField = text.New("「{1}」という項目はありません。", "There is no field “{1}”.")
	msgUnknownWord  = text.New("「{1}」はここでは使えません。", "“{1}” cannot be used here.")
	msgKeyTwice     = text.New("「{1}」は {2} 行目にもあります。1つにまとめてください。", "“{1}” is also on line {2}. Keep one.")
	msgLongList     = text.New("リストが長すぎます。{1} 個を超えるリストは読めません。", "This list is too long. None can hold more than {1} items.")
	msgEmptyItem    = text.New("リストに空の項目があります。中身を書くか、消してください。", "This item of the list is empty. Fill it in or remove it.")
)
