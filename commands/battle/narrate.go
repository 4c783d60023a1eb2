package battle

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"shinpan/combat"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
)

// MaxWords bounds a narration or a wish, so that it fits in one message with its result.
const MaxWords = 1000

// SayOption adds narration to any command that acts.
var SayOption = chat.Option{Name: "say", NameJA: "描写", About: text.New("セリフや描写", "A line of narration"), MaxLength: MaxWords}

// CheckWords refuses free text that is empty or too long.
func CheckWords(words string) error {
	switch count := utf8.RuneCountInString(words); {
	case !text.Visible(words):
		return chat.Refuse(chat.BadInput, whyNoWords)
	case count > MaxWords:
		return chat.Refuse(chat.TooLarge, whyManyWords, text.Int(count), text.Int(MaxWords))
	}
	return nil
}

// Narrate tells the say option, if there is one, in the name of the as option or else of speaker.
func (c *Mutation) Narrate(speaker combat.PieceID) error {
	words := strings.TrimSpace(c.Values[SayOption.Name])
	if words == "" {
		return nil
	}
	return c.Speak(speaker, words)
}

// Speak tells the user's own words, in the name of the as option or else of speaker.
func (c *Mutation) Speak(speaker combat.PieceID, words string) error {
	if err := CheckWords(words); err != nil {
		return err
	}
	speaker = view.PublicPiece(c.Table, speaker)
	if named, err := c.As(); err != nil {
		return err
	} else if named != combat.NoPiece {
		speaker = named
	}
	name := view.PieceName(c.Table, speaker)
	if both := text.Freeze(name); speaker != combat.NoPiece && (likeGM.MatchString(text.Fold(both.JA)) || likeGM.MatchString(text.Fold(both.EN))) {
		name = wordNamed.With(name)
	}
	c.Quote(speaker, words)
	c.Run.Tell(msgNarration, name, text.Literal(words))
	return nil
}

// likeGM matches a name under which a piece's words could pass for the GM's.
var likeGM = regexp.MustCompile(`^\PL*g\PL*m(\PL|$)`)

// Quote notes that the next event holds the user's own words.
func (c *Mutation) Quote(speaker combat.PieceID, words string) *store.Speech {
	speech := &store.Speech{By: store.ActorOf(c.Battle, speaker), Words: words}
	if c.speeches == nil {
		c.speeches = map[int]*store.Speech{}
	}
	c.speeches[len(c.Run.Events)] = speech
	return speech
}

// narration returns the change's first event as a message of its own, if that is narration by a
// piece with a picture. A board's message would lose the picture to the next board.
func (c *Mutation) narration() (chat.Message, bool) {
	speech := c.speeches[0]
	if speech == nil || speech.Declared {
		return chat.Message{}, false
	}
	portrait := c.Paint.Portrait(c.Table, speech.By.ID)
	return chat.Message{Lang: c.Table.Lang(), Body: c.Run.Events[0].Text, Picture: portrait}, portrait != nil
}

var (
	msgNarration = text.New("💬 **{1}**：{2}", "💬 **{1}**: {2}")
	wordNamed    = text.New("コマ「{1}」", "The piece “{1}”")
	whyNoWords   = text.New("内容が空です。文を入力してください。", "The text is empty. Write something.")
	whyManyWords = text.New("{1}文字あります。{2}文字以内にするか、何回かに分けてください。", "That is {1} characters. Keep it to {2}, or send it in parts.")
)
