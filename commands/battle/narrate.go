package battle

import (
	"context"
	"strings"
	"unicode/utf8"

	"shinpan/combat"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// maxWords bounds a narration or a wish, so that it fits in one message with its result.
const maxWords = 1000

var sayOption = chat.Option{Name: "say", NameJA: "描写", About: text.New("セリフや描写", "A line of narration")}

func checkWords(words string) error {
	switch count := utf8.RuneCountInString(words); {
	case count == 0:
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
	c.quoted = append(c.quoted, len(c.run.Events))
	c.run.Tell(msgNarration, view.PieceName(c.Table, speaker), text.Literal(words))
	return nil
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
	whyNoWords   = text.New("内容が空です。文を入力してください。", "The text is empty. Write something.")
	whyManyWords = text.New("{1}文字あります。{2}文字以内にするか、何回かに分けてください。", "That is {1} characters. Keep it to {2}, or send it in parts.")
)
