package simulation

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"math"
	"slices"
	"strconv"
	"time"

	"shinpan/combat/pack"
	"shinpan/combat/simulate"
	"shinpan/commands/content/form"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// The search for a win rate. It halves a range of scales, in thousandths of the present lives.
const (
	unscaled    = 1000
	widestScale = 16
	halvings    = 8
	runsPerTry  = 200
	timePerTry  = 1500 * time.Millisecond
	closeEnough = 0.08
)

// scaled puts on a shelf the encounter with its enemies' lives scaled, under an id, and says what changed.
func scaled(game *form.Game, shelf *library.Shelf, encounter pack.Entry, id pack.ID, scale int) (changes []text.Text) {
	d := form.NewEditor(shelf, text.JA, encounter, id)
	game.SetLives(d, func(what text.Text, life int) int {
		to := min(max((life*scale+unscaled/2)/unscaled, 1), pack.MaxNumber)
		changes = append(changes, text.Bullet(msgChange.With(what, text.Int(life), text.Int(to))))
		return to
	})
	d.Put(d.Entry)
	return changes
}

// stampOf sums up the lives that a proposal starts from.
func stampOf(game *form.Game, shelf *library.Shelf, encounter pack.Entry) string {
	sum := fnv.New32a()
	fmt.Fprint(sum, text.Freeze(text.Lines(scaled(game, shelf.Trial(), encounter, library.NewID(), unscaled)...)))
	return strconv.FormatUint(uint64(sum.Sum32()), 36)
}

func (r *handler) game(system pack.System) *form.Game {
	if i := slices.IndexFunc(r.games, func(game *form.Game) bool { return game.Info.Format.System == system }); i >= 0 {
		return r.games[i]
	}
	return nil
}

// tunable is false of an encounter that is only lent, whose parts are out of the reader's reach.
func (t *askedMatch) tunable() bool {
	return t.shelf.Record(pack.KeyOf(t.Encounter)).Layer != library.Lent
}

func (t *askedMatch) token(verb string) controlData {
	return controlData{verb: verb, system: t.shelf.Format.System, id: t.Encounter.Heading().ID, rest: t.party}
}

// tuneMenu offers win rates to aim for. A typed party may be too long to be carried in it.
func (t *askedMatch) tuneMenu() []chat.Row {
	menu := &chat.Menu{ID: verbTune, Token: t.token(verbTune).String(), Hint: hintTune}
	if !t.tunable() || text.Length(menu.Token) > chat.MaxToken {
		return nil
	}
	for _, wanted := range []int{95, 90, 80, 70, 60, 50, 30} {
		menu.Items = append(menu.Items, chat.MenuItem{Value: strconv.Itoa(wanted), Label: labelWanted.With(text.Int(wanted))})
	}
	return []chat.Row{{Menu: menu}}
}

// playScaled plays the encounter with scaled lives, and says what those are.
func (r *handler) playScaled(ctx context.Context, t *askedMatch, scale, runs int, limit time.Duration) (*simulate.Result, []text.Text, text.Text) {
	shelf, match, id := t.shelf.Trial(), t.Match, library.NewID()
	changes := scaled(r.game(shelf.Format.System), shelf, t.Encounter.Entry, id, scale)
	match.Encounter.Entry, match.Encounter.Scope = shelf.Catalog().Find(pack.Encounters, id)
	result, why := play(ctx, match, runs, limit)
	return result, changes, why
}

func (r *handler) tune(ctx context.Context, t *askedMatch, wanted int) chat.Message {
	goal := float64(wanted) / 100
	low, high := float64(unscaled)/widestScale, float64(unscaled)*widestScale
	best, miss := unscaled, math.Inf(1)
	for range halvings {
		scale := math.Round(math.Sqrt(low * high))
		result, _, why := r.playScaled(ctx, t, int(scale), runsPerTry, timePerTry)
		if why != nil && why != text.Text(msgTooSlow) {
			return t.request.Whisper(why)
		}
		// Enemies that outlast the time limit are too strong.
		if why != nil || result.WinRate() < goal {
			high = scale
		} else {
			low = scale
		}
		if why == nil && math.Abs(result.WinRate()-goal) < miss {
			best, miss = int(scale), math.Abs(result.WinRate()-goal)
		}
	}
	result, changes, why := r.playScaled(ctx, t, best, runs, timeLimit)
	if why != nil {
		return t.request.Whisper(why)
	}
	outcome := text.Lines(msgOutcome.With(text.Percent(result.WinRate()), text.Decimal(result.Mean(result.Rounds)), text.Int(result.Runs)),
		text.When(math.Abs(result.WinRate()-goal) > closeEnough, msgOutOfReach), t.caveats())
	title := msgProposal.With(t.Encounter.Heading().Name, text.Int(wanted))
	if best == unscaled {
		return t.request.Whisper(text.Lines(title, msgAsItIs, outcome), t.tuneMenu()...)
	}
	apply := t.token(verbApply)
	apply.rest = fmt.Sprint(best, ":", stampOf(r.game(apply.system), t.shelf, t.Encounter.Entry))
	label := labelApply
	if !t.shelf.Owns(pack.KeyOf(t.Encounter)) {
		label = labelApplyToCopy
	}
	return t.request.Whisper(text.Lines(title, text.Lines(changes...), outcome), append(t.tuneMenu(), chat.Rows(apply.button(label, chat.Success))...)...)
}

// apply stores a proposal, in a copy if the encounter is not the requester's.
func (r *handler) apply(request chat.Request, at controlData) (chat.Reply, error) {
	game, id := r.game(at.system), at.id
	var scale int
	var stamp string
	if _, err := fmt.Sscanf(at.rest, "%d:%s", &scale, &stamp); err != nil || game == nil {
		return chat.Reply{}, chat.Refuse(chat.Stale, whyChanged)
	}
	var changes []text.Text
	shelf, err := r.library.Change(request, at.system, func(shelf *library.Shelf) error {
		old := shelf.Record(pack.Key{Kind: pack.Encounters, ID: at.id})
		if old == nil || old.Layer == library.Lent || stampOf(game, shelf, old.Entry) != stamp {
			return chat.Refuse(chat.Stale, whyChanged)
		}
		encounter := old.Entry
		if !shelf.CanChange(old) {
			id, encounter = library.NewID(), pack.Renamed(encounter, form.CopyName(encounter.Heading().Name))
		}
		changes = scaled(game, shelf, encounter, id, scale)
		return nil
	})
	if errors.Is(err, library.ErrRepeat) {
		return chat.Reply{}, nil
	} else if err != nil {
		return chat.Reply{}, err
	}
	name := shelf.Record(pack.Key{Kind: pack.Encounters, ID: id}).Heading().Name
	return chat.Say(request.Whisper(text.Lines(msgApplied.With(name), text.Lines(changes...)), chat.Rows(Button(at.system, id))...)), nil
}

var (
	hintTune         = text.New("勝率を決めて、敵の強さを合わせる", "Tune the enemies to a win rate")
	labelWanted      = text.New("PCの勝率 {1}% に合わせる", "The PCs should win {1}%")
	labelApply       = text.New("この値に変更する", "Apply these numbers")
	labelApplyToCopy = text.New("この値で複製を作る", "Make a copy with these numbers")

	msgChange     = text.New("{1} {2} → **{3}**", "{1}: {2} → **{3}**")
	msgProposal   = text.New("**「{1}」を勝率 {2}% に近づける案**", "**To bring “{1}” near a win rate of {2}%**")
	msgAsItIs     = text.New("いまの値がいちばん近いので、変更はありません。", "The present numbers are the closest, so there is nothing to change.")
	msgOutcome    = text.New("この値での勝率は **{1}**、平均 {2} ラウンドでした（{3} 戦）。", "With these the PCs win **{1}**, in {2} rounds on average ({3} battles).")
	msgOutOfReach = text.New("⚠️ 命運やHPだけでは、これ以上は近づけられませんでした。敵の攻撃や数を見直してください。", "⚠️ Fate or HP alone gets no closer. Change the enemies’ attacks or their number.")
	msgApplied    = text.New("✅ 「{1}」に保存しました。", "✅ Saved in “{1}”.")
	whyChanged    = text.New("この案を出した後に、エンカウンターが変わっています。`/encounter test` でもう一度調べてください。", "The encounter has changed since this was proposed. Run `/encounter test` again.")
	whyBadWanted  = text.New("勝率は 1〜99 の数で指定してください。", "Give a win rate from 1 to 99.")
	whyOnlyLent   = text.New("見せてもらっているエンカウンターは調整できません。作った人に頼むか、書き出して自分のものとして読み込んでください。", "An encounter that is only shown to you cannot be tuned. Ask its owner, or export it and import the file.")
)
