package card

import (
	"regexp"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
	"strings"
)

// This file rewords what a card says in short, or by names of its own, for the grammar to read.

// A shorthand is a pattern of words as they were written, and what they stand for.
type shorthand struct {
	pattern *regexp.Regexp
	means   string
}

const (
	pointsWritten = `[＋+－−-]?[0-9０-９][0-9０-９DdＤｄ＋+]*点`
	amountWritten = `[＋+－−-]?[0-9０-９][0-9０-９DdＤｄ＋+]*(?:点|個|つ)?`
	verbEnd       = `[うくすつぶむる]`
)

var shorthands = []shorthand{
	// "If so 4 points, otherwise 2 points, are healed."
	{regexp.MustCompile(`^(.+?(?:れば|なら|ならば|場合は|ときは)、?)(` + pointsWritten + `)、((?:そうでなければ|そうでない(?:場合は|なら)|それ以外(?:なら|は|の場合は))、?)(` + pointsWritten + `)(.+?)。?$`), "${1}${2}${5}。${3}代わりに${4}。"},
	// "They choose whether to lose rhythm or to take damage."
	{regexp.MustCompile(`^(.*?は、)?([^、]+` + verbEnd + `)か、?(?:あるいは|または|もしくは)?、?([^、]+` + verbEnd + `)か(?:の|、)?(?:どちらか|いずれか|どっちか)?(?:一方|[1１]つ|ひとつ)?を((?:あなたが|自分で)?選.+)$`), "${1}「${2}」か「${3}」のどちらかを${4}"},
	// "Give either poison or fear."
	{regexp.MustCompile(`^(.*[、：には])?([^、]+?)(?:か|または|もしくは)([^、]+?)(?:の(?:どちらか|いずれか)(?:一方|[1１]つ|ひとつ)?)?を(?:選んで|選び、)?((?:使用|付与|適用)(?:する|します)?|行う|行います|与え(?:る|ます)|得(?:る|ます))。?$`), "${1}以下から1つを選ぶ：〔${2}を${4}〕〔${3}を${4}〕"},
	// "Speed by 2, and rolls by 1, go up."
	{regexp.MustCompile(`^(.*[をはがに]` + amountWritten + `)、([^、]*[をはがに]、?` + amountWritten + `)、?([^、。]+)。?$`), "${1}${3}、${2}${3}"},
	// "Give a curse and 3 damage."
	{regexp.MustCompile(`^(.*[^こ])と、?([^と]+)を(与え|得|受け|付与す)([^を]*)$`), "${1}を${3}る、${2}を${3}${4}"},
	// "Aim 2 + boost 2."
	{regexp.MustCompile(`([^ＤDｄd]{2})[＋+]([\p{Han}【［「〈]+[^点。]*[0-9０-９])`), "${1}、${2}"},
}

// parseShorthand reads a sentence as what it stands for, or returns nil.
func (p *page) parseShorthand(written string) []*sentence {
	for _, short := range shorthands {
		if !short.pattern.MatchString(written) {
			continue
		}
		var sentences []*sentence
		for _, whole := range p.language.Even(short.pattern.ReplaceAllString(written, short.means)).Split("。") {
			sentences = append(sentences, p.parse(whole))
		}
		if understood(sentences) {
			return sentences
		}
	}
	return nil
}

var (
	// wordChoice picks one of some words, which the sentence after it then uses.
	wordChoice = regexp.MustCompile(`((?:[「『【［\[]?\p{Han}{1,2}い?(?:属性)?[」』】］\]]?(?:、|・|／|/|か|または|と)?){2,6})(?:の(?:うち|中|いずれか|どちらか)(?:から)?|から)、?(?:属性を?|状態異常を?|能力値を?)?(?:[1１一]つ|ひとつ|一方)?を?(?:選[ぶび]|選択[すし]る?)(?:ます)?[。、]([^。]*?)(?:選んだ|選択した|その)(属性|状態異常|能力値)([^。]*。?)`)
	chosenWord = regexp.MustCompile(`[「『【［\[]([^」』】］\]]+)|(\p{Han}+い?)`)
)

// withWordOptions turns a choice among elements, statuses or stats into one among sentences.
func withWordOptions(written string) string {
	if !strings.Contains(written, "選") {
		return written
	}
	found := wordChoice.FindStringSubmatch(written)
	if found == nil {
		return written
	}
	options := "以下から1つを選ぶ："
	for _, word := range chosenWord.FindAllStringSubmatch(found[1], -1) {
		options += "〔" + found[2] + strings.TrimSuffix(word[1]+word[2], "属性") + cond.Either(found[3] == "属性", "属性", "") + found[4] + "〕"
	}
	return strings.Replace(written, found[0], options+"。", 1)
}

var (
	thisThing = regexp.MustCompile(`この([\p{Han}\p{Katakana}ー]+)`)
	gearNouns = map[skill.Slot]string{skill.ItemSlot: "アイテム", skill.WeaponSlot: "武器", skill.ShieldSlot: "盾"}
)

// withGear puts "this item" for "this charm", on the card of a thing whose name says that it is one.
func (p *page) withGear(written string) string {
	noun := gearNouns[p.in.Slot]
	if noun == "" {
		return written
	}
	return thisThing.ReplaceAllStringFunc(written, func(found string) string {
		thing := strings.TrimPrefix(found, "この")
		return cond.Either(strings.HasSuffix(p.in.Name.JA, thing) && !p.language.IsTerm(thing), "この"+noun, found)
	})
}

// withOwner puts "self" for the owner's name, where that is the subject or the owner of something.
func (p *page) withOwner(written string) string {
	for _, owner := range p.in.Owners {
		if name := owner.In(text.JA); name != "" && strings.Contains(written, name) && !p.language.IsTerm(name) && p.has(owners, name) {
			written = regexp.MustCompile(`(^|[^\p{Han}\p{Katakana}ー「『《]|この)`+regexp.QuoteMeta(name)+`([はがのをにとへ])`).ReplaceAllStringFunc(written, func(found string) string {
				return strings.Replace(strings.TrimPrefix(found, "この"), name, "自身", 1)
			})
		}
	}
	return written
}

var variable = regexp.MustCompile(`(^|[^A-Za-zＡ-Ｚａ-ｚ])[NYＮＹ]([^A-Za-zＡ-Ｚａ-ｚ]|$)`)

// chosenCost is a cost that its payer chooses, whose letter the text need not use.
var chosenCost = regexp.MustCompile(`コスト[:：][^\n。]*[XＸ]`)

// withX renames a card's one variable, if that is N or Y.
func withX(written string) string {
	uses := strings.ContainsAny
	if uses(chosenCost.ReplaceAllString(written, ""), "XxＸｘ") || uses(written, "NＮ") == uses(written, "YＹ") {
		return written
	}
	// One match can take the character before the next.
	renamed := variable.ReplaceAllString(variable.ReplaceAllString(written, "${1}X$2"), "${1}X$2")
	return cond.Either(strings.Contains(renamed, "Xは") || strings.Contains(renamed, "X＝") || strings.Contains(renamed, "X="), renamed, written)
}

var (
	inlineSkill  = regexp.MustCompile(`(?:スキル)?(《[^《》]{1,16}》)(?:「([^「」]+。)」|（([^（）]+。[^（）]*)）)`)
	skillBelow   = regexp.MustCompile(`(?:以下|次|下記)のスキル([^《『。]*。[^《『。]*)([《『][^《》『』]{1,16}[》』])[:：]?`)
	skillHeading = regexp.MustCompile(`(?m)^[◆◇■□●○▼・※]?(《[^《》]{1,16}》)[\s　]*([^:：…はがをのにとで\s　])`)
)

// withSkillsApart gives a skill that a card both grants and spells out a heading and a line of its own.
func withSkillsApart(written string) string {
	if !strings.ContainsAny(written, "《『") {
		return written
	}
	if at := skillHeading.FindAllStringSubmatchIndex(written, -1); at != nil {
		if last := at[len(at)-1]; strings.Contains(written[:last[0]], "スキル"+written[last[2]:last[3]]) {
			return written[:last[3]] + "：\n" + written[last[4]:]
		}
	}
	if found := inlineSkill.FindStringSubmatch(written); found != nil {
		return strings.Replace(written, found[0], "スキル"+found[1], 1) + "\n" + found[1] + "：\n" + found[2] + found[3]
	}
	return skillBelow.ReplaceAllString(written, "スキル${2}${1}${2}：\n")
}
