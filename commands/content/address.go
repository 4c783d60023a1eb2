package content

import (
	"strings"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

const route = "library"

// What a button, menu or form does.
const (
	verbNew       = "new"
	verbEdit      = "edit"
	verbCopy      = "copy"
	verbSave      = "save"
	verbRetry     = "retry"
	verbShow      = "show"
	verbList      = "list"
	verbPick      = "pick"
	verbPages     = "pages"
	verbLegend    = "notation"
	verbShare     = "share"
	verbExport    = "export"
	verbPaste     = "paste"
	verbDelete    = "delete"
	verbRemove    = "confirm"
	verbPortrait  = "portrait"
	verbJoin      = "join"
	verbStart     = "start"
	verbReveal    = "reveal"
	verbSharing   = "sharing"
	verbPublish   = "publish"
	verbWithdraw  = "withdraw"
	verbLend      = "lend"
	verbUnlend    = "unlend"
	verbDecline   = "decline"
	verbUndo      = "undo-import"
	verbReview    = "review"
	verbCard      = "card"
	verbOpenCard  = "open-card"
	verbTry       = "try"
	verbApply     = "refresh"
	verbNext      = "next"
	verbSettle    = "settle"
	verbEither    = "either"
	verbFlavor    = "flavor"
	verbToGM      = "to-gm"
	verbCorrect   = "correct"
	verbByHand    = "by-hand"
	verbReset     = "reset"
	verbAccept    = "accept"
	verbAcceptAll = "accept-all"
	verbTeach     = "teach"
	verbWords     = "words"
	verbUnteach   = "unteach"
	verbReplace   = "replace"
)

// address is what a token holds. It is only ever looked up among the entries that the presser can
// read, so a token gives away nothing of anyone else's.
type address struct {
	verb string
	// argument is the verb's: a page, a game or a place in a list.
	argument string
	system   pack.System
	kind     pack.Kind
	id       pack.ID
	// from is the entry that a copy starts from.
	from pack.ID
	// stamp sums up what a form opened with.
	stamp string
}

func (a address) key() pack.Key { return pack.Key{Kind: a.kind, ID: a.id} }

func (a address) to(verb, argument string) address {
	a.verb, a.argument = verb, argument
	return a
}

// name is the short id that scripts press.
func (a address) name() string { return strings.TrimSuffix(a.verb+":"+a.argument, ":") }

func (a address) token() string {
	return strings.Join([]string{route, a.name(), a.value(), string(a.from), a.stamp}, "|")
}

// value names the entry in a menu or a suggestion.
func (a address) value() string { return string(a.system) + ":" + string(a.kind) + ":" + string(a.id) }

func fields(s, separator string, count int) []string {
	return append(strings.SplitN(s, separator, count), make([]string, count)...)
}

func parseValue(value string) address {
	parts := fields(value, ":", 3)
	return address{system: pack.System(parts[0]), kind: pack.Kind(parts[1]), id: pack.ID(parts[2])}
}

func parseToken(token string) address {
	parts := fields(token, "|", 5)
	a := parseValue(parts[2])
	a.verb, a.argument, _ = strings.Cut(parts[1], ":")
	a.from, a.stamp = pack.ID(parts[3]), parts[4]
	return a
}

func (a address) button(label text.Text, style chat.Style) chat.Button {
	return chat.Button{ID: a.name(), Token: a.token(), Label: label, Style: style}
}
