package library

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"shinpan/combat/card"
	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
)

// MaxWords is how many words a server can teach for one game.
const MaxWords = 100

// Word is what a server has said that a term in its cards means. Its JSON keys are a stored format.
type Word struct {
	Format int         `json:"format"`
	System pack.System `json:"system"`
	card.Fix
	// Stat is whether it is a stat of the table's own.
	Stat    bool        `json:"stat,omitempty"`
	Teacher chat.UserID `json:"-"`
}

var (
	// variable ends a word that stands for a family, as 炎撃X does for 炎撃1 and 炎撃2.
	variable = regexp.MustCompile(`[^A-Za-z]([XＸNＮ])$`)
	// endsInVerb matches card text that takes the place of a word's own verb too.
	endsInVerb = regexp.MustCompile(`[うくぐすつぬぶむる]$`)
)

// fixesFor says what the word means at each place where it stands in words that were not understood.
func (w Word) fixesFor(unread []card.Unread) (fixes []card.Fix) {
	pattern, means := regexp.QuoteMeta(w.Words), strings.TrimSuffix(w.Means, "。")
	var letter string
	if parts := variable.FindStringSubmatch(w.Words); parts != nil && strings.Contains(means, parts[1]) {
		letter = parts[1]
		pattern = regexp.QuoteMeta(strings.TrimSuffix(w.Words, letter)) + `([\d０-９]+)`
	}
	if endsInVerb.MatchString(means) {
		pattern = `[「『【《]?` + pattern + `[」』】》]?(?:を行う|を(?:発動|使用|実行)する|する)?`
	}
	stem := strings.TrimSuffix(w.Words, letter)
	for _, one := range unread {
		if one.Settled || !strings.Contains(one.Words, stem) {
			continue
		}
		for _, found := range regexp.MustCompile(pattern).FindAllStringSubmatch(one.Words, -1) {
			fix := card.Fix{Words: found[0], Means: means, Counter: w.Counter}
			if letter != "" {
				fix.Means = strings.ReplaceAll(means, letter, found[1])
			}
			fixes = append(fixes, fix)
		}
	}
	// The longer go first, so that 炎撃1 is not found inside 炎撃12.
	slices.SortStableFunc(fixes, func(a, b card.Fix) int { return len(b.Words) - len(a.Words) })
	return fixes
}

// wordPrefix starts the name under which a word is stored. No game is called so.
const wordPrefix = "words/"

func (w Word) holding(data []byte) store.LibraryRecord {
	return store.LibraryRecord{Owner: w.Teacher, Name: wordPrefix + string(w.System) + "/" + w.Words, Data: data}
}

func decodeWord(stored store.LibraryRecord) (word Word, err error) {
	err = json.Unmarshal(stored.Data, &word)
	if word.Teacher = stored.Owner; word.Format > Format {
		return word, ErrNewer
	}
	return word, err
}

// withWord keeps a game's words with the longest first, so that a word is not found inside another.
func (x *index) withWord(word Word) {
	words := append(slices.Clone(x.words[word.System]), word)
	slices.SortFunc(words, func(a, b Word) int {
		return cmp.Or(len(b.Words)-len(a.Words), strings.Compare(a.Words, b.Words))
	})
	x.setWords(word.System, words)
}

func (x *index) setWords(system pack.System, words []Word) {
	all := map[pack.System][]Word{system: words}
	for other, kept := range x.words {
		if other != system {
			all[other] = kept
		}
	}
	x.words = all
}

// Words lists what the server has taught for the shelf's game.
func (s *Shelf) Words() []Word { return s.index.words[s.Format.System] }

// Teach adds a word, in the place of any that is spelled alike. It gives a *chat.Refusal if that is another's.
func (s *Shelf) Teach(fix card.Fix, stat bool) error {
	if err := s.Unteach(fix.Words); err != nil {
		return err
	}
	if len(s.Words()) >= MaxWords {
		return chat.Refuse(chat.TooLarge, whyManyWords, text.Int(MaxWords))
	}
	word := Word{Format, s.Format.System, fix, stat, s.member.ID}
	data, err := json.Marshal(word)
	s.index.withWord(word)
	s.taught = append(s.taught, word.holding(data))
	return err
}

// Unteach drops a word, if the member taught it or is a manager. Cards keep the readings that they have.
func (s *Shelf) Unteach(spelled string) error {
	i := slices.IndexFunc(s.Words(), func(word Word) bool { return word.Words == spelled })
	if i < 0 {
		return nil
	}
	word := s.Words()[i]
	if word.Teacher != s.member.ID && !s.Manager {
		return chat.Refuse(chat.Forbidden, whyOthersWord, text.Literal(spelled), chat.User{ID: word.Teacher, Name: string(word.Teacher)}.Mention())
	}
	s.index.setWords(word.System, slices.Delete(slices.Clone(s.Words()), i, i+1))
	s.taught = append(s.taught, word.holding(nil))
	return nil
}

var (
	whyManyWords  = text.New("教えられる言葉は、1ゲームにつき {1} 個までです。`/library words` で使わないものを消してください。", "A server can teach {1} words for each game. Remove some with `/library words`.")
	whyOthersWord = text.New("「{1}」は{2}が教えた言葉です。変えられるのは、本人かサーバー管理者です。", "{2} taught “{1}”. Only they or a server manager can change it.")
)
