package review

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/simulate"
	"shinpan/commands/content/control"
	"shinpan/commands/content/form"
	"shinpan/commands/content/lookup"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

const (
	// stageTime bounds the search for a card's moment.
	stageTime = 2 * time.Second
	// stageStat is the value of each stat of the table's own, on the stage.
	stageStat = 3
)

// Try plays a card on the game's stage. The stamp counts the tries, and gives the dice. A side may
// follow the card's place in the argument.
func (c *Handler) Try(ctx context.Context, request chat.Request, at control.Address) (chat.Reply, error) {
	h, err := c.Fetch(request, at)
	if err != nil {
		return chat.Reply{}, err
	}
	k, err := h.CardAt(at)
	if err != nil && (h.Flaw != nil || h.Kind() == pack.Encounters || h.Kind() == pack.Characters) {
		return chat.Reply{}, err
	} else if err != nil {
		// One that is written in the notation has no reading, but plays all the same.
		k.Shelved, k.Setting.Name = h, h.Heading().Name
	}
	ctx, cancel := context.WithTimeout(ctx, stageTime)
	defer cancel()
	tries, _ := strconv.Atoi(at.Stamp) // the first try has no number
	_, asked, _ := strings.Cut(at.Argument, ".")
	scene, side, err := c.scene(ctx, k, likelySides(k, combat.Side(asked)), uint64(tries))
	if fault, failed := errors.AsType[*simulate.Unplayable](err); failed {
		return chat.Reply{}, &chat.Refusal{Code: chat.BadInput, Why: fault.Why}
	} else if err != nil {
		return chat.Reply{}, err
	}
	at.Stamp = strconv.Itoa(tries + 1)
	// The first try leaves the card in view, and later ones take its place.
	request.FromPrivate = request.FromPrivate && tries > 0
	body := text.Lines(text.Bold(msgTried.With(k.Setting.Name)), tell(scene))
	buttons := []chat.Button{at.Button(labelAgain, chat.Secondary)}
	if other := opposite[side]; k.Kind() == pack.Skills && scene != nil {
		buttons = append(buttons, at.To(control.Try, fmt.Sprint(k.Number, ".", other)).Button(labelGiveTo[other], chat.Secondary))
	}
	return chat.Say(request.Whisper(body, chat.Rows(buttons...)...)), nil
}

var opposite = map[combat.Side]combat.Side{combat.PCs: combat.Enemies, combat.Enemies: combat.PCs}

// enemysCard matches how a book marks a card as an enemy's.
var enemysCard = regexp.MustCompile(`\A[^。]*エネミー(?:アクション|スキル|専用|[／\s]|\z)|掌握者は`)

// likelySides lists who is to hold the card: the side that was asked for, or else the likelier one and then the other.
func likelySides(k lookup.Card, asked combat.Side) []combat.Side {
	likely := combat.PCs
	switch {
	case opposite[asked] != "":
		return []combat.Side{asked}
	case len(k.Owners) > 0:
		likely = k.Owners[0].Side
	case k.Written != nil && enemysCard.MatchString(k.Written.Wording()):
		likely = combat.Enemies
	}
	return []combat.Side{likely, opposite[likely]}
}

// scene gives the card to each side in turn, until something comes of it.
func (c *Handler) scene(ctx context.Context, k lookup.Card, sides []combat.Side, seed uint64) (*simulate.Scene, combat.Side, error) {
	rules := c.Tables.Games()[slices.IndexFunc(c.Tables.Games(), func(game combat.Game) bool { return game.Info().Format.System == k.System })]
	for _, side := range sides {
		tried := onStage(k, side)
		with, err := k.Game.Match(rules, k.Shelf.Scope(k.Record), tried)
		without, failure := k.Game.Match(rules, k.Shelf.Scope(k.Record), form.Tried{Side: side, Stats: tried.Stats})
		if err = errors.Join(err, failure); err != nil {
			return nil, side, err
		}
		if scene, err := simulate.Try(ctx, simulate.Stage{With: with, Without: without, Card: k.Setting.Name, ID: k.Heading().ID}, seed); scene != nil || err != nil {
			return scene, side, err
		}
	}
	return nil, "", nil
}

func onStage(k lookup.Card, side combat.Side) form.Tried {
	tried := form.Tried{Entry: k.Entry, Path: k.Path, Side: side, Stats: map[string]int{}}
	for _, stat := range k.Setting.Stats {
		tried.Stats[stat] = stageStat
	}
	if k.Kind() == pack.Skills {
		for _, part := range k.Shelf.WithParts(k.Record)[1:] {
			tried.Beside = append(tried.Beside, part.Entry)
		}
	}
	for i := 0; k.Written != nil && i < len(k.Reading().Needs); i++ {
		if need := k.Reading().Needs[i]; need.Found {
			if r := k.Shelf.Called(need.Kind, need.Name); r != nil && r.Layer != library.Lent && r != k.Record {
				tried.Beside = append(tried.Beside, r.Entry)
			}
		}
	}
	return tried
}

// tell words a scene: what was said, then each number before and after.
func tell(scene *simulate.Scene) text.Text {
	if scene == nil {
		return msgNeverCame
	}
	const most = 15
	var lines []text.Text
	for _, event := range scene.Events[:min(len(scene.Events), most)] {
		lines = append(lines, event.Text)
	}
	lines = append(lines, text.When(len(scene.Events) > most, text.Literal("…")), text.Literal(""))
	if scene.Without != nil {
		lines = append(lines, text.Bold(titleWithout), simulate.Differences(scene.Without, scene.After))
	}
	if changed := simulate.Differences(scene.Before, scene.After); changed != nil {
		lines = append(lines, text.Bold(titleBeforeAfter), changed)
	} else if scene.Without == nil {
		lines = append(lines, msgNoNumbers)
	}
	return text.Lines(lines...)
}

var (
	labelAgain  = text.New("別の出目でもう一度", "Again, with other dice")
	labelGiveTo = map[combat.Side]text.Text{
		combat.PCs: text.New("PCに持たせて試す", "Try it on a PC"), combat.Enemies: text.New("敵に持たせて試す", "Try it on an enemy"),
	}
	titleBeforeAfter = text.New("前 → 後", "Before → after")
	titleWithout     = text.New("このカードがないとき → あるとき", "Without this card → with it")

	msgTried     = text.New("🧪 《{1}》を試しの舞台で動かしました", "🧪 “{1}” on a small stage")
	msgNoNumbers = text.New("この場面では、数値は変わりませんでした。", "No number changed in this scene.")
	msgNeverCame = text.New(
		"何度か戦わせましたが、このカードが働く場面は来ませんでした。タイミング・条件・コストを確かめてください。ほかのカードや珍しい状況が前提なら、舞台では再現できないこともあります。",
		"In several battles, this card’s moment never came. Check its timing, condition and cost. The stage may not reach a moment that takes another card, or a rare state.")
)
