package cards

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"shinpan/combat"
	"shinpan/combat/card"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/commands/battle"
	"shinpan/commands/battle/match"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
)

// What a card's buttons do, and the field of its form.
const (
	cardCorrect  = "correct"
	cardByHand   = "by-hand"
	cardAsSaved  = "as-saved"
	readingField = "reading"
)

func (r handler) cardCommand() chat.Command {
	return chat.Command{
		Path: "card", PathJA: "カード", About: aboutCard, Run: r.Querying(showCard), Suggest: r.Suggesting(suggestCards),
		Options: []chat.Option{{Name: "card", NameJA: "カード", About: aboutWhichCard, Required: true, Suggested: true}, battle.AsOption},
	}
}

// heldCard is a card in the hands of a piece.
type heldCard struct {
	*skill.Card
	world  skill.World
	holder *skill.Holder
	held   int
}

func (h heldCard) id() string { return render.Tag(h.holder.ID) + "." + strconv.Itoa(h.held) }

// heldCards lists those of the pieces that the user may act for, their own first.
func heldCards(l battle.Query) (cards []heldCard) {
	world := l.Battle.(skill.World)
	for _, own := range []bool{true, false} {
		for i := range world.PieceCount() {
			holder := world.PieceAt(i).Holding()
			as := l.Values[battle.AsOption.Name]
			if !l.MayAct(l.Me(), holder.ID) || l.Runs(l.Me(), holder.ID) != own || as != "" && as != string(holder.ID) && !holder.Name.Is(as) {
				continue
			}
			for held, one := range holder.Cards {
				if card := world.Skills().Card(one.Card); len(card.Abilities) > 0 {
					cards = append(cards, heldCard{card, world, holder, held})
				}
			}
		}
	}
	return cards
}

func cardCandidates(cards []heldCard) []match.Candidate[string] {
	among := make([]match.Candidate[string], len(cards))
	for i, h := range cards {
		among[i] = match.Candidate[string]{ID: h.id(), Name: h.Name, Note: h.holder.Name}
	}
	return among
}

func suggestCards(l battle.Query) ([]chat.Suggestion, error) {
	return match.Suggestions(cardCandidates(heldCards(l))), nil
}

func (h heldCard) says() text.Text { return skill.Describer{Game: h.world.Game()}.Skill(&h.Skill) }

// stamp sums up which card this is, and what it does now.
func (h heldCard) stamp() string { return render.Tag(h.Name.JA + text.Plain(h.says(), text.JA)) }

func showCard(l battle.Query) (chat.Reply, error) {
	if err := l.NeedSeat(); err != nil {
		return chat.Reply{}, err
	}
	cards, typed := heldCards(l), l.Values["card"]
	i := slices.IndexFunc(cards, func(h heldCard) bool { return string(h.ID) == typed })
	if i < 0 {
		var err error
		if i, err = match.Pick(typed, cardCandidates(cards), whyNoSuchCard); err != nil {
			return chat.Reply{}, err
		}
	}
	h := cards[i]
	button := func(verb string, label text.Text) chat.Button {
		return l.Stamp().Button(render.ToCard, verb, label, verb, h.id(), h.stamp())
	}
	buttons := []chat.Button{button(cardCorrect, labelCorrectCard), button(cardByHand, labelCardByHand)}
	if saved, err := savedReading(l, h); err != nil {
		return chat.Reply{}, err
	} else if saved != nil {
		buttons = append(buttons, button(cardAsSaved, labelCardAsSaved))
	}
	return l.Privately(text.Lines(text.Aside(text.Bold(h.Name), h.holder.Name), h.says(), msgOnlyThisBattle), chat.Rows(buttons...))
}

// pressedCard returns the card that a control was shown for, if it is still as it was.
func pressedCard(l battle.Query) (heldCard, error) {
	if err := l.NeedBattle(); err != nil {
		return heldCard{}, err
	}
	if len(l.Current().Prompts()) > 0 {
		return heldCard{}, chat.Refuse(chat.Code(combat.PromptOpen), whyCardLater)
	}
	for _, h := range heldCards(l) {
		if l.Control.Battle == l.ButtonKey() && h.id() == l.Control.Arg(1) && h.stamp() == l.Control.Arg(2) {
			return h, nil
		}
	}
	return heldCard{}, chat.Refuse(chat.Stale, whyCardChanged)
}

func (r handler) pressCard(ctx context.Context, request chat.Request) (chat.Reply, error) {
	if render.ParseToken(request.Token).Arg(0) != cardCorrect || request.Kind == chat.Submitted {
		return r.Mutating(changeCard)(ctx, request)
	}
	return r.Querying(func(l battle.Query) (chat.Reply, error) {
		h, err := pressedCard(l)
		if err != nil {
			return chat.Reply{}, err
		}
		return chat.Reply{Form: &chat.Form{Token: request.Token, Title: h.Name, Fields: []chat.Field{{
			Name: readingField, Label: labelCardDoes, Help: helpCardDoes, Value: text.Plain(h.says(), l.Request.Lang), Paragraph: true, Required: true,
		}}}}, nil
	})(ctx, request)
}

func changeCard(c *battle.Mutation) error {
	h, err := pressedCard(c.Query)
	if err != nil {
		return err
	}
	var reading *card.Reading
	switch typed := strings.TrimSpace(c.Values[readingField]); c.Control.Arg(0) {
	case cardByHand:
		reading = h.byHand()
	case cardAsSaved:
		if reading, err = savedReading(c.Query, h); reading == nil {
			return errors.Join(err, chat.Refuse(chat.Stale, whyCardChanged))
		}
	default:
		if typed == "" || text.Length(typed) > card.MaxLength {
			return chat.Refuse(chat.BadInput, whyCardLength, text.Int(card.MaxLength))
		}
		reading = cardReader(c.Query).Read(&card.Written{Card: text.Named(typed)}, h.setting())
	}
	changed := *h.Card
	changed.Skill = reading.Skill
	h.world.Skills().Replace(h.holder, h.held, &changed)
	h.holder.Edit(h.held, func(one *skill.Held) { one.Corrected = c.Control.Arg(0) != cardAsSaved })
	if h.Card = &changed; h.holder.Cards[h.held].Hidden || h.holder.Cards[h.held].Locked {
		c.Run.Tell(msgSecretCorrected)
		c.Run.Whisper(msgCorrected, c.Request.User.Mention(), h.holder.Name, h.Name, h.says())
	} else {
		c.Run.Tell(msgCorrected, c.Request.User.Mention(), h.holder.Name, h.Name, h.says())
	}
	c.Run.Renewed = true
	if c.Control.Arg(0) == cardCorrect && (!reading.Automatic() || card.Warnings(h.world.Game(), &reading.Skill) != nil) {
		c.After = func() (text.Text, []chat.Row) {
			return text.Lines(text.Bold(h.Name), cardReader(c.Query).Review(reading)), nil
		}
	}
	return nil
}

// byHand keeps the card's moments, costs, limits and targets, and leaves what it does to people.
func (h heldCard) byHand() *card.Reading {
	reading := &card.Reading{Skill: h.Skill, Unread: []card.Unread{{Settled: true}}}
	reading.Abilities = slices.Clone(h.Abilities)
	for i := range reading.Abilities {
		a := &reading.Abilities[i]
		first := slices.IndexFunc(a.Effects, func(e skill.Effect) bool { return e.Kind != skill.Pick })
		if first >= 0 && (first < len(a.Effects)-1 || a.Effects[first].Kind != skill.Manual) {
			said := skill.Describer{Game: h.world.Game(), Moment: a.On.Moment}.Effects(a.Effects[first:])
			a.Effects = append(a.Effects[:first:first], skill.Effect{Kind: skill.Manual, Text: text.Freeze(said)})
		}
	}
	return reading
}

func cardReader(l battle.Query) *card.Reader {
	sections := l.Game.Info().Format.Sections
	skills := sections[slices.IndexFunc(sections, func(section pack.Section) bool { return section.Kind == pack.Skills })]
	return skills.New().(card.Carrier).Reader()
}

// setting lets a corrected card name what its owner holds, and what it named already.
func (h heldCard) setting() card.Setting {
	state, said := h.world.Skills(), text.Plain(h.says(), text.JA)
	knows := func(kind pack.Kind, name string) bool {
		switch kind {
		case pack.Skills, card.Items:
			return slices.ContainsFunc(h.holder.Cards, func(held skill.Held) bool {
				return state.Card(held.Card).Name.Is(name) && (state.Card(held.Card).Slot == skill.ItemSlot) == (kind == card.Items)
			})
		case card.Counters:
			_, given := skill.Counters(h.world, h.holder)[name]
			return given || strings.Contains(said, "「"+name+"」")
		}
		return h.Has(func(e *skill.Effect) bool { return e.Name == name && e.Stat != skill.Counter })
	}
	return card.Setting{Name: h.Name, Slot: h.Slot, Owners: []text.Name{h.holder.Name}, Stats: skill.SortedNames(h.holder.Stats), Knows: knows}
}

// savedReading returns what the card would do if its piece entered now. It is nil if the card's
// entry is gone, or if there is nothing to take from it.
func savedReading(l battle.Query, h heldCard) (*card.Reading, error) {
	from, err := editedEncounter(l)
	if err == nil {
		from.Catalog, err = catalogOf(l, h.holder.ID)
	}
	if err != nil {
		return nil, err
	}
	trial := l.Battle.(combat.Copier).Clone()
	world := trial.(skill.World)
	holder := skill.Find(world, h.holder.ID).Holding()
	if holder.Cards = nil; !trial.(combat.Reviser).Revise(holder.ID, from) {
		return nil, nil
	}
	for _, one := range holder.Cards {
		saved := heldCard{Card: world.Skills().Card(one.Card), world: world}
		if saved.Follows(h.Card) && (h.holder.Cards[h.held].Corrected || text.Freeze(saved.says()) != text.Freeze(h.says())) {
			return &card.Reading{Skill: saved.Skill}, nil
		}
	}
	return nil, nil
}

// catalogOf returns that of a piece's player, or for the GMs' pieces the requester's.
func catalogOf(l battle.Query, piece combat.PieceID) (pack.Catalog, error) {
	owner := cmp.Or(chat.UserID(l.Battle.Base().Seats[piece]), l.Me())
	return l.Catalogs.Catalog(l.Request.Place.Guild, owner, l.System)
}

var (
	aboutCard        = text.New("戦闘中のカードの読み方を確かめ、直したり手動にしたりします", "Check how a card in this battle is read, and correct it or switch it to assisted")
	aboutWhichCard   = text.New("自分のコマのカード。GMはどのコマのものでも", "One of your piece’s cards. The GM can pick any piece’s")
	labelCorrectCard = text.New("読み方を書き直す", "Correct the reading")
	labelCardByHand  = text.New("手動にする", "Switch to assisted")
	labelCardAsSaved = text.New("ライブラリの読み方にする", "Take the library’s reading")
	labelCardDoes    = text.New("ボットが行うこと", "What the bot should do")
	helpCardDoes     = text.New("違うところを書き換えてください。読めない部分は、手動で処理する効果になります。", "Change what is wrong. Whatever is not understood is left to people.")

	msgOnlyThisBattle  = text.New("ここでの変更はこの戦闘だけのもので、卓に公開されます。次からも直すなら `/library review` を使ってください。", "A change here is for this battle, and the table is told of it. `/library review` changes it for good.")
	msgCorrected       = text.New("🛠️ {1}が、{2}の《{3}》の読み方を変えました。\n{4}", "🛠️ {1} changes how “{3}” of {2} is read.\n{4}")
	msgSecretCorrected = text.New("🛠️ GM：未公開の内容を調整しました。", "🛠️ GM: adjusts something that is still hidden.")
	whyNoSuchCard      = text.New("{1}というカードは、あなたが動かせるコマにはありません。候補から選んでください。", "No piece that you run has a card {1}. Pick one of those suggested.")
	whyCardChanged     = text.New("このカードは、その後で変わっています。`/card` で開き直してください。", "This card has changed since. Open it again with `/card`.")
	whyCardLater       = text.New("質問が開いている間は変えられません。答えるか `/undo` で戻してから、もう一度どうぞ。", "A card cannot be changed while a prompt is open. Answer it, or use `/undo`, and try again.")
	whyCardLength      = text.New("カードの文は 1〜{1} 文字で書いてください。", "Write the card in 1 to {1} characters.")
)
