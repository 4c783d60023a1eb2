package battle

import (
	"context"
	"regexp"
	"strings"
	"unicode/utf8"

	"shinpan/combat"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
)

// maxWords bounds a narration or a wish, so that it fits in one message with its result.
const maxWords = 1000

var sayOption = chat.Option{Name: "say", NameJA: "描写", About: text.New("セリフや描写", "A line of narration")}

func checkWords(words string) error {
	switch count := utf8.RuneCountInString(words); {
	case !text.Visible(words):
		return chat.Refuse(chat.BadInput, whyNoWords)
	case count > maxWords:
		return chat.Refuse(chat.TooLarge, whyManyWords, text.Int(count), text.Int(maxWords))
	}
	return nil
}

// narrate tells the say option, if there is one, in the name of the as option or else of speaker.
func (c *mutation) narrate(speaker combat.PieceID) error {
	words := strings.TrimSpace(c.Values[sayOption.Name])
	if words == "" {
		return nil
	}
	return c.speak(speaker, words)
}

func (c *mutation) speak(speaker combat.PieceID, words string) error {
	if err := checkWords(words); err != nil {
		return err
	}
	speaker = view.PublicPiece(c.Table, speaker)
	if named, err := c.as(); err != nil {
		return err
	} else if named != combat.NoPiece {
		speaker = named
	}
	name := view.PieceName(c.Table, speaker)
	if both := text.Freeze(name); speaker != combat.NoPiece && (likeGM.MatchString(text.Fold(both.JA)) || likeGM.MatchString(text.Fold(both.EN))) {
		name = wordNamed.With(name)
	}
	c.quote(speaker, words)
	c.run.Tell(msgNarration, name, text.Literal(words))
	return nil
}

// likeGM matches a name under which a piece's words could pass for the GM's.
var likeGM = regexp.MustCompile(`^\PL*g\PL*m(\PL|$)`)

// quote notes that the next event holds the user's own words.
func (c *mutation) quote(speaker combat.PieceID, words string) *store.Speech {
	speech := &store.Speech{By: store.ActorOf(c.Battle, speaker), Words: words}
	if c.speeches == nil {
		c.speeches = map[int]*store.Speech{}
	}
	c.speeches[len(c.run.Events)] = speech
	return speech
}

// narration returns the change's first event as a message of its own, if that is narration by a
// piece with a picture. A board's message would lose the picture to the next board.
func (c *mutation) narration() (chat.Message, bool) {
	speech := c.speeches[0]
	if speech == nil || speech.Declared {
		return chat.Message{}, false
	}
	portrait := c.Paint.Portrait(c.Table, speech.By.ID)
	return chat.Message{Lang: c.Table.Lang(), Body: c.run.Events[0].Text, Picture: portrait}, portrait != nil
}

func narrateOnly(c *mutation) error {
	if err := c.needBattle(); err != nil {
		return err
	}
	if err := c.needSeat(); err != nil {
		return err
	}
	speaker, found := c.taggedPiece(0)
	if !found || speaker == combat.NoPiece || !c.MayAct(c.me(), speaker) {
		speaker = view.Foremost(c.Table, c.me())
	}
	c.keepsButtons = true
	return c.speak(speaker, strings.TrimSpace(c.Values[wordsField]))
}

func (r *Handler) pressNarrate(ctx context.Context, request chat.Request) (chat.Reply, error) {
	if request.Kind == chat.Submitted {
		return r.mutating(narrateOnly)(ctx, request)
	}
	return r.querying(func(l query) (chat.Reply, error) {
		field := chat.Field{Name: wordsField, Label: sayOption.About, Paragraph: true, Required: true, MaxLength: maxWords}
		return chat.Reply{Form: &chat.Form{Token: request.Token, Title: titleNarrate, Fields: []chat.Field{field}}}, l.needSeat()
	})(ctx, request)
}

var (
	titleNarrate = text.New("描写する", "Narrate")
	msgNarration = text.New("💬 **{1}**：{2}", "💬 **{1}**: {2}")
	wordNamed    = text.New("コマ「{1}」", "The piece “{1}”")
	whyNoWords   = text.New("内容が空です。文を入力してください。", "The text is empty. Write something.")
	whyManyWords = text.New("{1}文字あります。{2}文字以内にするか、何回かに分けてください。", "That is {1} characters. Keep it to {2}, or send it in parts.")
)
