package card

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/prefilter"
	"shinpan/internal/text"
)

// This file rewords what a card says in short, or by names of its own, for the grammar to read.

// A shorthand is a pattern of words as they were written, and what they stand for.
type shorthand struct {
	pattern *prefilter.Regexp
	means   string
}

// listed starts the next item after a と, where a word such as "the same" would make a comparison.
const listed = `[^と、同等異違]`

const (
	pointsWritten = `[＋+－−-]?[0-9０-９][0-9０-９DdＤｄ＋+]*点`
	amountWritten = `「?[＋+－−-]?[0-9０-９][0-9０-９DdＤｄ＋+]*」?(?:点|個|つ|体)?`
	ifWritten     = `(?:なら|れば|場合は)、?`
	quotedWord    = `([「『［\[【〈][^「『［\[【〈]+[」』］\]】〉])[、・]?`
	oneOfThem     = `の(?:うち|中|いずれか|どちらか)(?:から)?、?(?:いずれか|どちらか)?(?:[1１一]つ|ひとつ|一方)?を(?:選んで|選び、)?([^、。]+)。?$`
	verbEnd       = `[うくすつぶむる]`
	verbTail      = `(?:る|ます|ても?(?:よい|良い|いい|(?:構|かま)(?:わない|いません))|られ(?:る|ます)|ることができ(?:る|ます))?`
	someValues    = `(?:奇数|偶数|[0-9０-９]+点?(?:以上|以下|未満)?)の`
)

var shorthands = []shorthand{
	// "Trigger: the round ends."
	{prefilter.MustCompile(`^((?:トリガー|(?:発動)?契機|(?:発動)?タイミング|誘発条件)[:：].+[うくすつぶむるた])。?$`), "${1}とき"},
	// "If your attack has fire, its bonus is +3."
	{prefilter.MustCompile(`^(あなた|自身|自分)の攻撃(?:判定)?が([^、]+属性)(?:を持つ|である|の攻撃である|の)(?:なら|ならば|場合は?)、(?:その|それの)?((?:追加)?ダメージ|出目)([^、。]+)。?$`), "${1}が行う${2}の攻撃判定の${3}${4}"},
	{prefilter.MustCompile(`^(あなた|自身|自分)の攻撃(?:判定)?が([^、]*弱点を突)(?:く|いた|いている)(?:なら|ならば|場合は?)、(?:その|それの)?(追加ダメージ)([^、。]+)。?$`), "${1}が行う${2}く攻撃判定の${3}${4}"},
	// "Raise it by just 1, or lower it by just 1."
	{prefilter.MustCompile(`^(.*[、：▶→⇒])?([^、]*?を)(` + amountWritten + `)だけ(増やす|上げる)か、?(` + amountWritten + `)だけ((?:減ら|下げ)[^、。（]+)(（.*）)?。?$`), "${1}以下から1つを選ぶ：〔${2}${3}${4}〕〔${2}${5}${6}${7}〕"},
	// "Those whose face is odd take 5, and those whose is even 2."
	{prefilter.MustCompile(`^(.*?)((?:コマの)?目が)(奇数|偶数)(の[^、]+には` + pointsWritten + `)、(奇数|偶数)(の[^。]+)。?$`), "${1}${2}${3}${4}、${2}${5}${6}"},
	// "When you have rolled a 6 in an attack check."
	{prefilter.MustCompile(`^([^、]+)が(攻撃判定で[1-6１-６]の目)を出した([^。]+)。?$`), "${1}の${2}が出た${3}"},
	// "One die's roll plus wits."
	{prefilter.MustCompile(`^(.*?)(?:サイコロ|ダイス)([1-9１-９])個の出目(?:の合計)?((?:[+＋]|点|だけ|ぶん)[^。]+)。?$`), "${1}${2}D6${3}"},
	// "Apply “frenzy 2” “boost 1”."
	{prefilter.MustCompile(`^([^「]*「[^「」]+[0-9０-９]」)(「[^「」]+[0-9０-９]」を[^。]+)。?$`), "${1}と${2}"},
	// "Of its statuses, cure any 2."
	{prefilter.MustCompile(`^(.*状態異常)のうち、?(?:任意の|好きな)([1-9１-９]つ(?:まで)?)を([^。]+)。?$`), "${1}を${2}${3}"},
	// "Attack action +1."
	{prefilter.MustCompile(`^(.*?)((?:攻撃|標準)行動)[+＋]([1-9１-９])回?(?:（このターン(?:のみ|中)）)?。?$`), "${1}追加で${3}回の${2}を行える"},
	// "Heal HP (1D6)."
	{prefilter.MustCompile(`^(.*?)(HP|ＨＰ|命運)回復[（(]([^（）()]+)[）)]。?$`), "${1}${2}を［${3}］点回復する"},
	// "Barrier +2 (this round, does not stack)."
	{prefilter.MustCompile(`^([^（]+)（([^（）、]+)、(重複不可|重複しない|累積しない)）。?$`), "${1}（${2}）。この効果は重複しない。"},
	// "But at least 1 is taken."
	{prefilter.MustCompile(`^(ただし、?)?最低(?:でも)?(` + pointsWritten + `)は受け(?:る|ます)。?$`), "${1}ダメージは${2}未満にならない"},
	// "It is at least 2, and at most 8."
	{prefilter.MustCompile(`^([^、]+は)、?(` + pointsWritten + `)を下回らず、(` + pointsWritten + `)を(?:上回ら|超え)ない。?$`), "${1}${2}を下回らない。${1}${3}を超えない。"},
	// "The damage that it takes is up to 3."
	{prefilter.MustCompile(`^([^、]*受けるダメージは)、?(` + pointsWritten + `)まで。?$`), "${1}${2}までとなる"},
	// "Take none of that damage, and move."
	{prefilter.MustCompile(`^(.*その(?:ダメージ|攻撃)を)受けず、([^。]+)。?$`), "${1}受けない。その後、${2}"},
	// "If so 4 points, otherwise 2 points, are healed."
	{prefilter.MustCompile(`^(.+?(?:れば|なら|ならば|場合は|ときは)、?)(` + pointsWritten + `)、((?:そうでなければ|(?:一致して|合って)いなければ|そうでない(?:場合は|なら)|それ以外(?:なら|は|の場合は))、?)(` + pointsWritten + `)(.+?)。?$`), "${1}${2}${5}。${3}代わりに${4}。"},
	// "They choose whether to lose rhythm or to take damage."
	{prefilter.MustCompile(`^(.*(?:は|とき|時|それぞれ|なら|場合|に)、|[^、]+は)?([^、]+` + verbEnd + `)か、?(?:あるいは|または|もしくは)?、?([^、]+` + verbEnd + `)かの?、?(?:どちらか|いずれか|どっちか)?(?:一方|[1１]つ|ひとつ)?を((?:あなたが|自分で)?選.+)$`), "${1}「${2}」か「${3}」のどちらかを${4}"},
	// "Cure an ally's poison or paralysis": whose it is belongs to both.
	{prefilter.MustCompile(`^(.*[、：])?([^、]+[のに])([^、のに]+?)(?:か|または|もしくは)([^、のに]+?)(?:の(?:うち)?(?:どちらか|いずれか)(?:一方|[1１]つ|ひとつ)?)?を(?:選んで)?((?:付与|回復|解除)(?:する|します)?|与え(?:る|ます))。?$`), "${1}以下から1つを選ぶ：〔${2}${3}を${5}〕〔${2}${4}を${5}〕"},
	// "Give either poison or fear."
	{prefilter.MustCompile(`^(.*[、：には▶→⇒])?([^、]+?)(?:か|または|もしくは)([^、]+?)(?:の(?:うち、?)?(?:どちらか|いずれか)(?:一方|[1１]つ|ひとつ|好きな(?:方|ほう))?)?を(?:選んで|選び、|、?どちらか(?:[1１]つ|ひとつ|一方))?((?:使用|付与|適用|回復|解除)(?:する|します)?|行う|行います|与え(?:る|ます)|得(?:る|ます))。?$`), "${1}以下から1つを選ぶ：〔${2}を${4}〕〔${3}を${4}〕"},
	{prefilter.MustCompile(`^(.*[、：には▶→⇒])?([^、]+?)(?:か|または|もしくは|と)([^、]+?)(?:の(?:うち、?)?(?:どちらか|いずれか)(?:一方|[1１]つ|ひとつ)?)?を(?:選んで)?(?:行な?(?:える|えます|うことができ(?:る|ます)|っても?よい)|使用でき(?:る|ます))。?$`), "${1}以下から1つを選ぶ：〔${2}を行う〕〔${3}を行う〕"},
	{prefilter.MustCompile(`^(.*[、：には▶→⇒])?([^、]+?)と([^、]+?)の(?:うち、?)?(?:どちらか|いずれか)(?:一方|[1１]つ|ひとつ)?を(?:選んで|選び、)?((?:使用|付与|適用|回復|解除)(?:する|します)?|行う|行います|与え(?:る|ます)|得(?:る|ます))。?$`), "${1}以下から1つを選ぶ：〔${2}を${4}〕〔${3}を${4}〕"},
	// "Change it by +1 or -1", "restore 2 of mastery or mana", "guard 1 or evade 1."
	{prefilter.MustCompile(`^(.*[、：▶→⇒])?([^、]*?[をに])(` + amountWritten + `)(?:か|または|もしくは)(` + amountWritten + `)([^、。]+)。?$`), "${1}以下から1つを選ぶ：〔${2}${3}${5}〕〔${2}${4}${5}〕"},
	{prefilter.MustCompile(`^(.*[、：▶→⇒])?([^、]*?を` + amountWritten + `(?:だけ)?)(増やす|上げる)か(?:、)?((?:減ら|下げ)[^、。]+)。?$`), "${1}以下から1つを選ぶ：〔${2}${3}〕〔${2}${4}〕"},
	{prefilter.MustCompile(`^(.*[、：▶→⇒])?([^、]*?を)(` + amountWritten + `(?:増やす|上げる))か、?(` + amountWritten + `(?:減ら|下げ)[^、。]+)。?$`), "${1}以下から1つを選ぶ：〔${2}${3}〕〔${2}${4}〕"},
	{prefilter.MustCompile(`^(.*[、：▶→⇒])?([^、]*?を` + amountWritten + `(?:だけ)?)増やすか、?減らすかしても(?:よい|いい|[かま構]+[いわ](?:ません|ない))。?$`), "${1}以下から1つを選んでもよい：〔${2}増やす〕〔${2}減らす〕"},
	{prefilter.MustCompile(`^(.*[、：▶→⇒])?([^、]*?を)(?:±([0-9０-９])|([0-9０-９])(?:つ|点)?(?:だけ)?(?:増減|上下))(?:させ|す|し|でき)` + verbTail + `(（[^（）]*）)?。?$`), "${1}以下から1つを選ぶ：〔${2}+${3}${4}する〕〔${2}-${3}${4}する${5}〕"},
	// "It may move or change its face, for nothing."
	{prefilter.MustCompile(`^(.+は)、?(?:ただちに|即座に)?、?「?(?:(隣接)?セル(?:へ|間)?の)?移動」?か「?(?:自身の)?コマの目の変[動更]」?(?:のどちらか|のいずれか)?を、?(?:[1１一][回度](?:だけ)?)?、?(?:.?律動.?(?:の消費なし[でに]|を消費せずに?|を払わずに)|コストなしで)(?:即座に)?(?:[1１一]回)?(?:行う|行える|行います|行えます)。?$`), "${1}以下から1つを選ぶ：〔${2}外周のセルに移動する〕〔コマの目を任意の目に変更する〕"},
	{prefilter.MustCompile(`^(.*[、：▶→⇒])?([^、]*の)?([^、の]+?)(?:か|と|または)([^、の]+?)の(?:どちらか|いずれか)(?:一方)?(を[^、。]+)。?$`), "${1}以下から1つを選ぶ：〔${2}${3}${5}〕〔${2}${4}${5}〕"},
	{prefilter.MustCompile(`^(.*[のに：])?([^、の]{1,4})[、・]([^、の]{1,4})[、・]([^、の]{1,4})の(?:うち|中|いずれか)(?:から)?(?:[1１一]つ|ひとつ)?を(?:選んで|選び、)?([^、。]+)。?$`), "以下から1つを選ぶ：〔${1}${2}を${5}〕〔${1}${3}を${5}〕〔${1}${4}を${5}〕"},
	{prefilter.MustCompile(`^(.*[、：▶→⇒])?([^、]+?[0-9０-９])(?:か|または|もしくは)([^、]+?[0-9０-９])。?$`), "${1}以下から1つを選ぶ：〔${2}。〕〔${3}。〕"},
	{prefilter.MustCompile(`^(.*[の、：▶→⇒])?([^、の]+を` + amountWritten + `)、?(?:か|または|もしくは|あるいは)、?([^、の]+を` + amountWritten + `)([^、。]+)。?$`), "以下から1つを選ぶ：〔${1}${2}${4}〕〔${1}${3}${4}〕"},
	{prefilter.MustCompile(`^(.+は)、?(?:ただちに)?、?.?律動.?(?:の消費なし[でに]|を消費せずに?)、?「?(?:セルの)?移動」?か「?コマの目の変[動更]」?(?:のどちらか|のいずれか)?を(?:[1１一]回)?(?:行う|行える|行います|行えます)。?$`), "${1}以下から1つを選ぶ：〔外周のセルに移動する〕〔コマの目を任意の目に変更する〕"},
	// "Give poison or fear, whichever is chosen."
	{prefilter.MustCompile(`^(.*[、：には▶→⇒])?([^、]+?)(?:か|と|または)([^、]+?)のうち、?(?:選んだ|好きな)(?:一方|方|ほう)を([^、。]+)。?$`), "${1}以下から1つを選ぶ：〔${2}を${4}〕〔${3}を${4}〕"},
	// "The tag ends when you attack, or take damage."
	{prefilter.MustCompile(`^(.+?は、?)?([^、]+?` + verbEnd + `)か、?([^、]+?(?:と|とき|時|時点で))、?([^、]*(?:解除|失われ|消え|解け|外れ|失う|失い)[^、。]*)。?$`), "${1}${2}と、${4}。${1}${3}、${4}"},
	{prefilter.MustCompile(`^(.*?)` + strings.Repeat(quotedWord, 4) + oneOfThem), "以下から1つを選ぶ：〔${1}${2}を${6}〕〔${1}${3}を${6}〕〔${1}${4}を${6}〕〔${1}${5}を${6}〕"},
	{prefilter.MustCompile(`^(.*?)` + strings.Repeat(quotedWord, 3) + oneOfThem), "以下から1つを選ぶ：〔${1}${2}を${5}〕〔${1}${3}を${5}〕〔${1}${4}を${5}〕"},
	{prefilter.MustCompile(`^(.*?)` + strings.Repeat(quotedWord, 2) + oneOfThem), "以下から1つを選ぶ：〔${1}${2}を${4}〕〔${1}${3}を${4}〕"},
	// "Put a wolf in line 1, and an imp in line 2."
	{prefilter.MustCompile(`^(.*なら[^、]+[にへ])、([^、]*なら[^、]+[にへ])、?([^、。]+)。?$`), "${1}${3}。${2}${3}。"},
	{prefilter.MustCompile(`^(.*[をが][^、]+[にへ])、([^、]*[をが][^、]+[にへ])([^、。]+)。?$`), "${1}${3}、${2}${3}"},
	// "Speed by 2, and rolls by 1, go up."
	{prefilter.MustCompile(`^(.*[をはがに]` + amountWritten + `)、([^、]*[をはがに]、?` + amountWritten + `)、?([^、。]+)。?$`), "${1}${3}、${2}${3}"},
	// "Give a curse and 3 damage."
	{prefilter.MustCompile(`^(.*[^こ])と、?(` + listed + `[^と]*)を(与え|得|受け|付与す)([^を]*)$`), "${1}を${3}る、${2}を${3}${4}"},
	{prefilter.MustCompile(`^(.*[^こ])と、?(` + listed + `[^と]*)を(持[^を]*?)。?$`), "${1}を${3}、${2}を${3}"},
	{prefilter.MustCompile(`^([^、]+に対し(?:ては?)?、)([^、]+?)(?:か|または)([^、]+?)の(?:どちらか|いずれか)(?:一方)?を([^、。]+)。?$`), "以下から1つを選ぶ：〔${1}${2}を${4}〕〔${3}を${4}〕"},
	// "It has a resistance to fire, and a weakness to water."
	{prefilter.MustCompile(`^([^、を]{1,8}[^にて]は)?([^、]+)を、([^、]+)を([^を、]+?)。?$`), "${1}${2}を${4}。${1}${3}を${4}。"},
	// "The tag lasts until you attack."
	{prefilter.MustCompile(`^(.+は、?)(.+` + verbEnd + `)まで(?:(?:持続|継続)(?:する|します)|続く|続きます)。?$`), "${1}${2}と解除される。"},
	// "If in this round the boss has not…"
	{prefilter.MustCompile(`^(.*?)((?:この|その|同じ)(?:ラウンド|ターン|手番)(?:中に|に|で|中))、?([^、はが]{1,10}が)(.+)$`), "${1}${3}${2}${4}"},
	// "Give (for a round) a tag, and attack."
	{prefilter.MustCompile(`(\p{Han}{2}|[0-9０-９点］\]」])([（(][^（）()]+[）)])(します|する|し)`), "${1}${3}${2}"},
	// "[Critical] Give poison", and "[Successes: 2 or more] Heal."
	{prefilter.MustCompile(`^[〔【［\[〈《]([^〔〕【】［］:：]+)[:：]([^〔〕【】［］:：]+)[〕】］\]〉》][:：]?(.+)$`), "${1}が${2}の場合、${3}"},
	{prefilter.MustCompile(`^[〔【［\[〈《]([^〔〕【】［］]+(?:以上|以下|未満|状態)|クリティカル|ゾロ目|命中|成功|失敗)[〕】］\]〉》][:：]?([^のにをはがと].+)$`), "${1}の場合、${2}"},
	// "For each one that you spend, lessen it by 1."
	{prefilter.MustCompile(`^(.+)を[1１一](?:点|個|つ)(?:消費する|支払う|取り除く)(?:ごとに|たびに?)、?(その.+)$`), "${1}を好きなだけ消費することで、消費した1点につき、${2}"},
	// "On a 1 poison, on a 2 fear, and on a 3 give a curse."
	{prefilter.MustCompile(`^(.*なら)([^、]+)、([^、]*なら)([^、]+)、([^、]*なら)([^、を]+)(を.+?)。?$`), "${1}${2}${7}。${3}${4}${7}。${5}${6}${7}。"},
	{prefilter.MustCompile(`^(.*なら)([^、]+)、([^、]*なら)([^、を]+)(を.+?)。?$`), "${1}${2}${5}。${3}${4}${5}。"},
	{prefilter.MustCompile(`^(.*` + ifWritten + `[^、]+)を、([^、]*` + ifWritten + `[^、]+)を、([^、]*` + ifWritten + `[^、]+)(を.+?)。?$`), "${1}${4}。${2}${4}。${3}${4}。"},
	{prefilter.MustCompile(`^(.*` + ifWritten + `[^、]+?)[をが]?、([^、]*` + ifWritten + `[^、]+?)([をが].+?)。?$`), "${1}${3}。${2}${3}。"},
	{prefilter.MustCompile(`^(.*なら[^、]+を)、([^、]*なら[^、]+を)、([^を]+?)。?$`), "${1}${3}。${2}${3}。"},
	{prefilter.MustCompile(`^(.*なら、?)([^、]*[にをは])(` + amountWritten + `)の?、([^、]*なら、?)(` + amountWritten + `)(.+?)。?$`), "${1}${2}${3}${6}。${4}${2}${5}${6}。"},
	{prefilter.MustCompile(`^(.*` + ifWritten + `)([^、]*を)([^、]+)に、([^、]*` + ifWritten + `)([^、]+)に([^、]+?)。?$`), "${1}${2}${3}に${6}。${4}${2}${5}に${6}。"},
	// "Cure poison or fear, and heal."
	{prefilter.MustCompile(`^([^、]+?)(?:か|または)([^、]+?)の(?:どちらか|いずれか)(?:一方|[1１]つ|ひとつ)?を(回復|解除|付与)し、(.+)$`), "以下から1つを選ぶ：〔${1}を${3}する〕〔${2}を${3}する〕。${4}"},
	// "Two goblins in line 1, and an imp in line 2, appear", and "those here take 4, and those beside 2, damage."
	{prefilter.MustCompile(`^(.*に[^、]+[0-9０-９]体)、([^、]*に[^、]+[0-9０-９]体)([がを].+?)。?$`), "${1}${3}。${2}${3}。"},
	{prefilter.MustCompile(`^(.*[はに]` + pointsWritten + `)の?、([^、]*[はに]` + pointsWritten + `)(の[^、]+?)。?$`), "${1}${3}。${2}${3}。"},
	// "Those with an odd face take 5, and those with an even one 2, damage."
	{prefilter.MustCompile(`^(.*?)([^、]+が)奇数の([^、]+?)(` + pointsWritten + `)の?、偶数の([^、]+?)(` + pointsWritten + `)(の[^、]+?)。?$`), "${1}${2}奇数の${3}${4}${7}。${2}偶数の${5}${6}${7}。"},
	// "Those whose face is 4 or more take 4 damage, and those of 3 or less heal."
	{prefilter.MustCompile(`^(.*?)([^、：]+の(?:うち|中で)、?)?([^、：]+が)(` + someValues + `(?:対象|者|復讐者|敵|味方).+?)、(` + someValues + `(?:対象|者|復讐者|敵|味方).+)$`), "${1}${2}${3}${4}。${2}${3}${5}"},
	// "On a 1 to 4 a goblin, and on a 5 or 6 an imp, appears."
	{prefilter.MustCompile(`^(.*なら)([^、]+体)[がを]、([^、]*なら)([^、]+体)([がを]、?.+?)。?$`), "${1}${2}${5}。${3}${4}${5}。"},
	// "Until you move, your barrier is 3 more."
	{prefilter.MustCompile(`^([^、]+が[^、]+` + verbEnd + `)まで(?:の間)?、(.+?)。?$`), "この戦闘中、${2}。この効果は、${1}と終了する。"},
	// "Condition: at round end, 3 allies or fewer."
	{prefilter.MustCompile(`^((?:発動|使用)?条件[:：][^、。]+(?:時|とき))[、，]([^。]+)$`), "${1}。条件：${2}"},
	// "Give a bonus (5 at most) to it."
	{prefilter.MustCompile(`(修[整正]|ボーナス|ダメージ)([（(](?:最大|最低|上限|下限)[^（）()]+[）)])(を[^、。]+)`), "${1}${3}${2}"},
	// "Take the second form with 15 fate."
	{prefilter.MustCompile(`(命運|[HＨ][PＰ])([0-9０-９]+)で(「[^「」]+」[にへ])`), "${1}を${2}にして、${3}"},
	{prefilter.MustCompile(`【?(命運|[HＨ][PＰ])】?([0-9０-９]+)の(「[^「」]+」)[とに](?:なる|なります)。?$`), "${1}を${2}にして、${3}に変身する。"},
	{prefilter.MustCompile(`^(.*ダメージ)と、?(` + listed + `[^と、]*)を(与え|受け)、(.+)$`), "${1}を${3}、${2}を${3}、${4}"},
	// "It gains 1 rhythm and 2 debts."
	{prefilter.MustCompile(`^(.*を` + amountWritten + `)と、?([^、]*を` + amountWritten + `)(得|獲得す|失)([^、。]+)。?$`), "${1}${3}${4}、${2}${3}${4}"},
	// "2 damage + poison."
	{prefilter.MustCompile(`^(.*[0-9０-９DdＤｄ]点?の?ダメージ)[＋+]([^0-9０-９（(、。]+?)(?:を?付与)?。?$`), "${1}を与え、${2}を付与する"},
	// "Aim 2 + boost 2."
	{prefilter.MustCompile(`([^ＤDｄd]{2})[＋+]([\p{Han}【［「〈]+[^点。]*[0-9０-９]|反撃|波及)`), "${1}、${2}"},
}

var permits = prefilter.MustCompile(`(?:(?:ことが|使用)(?:でき|出来)(?:る|ます)|(?:行|使)え(?:る|ます)|[てで]も?(?:よい|良い|いい|(?:かま|構)(?:わない|いません))(?:です)?)。?$`)

// parseShorthand reads a sentence as what it stands for, or returns nil.
func (p *page) parseShorthand(s *sentence) []*sentence {
	spelled := p.parseSpelledOut(s.text.String(), 2)
	for _, one := range spelled {
		one.shorthand = s
	}
	return spelled
}

// parseSpelledOut does the work of parseShorthand. depth is how many shorthands the words may hold.
func (p *page) parseSpelledOut(written string, depth int) []*sentence {
	for _, short := range shorthands {
		if !short.pattern.MatchString(written) {
			continue
		}
		spelled := short.pattern.ReplaceAllString(written, short.means)
		if permits.MatchString(written) {
			spelled = strings.Replace(spelled, "1つを選ぶ：", "1つを選んでもよい：", 1)
		}
		var sentences []*sentence
		for _, whole := range p.language.Even(spelled).Split("。") {
			read := []*sentence{p.parse(whole)}
			if !understood(read) && depth > 1 && whole.String() != written {
				if further := p.parseSpelledOut(whole.String(), depth-1); further != nil {
					read = further
				}
			}
			sentences = append(sentences, read...)
		}
		if understood(sentences) {
			return sentences
		}
	}
	return nil
}

var (
	// wordChoice picks one of some words, which the sentence after it then uses.
	wordChoice = prefilter.MustCompile(`((?:[「『【［\[]?\p{Han}{1,2}い?(?:属性)?[」』】］\]]?(?:、|・|／|/|か|または|と)?){2,6})(?:の(?:うち|中|いずれか|どちらか)(?:から)?|から)、?(?:属性を?|状態異常を?|能力値を?)?(?:[1１一]つ|ひとつ|一方)?を?(?:選[ぶび]|選択[すし]る?)(?:ます)?[。、]([^。]*?)(?:選んだ|選択した|その)(属性|状態異常|能力値)([^。]*。?)`)
	chosenWord = prefilter.MustCompile(`[「『【［\[]([^」』】］\]]+)|(\p{Han}+い?)`)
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
	namedOptions = prefilter.MustCompile(`(?:[「『【《〈][^「」『』【】《》〈〉。、]{1,10}[」』】》〉](?:、|・|か|または|と)?){2,4}(?:の(?:いずれか|どちらか|どれか|うち|中から)|から)?(?:[1１一]つ|ひとつ|一方)?を(選|宣言)`)
	optionName   = regexp.MustCompile(`[「『【《〈]([^」』】》〉]+)`)
)

// withNamedOptions makes a plain list of options that a card first names, and then spells out a line each.
func withNamedOptions(written string) string {
	found := namedOptions.FindStringSubmatch(written)
	if found == nil {
		return written
	}
	listed := strings.Replace(written, found[0], "以下から1つを"+found[1], 1)
	for _, name := range optionName.FindAllStringSubmatch(found[0], -1) {
		heading := regexp.MustCompile(`\n[・●○▼◆■]?[「『【《〈]?` + regexp.QuoteMeta(name[1]) + `[」』】》〉]?(?:[:：]|…+)`)
		if !heading.MatchString(listed) {
			return written
		}
		listed = heading.ReplaceAllString(listed, "\n・")
	}
	return listed
}

var (
	thisThing = prefilter.MustCompile(`この([\p{Han}\p{Katakana}ー]+)`)
	things    = map[skill.Slot][]string{
		skill.ItemSlot: {"品", "道具", "薬", "札", "護符", "巻物"}, skill.ShieldSlot: {"防具", "大盾", "小盾"},
		skill.WeaponSlot: {"剣", "刀", "短剣", "槍", "斧", "槌", "杖", "弓", "銃", "刃", "得物"},
	}
	gearNouns = map[skill.Slot]string{skill.ItemSlot: "アイテム", skill.WeaponSlot: "武器", skill.ShieldSlot: "盾"}
)

// withGear puts "this item" for "this charm", on the card of a thing whose name says that it is one.
func (p *page) withGear(written string) string {
	noun := gearNouns[p.in.Slot]
	if noun == "" {
		return written
	}
	if p.in.Slot == skill.WeaponSlot {
		written = strings.ReplaceAll(written, "これで攻撃", "この武器で攻撃")
	}
	return thisThing.ReplaceAllStringFunc(written, func(found string) string {
		thing := strings.TrimPrefix(found, "この")
		return cond.Either(strings.HasSuffix(p.in.Name.JA, thing) && !p.language.IsTerm(thing) || slices.Contains(things[p.in.Slot], thing), "この"+noun, found)
	})
}

// withOwner puts "self" for the owner's name, where that is the subject or the owner of something.
func (p *page) withOwner(written string) string {
	for _, owner := range p.in.Owners {
		if name := owner.In(text.JA); name != "" && strings.Contains(written, name) && !p.language.IsTerm(name) && p.has(owners, name) {
			written = withSelf(written, name)
		}
	}
	return written
}

var bossPays = prefilter.MustCompile(`掌握者の(【?命運】?を[0-9０-９]+点?(?:消費|支払))`)

// withBossPaying takes the boss's fate, in a skill's cost, for its owner's. Nobody else could pay with that.
func (p *page) withBossPaying(written string) string {
	return cond.Either(p.in.Slot == skill.SkillSlot, bossPays.ReplaceAllString(written, "自身の$1"), written)
}

func withSelf(written, name string) string {
	pieces := strings.Split(written, name)
	written = pieces[0]
	for _, after := range pieces[1:] {
		last, _ := utf8.DecodeLastRuneInString(written)
		next, _ := utf8.DecodeRuneInString(after)
		if strings.ContainsRune("はがのをにとへも以", next) && !unicode.In(last, unicode.Han, unicode.Katakana) && !strings.ContainsRune("ー「『《", last) {
			written = strings.TrimSuffix(written, "この") + "自身" + after
		} else {
			written += name + after
		}
	}
	return written
}

var (
	formSpokenOf = prefilter.MustCompile(`第[2２二](?:形態|段階)(?:の(?:間|あいだ)|では|中|[:：]|であ)`)
	bareForm     = prefilter.MustCompile(`(^|[^「『【《〈［\[])(第[2２二](?:形態|段階))`)
)

// withFormNamed makes a name of "the second form", on a card that says what holds in it.
func withFormNamed(written string) string {
	if !formSpokenOf.MatchString(written) {
		return written
	}
	return bareForm.ReplaceAllString(written, "$1「$2」")
}

var heldPronoun = prefilter.MustCompile(`([「『【《〈［][^「」『』【】《》〈〉［］。、]{1,16}[」』】》〉］])(を[^。「『【《〈［]{0,6}(?:与え|付与)[^「『【《〈［]*|は[^。「『【《〈［]*)(?:これ|それ)(を持)`)

// withHeldNamed names the tag in "whoever holds this", which would else be the card itself.
func withHeldNamed(written string) string { return heldPronoun.ReplaceAllString(written, "$1$2$1$3") }

var (
	ofAvenger  = prefilter.MustCompile(`アクト|リアクション|ギフト|バースト|エントリー`)
	namesOwner = prefilter.MustCompile(`自身|自分|あなた|貴方|君|きみ|キミ|使用者|復讐者(?:を?[1１一]|ひと)`)
)

// withAvengerAsOwner reads "this avenger" as the owner, on an avenger's card that has no other word for that.
func withAvengerAsOwner(written string) string {
	if !strings.Contains(written, "この復讐者") || !ofAvenger.MatchString(written) || namesOwner.MatchString(written) {
		return written
	}
	return strings.ReplaceAll(written, "この復讐者", "自身")
}

var secondAttack = prefilter.MustCompile(`(攻撃判定|攻撃)を[2２二]回(?:続けて|連続で)?(行な?う|行な?います)。(?:ただし、?)?[2２二][回度]目(?:の(?:攻撃判定|攻撃|判定))?([はのに])`)

var onceMore = prefilter.MustCompile(`(もう[1１一][度回][^。]*攻撃[^。]*。(?:ただし、?)?)[2２二][回度]目の`)

// withSecondAttack spells out two attacks, where the second differs from the first.
func withSecondAttack(written string) string {
	if onceMore.MatchString(written) && !secondAttack.MatchString(written) {
		return onceMore.ReplaceAllString(written, "${1}その")
	}
	if !secondAttack.MatchString(written) || strings.Contains(written, "命中率") || strings.Contains(written, "属性") {
		return written
	}
	return secondAttack.ReplaceAllString(written, "${1}を${2}。その後、対象にもう1度攻撃判定を${2}。その攻撃判定${3}")
}

var savingRoll = prefilter.MustCompile(`([0-9０-９][DdＤｄ][6６]?[＋+][^、。]{1,8}?)で、?(?:(?:目標値|難易度)([0-9０-９]+)の判定を行な?(?:う|います)|判定(?:する|します|を行な?う)[（(](?:目標値|難易度)[:：]?([0-9０-９]+)[）)])。(?:判定に)?(成功|失敗)(?:した(?:[PＰ][CＣ]|者|対象|キャラクター|復讐者)は|した(?:場合|なら)は?|すると|すれば|したら)、?`)

// withSavingRoll spells out "roll against 9, and whoever fails…".
func withSavingRoll(written string) string {
	return savingRoll.ReplaceAllStringFunc(written, func(words string) string {
		found := savingRoll.FindStringSubmatch(words)
		return found[1] + "を振る。出目が" + found[2] + found[3] + cond.Either(found[4] == "成功", "以上", "未満") + "なら、"
	})
}

var variable = prefilter.MustCompile(`(^|[^A-Za-zＡ-Ｚａ-ｚ])[NYＮＹ]([^A-Za-zＡ-Ｚａ-ｚ]|$)`)

// chosenCost is a cost that its payer chooses, whose letter the text need not use.
var chosenCost = prefilter.MustCompile(`コスト[:：][^\n。]*[XＸ]`)

// withX renames a card's one variable, if that is N or Y.
func withX(written string) string {
	uses := prefilter.ContainsAny
	if uses(written, "NＮ") == uses(written, "YＹ") || uses(chosenCost.ReplaceAllString(written, ""), "XxＸｘ") {
		return written
	}
	// One match can take the character before the next.
	renamed := variable.ReplaceAllString(variable.ReplaceAllString(written, "${1}X$2"), "${1}X$2")
	return cond.Either(strings.Contains(renamed, "Xは") || strings.Contains(renamed, "X＝") || strings.Contains(renamed, "X="), renamed, written)
}

var (
	inlineSkill  = prefilter.MustCompile(`(?:スキル)?(《[^《》]{1,16}》)(?:「([^「」]+。)」|[（(]([^（）()]+。[^（）()]*)[）)])`)
	skillBelow   = prefilter.MustCompile(`(?:以下|次|下記)のスキル([^《『。]*。[^《『「。]*)([《『「][^《》『』「」]{1,16}[》』]|「[^「」]{1,16}」[:：])[:：]?`)
	skillHeading = prefilter.MustCompile(`(?m)^[◆◇■□●○▼・※]?(《[^《》]{1,16}》)[\s　]*([^:：…はがをのにとで\s　])`)
)

// withSkillsApart gives a skill that a card both grants and spells out a heading and a line of its own.
func withSkillsApart(written string) string {
	if !prefilter.ContainsAny(written, "《『") && !strings.Contains(written, "のスキル") {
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
	return skillBelow.ReplaceAllStringFunc(written, func(words string) string {
		found := skillBelow.FindStringSubmatch(words)
		name := strings.TrimRight(found[2], ":：")
		return "スキル" + name + found[1] + name + "：\n"
	})
}
