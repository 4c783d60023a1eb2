package library

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/tidwall/btree"

	"shinpan/combat/card"
	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// An index holds a server's records in sorted lists, so that no look-up grows with their number.
// A copy costs nothing, and shares all that neither changes.
type index struct {
	nodes *btree.BTreeG[node]
	// used counts what each member keeps, and under "" the whole server.
	used *btree.Map[chat.UserID, usage]
	// last is the highest order.
	last int
	// words is replaced, never changed in place.
	words map[pack.System][]Word
}

type usage struct{ entries, bytes int }

// A node is a record's place in one list.
type node struct {
	list, term string
	record     *Record
}

// A sorting is what a list's terms are.
type sorting string

const (
	byID    sorting = "i"
	byOrder sorting = "o"
	byName  sorting = "n"
	// byEnding holds every ending of a name, so that any part of the name starts a term.
	byEnding sorting = "e"
	// byPart holds the ids that records refer to, whoever's they are.
	byPart sorting = "p"
)

// memberLayer is a layer as one member has it.
type memberLayer struct {
	system pack.System
	layer  Layer
	member chat.UserID
}

func (p memberLayer) list(kind pack.Kind, by sorting) string {
	if p.layer >= Book {
		p.member = ""
	}
	return string(by) + string(p.system) + string(rune('0'+p.layer)) + string(kind) + "/" + string(p.member)
}

// degree keeps the tree's pages small, since a change copies each that it touches.
const degree = 8

func newIndex() *index {
	less := func(a, b node) bool {
		if a.list != b.list {
			return a.list < b.list
		}
		if order := strings.Compare(a.term, b.term); order != 0 {
			return order < 0
		}
		// An entry keeps its order as it moves into the book, and an undo can leave it in both layers.
		return b.record != nil && (a.record == nil || cmp.Or(a.record.order-b.record.order, int(a.record.Layer-b.record.Layer)) < 0)
	}
	return &index{nodes: btree.NewBTreeGOptions(less, btree.Options{NoLocks: true, Degree: degree}), used: &btree.Map[chat.UserID, usage]{}}
}

// clone must not run beside another clone of x, though it may beside readers.
func (x *index) clone() *index { return &index{x.nodes.Copy(), x.used.Copy(), x.last, x.words} }

func (r *Record) nodes() []node {
	kind, head := r.Kind(), r.Heading()
	at := memberLayer{r.System, r.Layer, cmp.Or(r.reader, r.Owner.ID)}
	nodes := []node{{at.list(kind, byID), string(head.ID), r}, {at.list(kind, byOrder), "", r}}
	for _, name := range countersOf(r.Entry) {
		nodes = append(nodes, node{at.list(card.Counters, byID), name, r})
	}
	if r.Role == Secret && r.Layer == Book {
		at.layer = Private
	}
	names, endings := at.list(kind, byName), at.list(kind, byEnding)
	for _, name := range slices.Compact([]string{text.Fold(head.Name.In(text.JA)), text.Fold(head.Name.In(text.EN))}) {
		nodes = append(nodes, node{names, name, r})
		for i := range name {
			nodes = append(nodes, node{endings, name[i:], r})
		}
	}
	if r.Layer == Private || r.Layer == Book {
		for _, part := range r.parts {
			nodes = append(nodes, node{memberLayer{system: r.System}.list(part.Kind, byPart), string(part.ID), r})
		}
	}
	for _, reader := range r.Readers {
		nodes = append(nodes, r.lent(reader).nodes()...)
	}
	return nodes
}

func (x *index) add(r *Record) {
	for _, n := range r.nodes() {
		x.nodes.Set(n)
	}
	x.last = max(x.last, r.order)
	x.count(r, 1)
}

func (x *index) drop(r *Record) {
	for _, n := range r.nodes() {
		x.nodes.Delete(n)
	}
	x.count(r, -1)
}

func (x *index) count(r *Record, sign int) {
	if r.Layer > Book {
		return
	}
	for _, member := range slices.Compact([]chat.UserID{r.Owner.ID, ""}) {
		used := x.usage(member)
		x.used.Set(member, usage{used.entries + sign, used.bytes + sign*r.size})
	}
}

func (x *index) usage(member chat.UserID) usage {
	used, _ := x.used.Get(member)
	return used
}

// scan yields the records whose terms are term, oldest first, or with prefix those that start with it.
func (x *index) scan(list, term string, prefix bool) iter.Seq[*Record] {
	return func(yield func(*Record) bool) {
		x.nodes.Ascend(node{list: list, term: term}, func(n node) bool {
			return n.list == list && (n.term == term || prefix && strings.HasPrefix(n.term, term)) && yield(n.record)
		})
	}
}

// find returns nil if a place has no such entry.
func (x *index) find(at memberLayer, key pack.Key) *Record {
	for r := range x.scan(at.list(key.Kind, byID), string(key.ID), false) {
		return r
	}
	return nil
}

// resolve finds what a key means from a place: its own entry, or the first of those beneath it.
func (x *index) resolve(at memberLayer, key pack.Key) *Record {
	for ; at.layer <= Sample; at.layer++ {
		if at.layer == Lent {
			continue
		}
		if r := x.find(at, key); r != nil {
			return r
		}
	}
	return nil
}

// home is the place from which a record's references are resolved.
func (r *Record) home() memberLayer {
	if r.Layer == Lent {
		return memberLayer{r.System, Private, r.Owner.ID}
	}
	return memberLayer{r.System, r.Layer, r.Owner.ID}
}

// referrers lists everyone's records that name a key, whatever it means to them.
func (x *index) referrers(system pack.System, key pack.Key) []*Record {
	return slices.Collect(x.scan(memberLayer{system: system}.list(key.Kind, byPart), string(key.ID), false))
}

// users lists everyone's records that refer to r.
func (x *index) users(r *Record) []*Record {
	return slices.DeleteFunc(x.referrers(r.System, r.Key()), func(user *Record) bool { return x.resolve(user.home(), r.Key()) != r })
}
