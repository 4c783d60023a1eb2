package battle

import (
	"strings"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

var pieceOption = chat.Option{Name: "piece", NameJA: "対象", About: text.New("対象のコマ", "The piece"), Required: true, Suggested: true}

// gmCommand returns a subcommand of /gm that changes the battle.
func (r *Handler) gmCommand(name, nameJA string, about text.Text, edit func(*mutation) error, options ...chat.Option) chat.Command {
	return chat.Command{
		Path: "gm " + name, PathJA: "gm " + nameJA, About: about, Options: append(options, sayOption),
		Run: r.asGM(edit), Suggest: r.suggesting(suggestForGM),
	}
}

// onPiece reads the piece option for an override.
func onPiece(edit func(*mutation, combat.Piece) error) func(*mutation) error {
	return func(c *mutation) error {
		piece, err := c.findPiece(c.Values[pieceOption.Name])
		if err != nil {
			return err
		}
		return edit(c, piece)
	}
}

func (r *Handler) overrideCommands() []chat.Command {
	return []chat.Command{
		r.gmCommand("set", "設定", text.New("コマの数値・状態・位置を直接変えます", "Change a piece’s stat, status or position"),
			onPiece(func(c *mutation, p combat.Piece) error { return c.set(p, c.Values["stat"], c.Values["value"]) }), pieceOption,
			chat.Option{Name: "stat", NameJA: "項目", About: text.New("変える項目", "What to change"), Required: true, Suggested: true},
			chat.Option{Name: "value", NameJA: "値", About: text.New("7、+2、-2 など。負の値そのものは =-2", "Such as 7, +2 or -2. =-2 sets a negative value"), Required: true}),
		r.gmCommand("damage", "ダメージ", text.New("ルールを適用してダメージを与えます。ダイスや複数のコマも可", "Deal damage, with the rules applied. Takes dice, and several pieces"),
			func(c *mutation) error { return c.dealTyped(true) }, piecesOption, amountOption),
		r.gmCommand("heal", "回復", text.New("ルールを適用して回復させます。ダイスや複数のコマも可", "Heal, with the rules applied. Takes dice, and several pieces"),
			func(c *mutation) error { return c.dealTyped(false) }, piecesOption, amountOption),
		r.gmCommand("reveal", "公開", text.New("秘密をひとつ公開します", "Reveal a secret"), reveal,
			chat.Option{Name: "secret", NameJA: "秘密", About: text.New("公開するもの", "What to reveal"), Required: true, Suggested: true}),
		r.gmCommand("turn", "手番", text.New("いますぐそのコマの手番にします", "Make it a piece’s turn now"),
			onPiece(func(c *mutation, p combat.Piece) error {
				c.run.Renewed = true
				return c.refused(c.Battle.GiveTurn(c.run, p.ID))
			}), pieceOption),
		r.gmCommand("phase", "フェイズ", text.New("フェイズやラウンドを移します", "Move to another phase or round"), jump,
			chat.Option{Name: "phase", NameJA: "フェイズ", About: text.New("移る先", "Where to"), Required: true, Suggested: true},
			chat.Option{Name: "round", NameJA: "ラウンド", About: text.New("ラウンド数も変えるとき", "The round, to change that too"), Type: chat.IntegerOption}),
	}
}

// suggestForGM serves every override. It gives a player nothing, since it may name secrets.
func suggestForGM(l query) ([]chat.Suggestion, error) {
	if !l.IsGM(l.me()) {
		return nil, nil
	}
	switch l.Focused {
	case amountOption.Name:
		return literalSuggestions("1D6", "2D6", "3D6"), nil
	case pieceOption.Name:
		if l.Command == "gm damage" || l.Command == "gm heal" {
			return l.suggestPieces(), nil
		}
		return suggestions(pieceCandidates(l.Battle.Pieces())), nil
	case "secret":
		return suggestions(named(l.Battle.Secrets())), nil
	case "phase":
		return suggestions(named(l.Game.Info().Phases)), nil
	case "what":
		among, _, err := l.additions()
		return suggestions(among), err
	}
	pieces := l.Battle.Pieces()
	if i, found := find(l.Values[pieceOption.Name], pieceCandidates(pieces)); found {
		return suggestions(statCandidates(l.Battle.Stats(pieces[i].ID))), nil
	}
	return nil, nil
}

func statCandidates(stats []combat.Stat) []candidate[combat.StatID] {
	among := make([]candidate[combat.StatID], len(stats))
	for i, stat := range stats {
		among[i] = candidate[combat.StatID]{stat.ID, stat.Name, text.Int(stat.Value)}
	}
	return among
}

var flagWords = map[string]string{"on": "1", "true": "1", "yes": "1", "オン": "1", "あり": "1", "off": "0", "false": "0", "no": "0", "オフ": "0", "なし": "0"}

// newValue reads 7, +2, -2 or =-2, and keeps the result within the stat's range.
func newValue(stat combat.Stat, typed string) (int, error) {
	folded := strings.ReplaceAll(text.Fold(typed), " ", "")
	if word, isFlag := flagWords[folded]; isFlag {
		folded = word
	}
	number, exact := strings.CutPrefix(folded, "=")
	n, err := pack.ParseInt(number)
	if err != nil {
		return 0, chat.Refuse(chat.BadInput, whyBadValue, pack.Quote(typed))
	}
	if !exact && strings.ContainsAny(number[:1], "+-") {
		n += stat.Value
	}
	return min(max(n, stat.Min), stat.Max), nil
}

func (c *mutation) set(piece combat.Piece, name, typed string) error {
	stats := c.Battle.Stats(piece.ID)
	among := statCandidates(stats)
	i, found := find(name, among)
	if !found {
		ids := make([]text.Text, len(stats))
		for i, stat := range stats {
			ids[i] = text.Name{JA: stat.Name.In(text.JA), EN: string(stat.ID)}
		}
		return chat.Refuse(chat.Unknown, whyNoSuchStat, piece.Name, pack.Quote(name), text.List(ids...))
	}
	stat := stats[i]
	value, err := newValue(stat, typed)
	if err != nil {
		return err
	}
	tell := c.run.Tell
	if stat.Secret {
		c.run.Tell(msgSetSecret, piece.Name)
		tell = c.run.Whisper
	} else if stat.Hidden {
		c.run.Tell(msgSetHidden, piece.Name, stat.Name)
		tell = c.run.Whisper
	}
	what := msgSet.With(piece.Name, stat.Name, text.Int(stat.Value), text.Int(value))
	if stat.Flag {
		what = either(value == 1, msgFlagOn, msgFlagOff).With(piece.Name, stat.Name)
	}
	tell(msgAdjusted, c.adjusterName(), what)
	c.Battle.Set(c.run, piece.ID, stat.ID, value)
	return nil
}

// count reads a number from 1 to most. Left out, it is fallback.
func count(typed string, fallback, most int) (int, error) {
	if typed == "" {
		return fallback, nil
	}
	n, err := pack.ParseInt(typed)
	if err != nil || n < 1 || n > most {
		return 0, chat.Refuse(chat.BadInput, whyBadCount, pack.Quote(typed), text.Int(most))
	}
	return n, nil
}

func reveal(c *mutation) error {
	secrets := c.Battle.Secrets()
	i, err := pick(c.Values["secret"], named(secrets), whyNoSuchSecret)
	if err == nil {
		c.Battle.Reveal(c.run, secrets[i].ID)
	}
	return err
}

func jump(c *mutation) error {
	phases, core := c.Game.Info().Phases, c.Battle.Base()
	i, err := pick(c.Values["phase"], named(phases), whyNoSuchPhase)
	if err != nil {
		return err
	}
	if core.Round, err = count(c.Values["round"], core.Round, pack.MaxNumber); err != nil {
		return err
	}
	c.run.Renewed = true
	return c.refused(c.Battle.Jump(c.run, phases[i].ID))
}

var (
	msgSet          = text.New("{1}の{2} {3} → {4}", "{1}, {2} {3} → {4}")
	msgFlagOn       = text.New("{1}は「{2}」になりました。", "{1} is now marked “{2}”.")
	msgFlagOff      = text.New("{1}の「{2}」を解除しました。", "clears “{2}” from {1}.")
	msgSetHidden    = text.New("🛠️ GM：{1}の{2}を変更しました。", "🛠️ GM: changes the {2} of {1}.")
	msgSetSecret    = text.New("🛠️ GM：{1}の非公開の項目を変更しました。", "🛠️ GM: changes something secret about {1}.")
	whyBadValue     = text.New("{1}は値として読めません。`7`、`+2`、`-2` のように書いてください。", "{1} is not a value. Write it like `7`, `+2` or `-2`.")
	whyBadCount     = text.New("{1}は使えません。1〜{2}の数を書いてください。", "{1} will not do. Write a number from 1 to {2}.")
	whyNoSuchStat   = text.New("{1}に{2}という項目はありません。変えられるのは{3}です。", "{1} has no stat {2}. It has: {3}.")
	whyNoSuchSecret = text.New("{1}という未公開の秘密はありません。候補から選んでください。", "There is no unrevealed secret {1}. Pick one of those suggested.")
	whyNoSuchPhase  = text.New("{1}というフェイズには移れません。候補から選んでください。", "There is no phase {1} to move to. Pick one of those suggested.")
)
