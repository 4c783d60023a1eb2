package wording

import "shinpan/internal/prefilter"

// Cue is some words that add no part to a sentence, but show which way its parts are meant.
type Cue struct{ pattern *prefilter.Regexp }

func cue(pattern string) Cue { return Cue{prefilter.MustCompile(pattern)} }

// Has is whether some text has a cue, in any spelling.
func (t Text) Has(c Cue) bool { return c.pattern.MatchString(string(t.Runes)) }

// SaysAlready is whether some text has a word for "already". It is no cue, since Even leaves it out.
func SaysAlready(written string) bool { return already.MatchString(written) }

var already = prefilter.MustCompile(`既|すでに`)

// Cues to whom an effect is for.
var (
	// You is a word for the card's owner other than "oneself".
	You = cue(`あなた|キミ`)
	// Several is a pronoun for more than one piece, and Whose any word for whose something is.
	Several = cue(`それら|それぞれ|彼ら|全員|すべて`)
	Whose   = cue(`の`)
	// Severally makes "one's own" that of each of them.
	Severally = cue(`は、?(?:それぞれ|各自|各々)、?(?:自身|自分)の`)
	// EnemySkill is the type of a card that no avenger has.
	EnemySkill = cue(`(?:エネミー|掌握者|ボス)スキル`)
	// Ally may make a skill word that of another's check.
	Ally = cue(`味方|仲間`)
	// NoTarget leaves pieces out of all that a card aims at.
	NoTarget = cue(`対象(?:[にと]は?ならない|外|から(?:除|外))`)
	// SideBySide lists groups that each get something, and TheRest names all who are in none of them.
	SideBySide = cue(`には.+には`)
	TheRest    = cue(`それ以外の`)
	// ByThisEffect speaks of all that the card has done.
	ByThisEffect = cue(`この(?:効果|スキル)(?:で|によって|により)`)
	// Dealing is said of damage that is dealt and not taken, and GivenHealing likewise of healing.
	Dealing      = cue(`与`)
	GivenHealing = cue(`与える回復`)
	// MadeToAttack has another piece attack.
	MadeToAttack = cue(`攻撃(?:判定|行動)?(?:を[^。、命成当]{0,4})?(?:行わせ|させ)`)
	// OnePlace has several pieces go to the same place.
	OnePlace = cue(`(?:セル|戦列)1つ[にへ]|1つの(?:セル|戦列)[にへ]|一緒に`)
)

// Cues to when something happens.
var (
	// Becoming makes a moment of a number that is reached, and WasFull asks how one was before.
	Becoming = cue(`[にと]な(?:った(?:とき|時|際|瞬間)|るたび)`)
	WasFull  = cue(`(?:最大値?|満タン)(?:だった|であった)`)
	// AfterUse is right after the card is used, and EachTime whenever it is.
	AfterUse = cue(`使用後`)
	EachTime = cue(`するたび`)
	// WhileEquipped is a span of its own, which no earlier condition narrows.
	WhileEquipped = cue(`装備(?:して|中)`)
	// Permission leaves an effect to its owner's choice (C5).
	Permission = cue(`(?:ても?(?:よい|いい|構わない)|できる|できます)。?$`)
	// AfterReroll speaks of dice that have been rerolled already.
	AfterReroll = cue(`^振り直した(?:後|あと|結果)`)
	// Impending is damage or a fall that has yet to come.
	Impending = cue(`(?:受ける|になる)(?:とき|時|際|場合)`)
	// ThisBattle counts from the card's use, and GivenToo adds to what a hit has done.
	ThisBattle = cue(`この戦闘`)
	GivenToo   = cue(`[^\p{Hiragana}]も(?:与え|受け|付与)`)
	// EnteredCell is where the card's owner has entered, and SecondForm the form that it takes once.
	EnteredCell = cue(`(?:エントリー|登場)した(?:先の)?セル`)
	SecondForm  = cue(`第2形態[にへ]`)
)

// Cues to how much.
var (
	// CountOfThings is a bare number that no roll has.
	CountOfThings = cue(`[0-9][つ人体]以[上下]`)
	// PlusMore adds to a number, and is no second effect.
	PlusMore = cue(`さらに、?\+[0-9d]+点?(?:する|します|)。?$`)
	// InAll is how many actions a turn has, and not how many more.
	InAll = cue(`行動を[2-9]回(?:まで)?行`)
	// Extra adds to what there is already.
	Extra = cue(`は、?追加で`)
	// AsItLanded is damage after all that has lessened it.
	AsItLanded = cue(`与えた|受けた`)
	// Suffered is damage that the card's owner has taken.
	Suffered = cue(`(?:^|[、はが])受けたダメージ`)
	// RestoresIt has a number for its object, and no piece's life.
	RestoresIt = cue(`それを[^、。]*回復`)
	// Was asks how a number stood, before a further effect.
	Was = cue(`(?:だった|であった)(?:なら|場合|とき)[はば]?、?さらに`)
	// SharesVerb is an amount that waits for the verb after the next one.
	SharesVerb = cue(`^[^:、]*を[^、]+点、[^、]*を[^、]+点、`)
	// BoundOnLife limits the life that healing leaves, and not the healing.
	BoundOnLife = cue(`(?:命運|hp)】?[がは][0-9]+点?を超え`)
	// RhythmGained is all that a round's end gives, and not only the initial rhythm.
	RhythmGained = cue(`(?:獲得する|得る)[【〈]?律動`)
	// BoundOnCount limits those that are counted, and not what they add up to.
	BoundOnCount = cue(`（(?:最大)?[0-9]+[人体つ](?:まで)?）`)
	// UsedUp says that an item is lost.
	UsedUp = cue(`失われ[るま]|壊れ|砕け|割れ|なくな[るり]|使い[捨切]|(?:これ|アイテム|品)[をは].{0,4}消費(?:する|し[、てま]|され[るま])`)
)
