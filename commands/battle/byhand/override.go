package byhand

import (
	"strings"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/commands/battle"
	"shinpan/commands/battle/match"
	"shinpan/internal/chat"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

func (r handler) overrideCommands() []chat.Command {
	commands := []chat.Command{
		r.GMCommand("set", "設定", text.New("コマの数値・状態・位置を直接変えます", "Change a piece’s stat, status or position"),
			battle.OnPiece(func(c *battle.Mutation, p combat.Piece) error {
				return setStat(c, p, c.Values["stat"], c.Values["value"])
			}), battle.PieceOption,
			chat.Option{Name: "stat", NameJA: "項目", About: text.New("変える項目", "What to change"), Required: true, Suggested: true},
			chat.Option{Name: "value", NameJA: "値", About: text.New("7、+2、-2 など。負の値そのものは =-2", "Such as 7, +2 or -2. =-2 sets a negative value"), Required: true}),
		r.GMCommand("damage", "ダメージ", text.New("ルールを適用してダメージを与えます。ダイスや複数のコマも可", "Deal damage, with the rules applied. Takes dice, and several pieces"),
			func(c *battle.Mutation) error { return dealTyped(c, true) }, piecesOption, amountOption),
		r.GMCommand("heal", "回復", text.New("ルールを適用して回復させます。ダイスや複数のコマも可", "Heal, with the rules applied. Takes dice, and several pieces"),
			func(c *battle.Mutation) error { return dealTyped(c, false) }, piecesOption, amountOption),
		r.GMCommand("reveal", "公開", text.New("秘密をひとつ公開します", "Reveal a secret"), reveal,
			chat.Option{Name: "secret", NameJA: "秘密", About: text.New("公開するもの", "What to reveal"), Required: true, Suggested: true}),
		r.GMCommand("turn", "手番", text.New("いますぐそのコマの手番にします", "Make it a piece’s turn now"),
			battle.OnPiece(func(c *battle.Mutation, p combat.Piece) error {
				c.Run.Renewed = true
				return c.Refused(c.Battle.GiveTurn(c.Run, p.ID))
			}), battle.PieceOption),
		r.GMCommand("phase", "フェイズ", text.New("フェイズやラウンドを移します", "Move to another phase or round"), jump,
			chat.Option{Name: "phase", NameJA: "フェイズ", About: text.New("移る先", "Where to"), Required: true, Suggested: true},
			chat.Option{Name: "round", NameJA: "ラウンド", About: text.New("ラウンド数も変えるとき", "The round, to change that too"), Type: chat.IntegerOption, Min: 1, Max: pack.MaxNumber}),
	}
	for i := range commands {
		commands[i].Suggest = r.SuggestingToGM(suggestForOverride)
	}
	return commands
}

func suggestForOverride(l battle.Query) ([]chat.Suggestion, error) {
	switch l.Focused {
	case amountOption.Name:
		return match.Literals("1D6", "2D6", "3D6"), nil
	case battle.PieceOption.Name:
		if l.Command == "gm damage" || l.Command == "gm heal" {
			return suggestPieces(l), nil
		}
		return battle.SuggestAllPieces(l)
	case "secret":
		return match.Suggestions(match.Named(l.Battle.Secrets())), nil
	case "phase":
		return match.Suggestions(match.Named(l.Game.Info().Phases)), nil
	}
	pieces := l.Battle.Pieces()
	if i, found := match.Find(l.Values[battle.PieceOption.Name], match.Pieces(pieces)); found {
		return match.Suggestions(statCandidates(l.Battle.Stats(pieces[i].ID))), nil
	}
	return nil, nil
}

func statCandidates(stats []combat.Stat) []match.Candidate[combat.StatID] {
	among := make([]match.Candidate[combat.StatID], len(stats))
	for i, stat := range stats {
		among[i] = match.Candidate[combat.StatID]{ID: stat.ID, Name: stat.Name, Note: text.Int(stat.Value)}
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

func setStat(c *battle.Mutation, piece combat.Piece, name, typed string) error {
	stats := c.Battle.Stats(piece.ID)
	among := statCandidates(stats)
	i, found := match.Find(name, among)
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
	tell := c.Run.Tell
	if stat.Secret {
		c.Run.Tell(msgSetSecret, piece.Name)
		tell = c.Run.Whisper
	} else if stat.Hidden {
		c.Run.Tell(msgSetHidden, piece.Name, stat.Name)
		tell = c.Run.Whisper
	}
	what := msgSet.With(piece.Name, stat.Name, text.Int(stat.Value), text.Int(value))
	if stat.Flag {
		what = cond.Either(value == 1, msgFlagOn, msgFlagOff).With(piece.Name, stat.Name)
	}
	tell(msgAdjusted, adjusterName(c.Query), what)
	c.Battle.Set(c.Run, piece.ID, stat.ID, value)
	return nil
}

func reveal(c *battle.Mutation) error {
	secrets := c.Battle.Secrets()
	i, err := match.Pick(c.Values["secret"], match.Named(secrets), whyNoSuchSecret)
	if err == nil {
		c.Battle.Reveal(c.Run, secrets[i].ID)
	}
	return err
}

func jump(c *battle.Mutation) error {
	phases, core := c.Game.Info().Phases, c.Battle.Base()
	i, err := match.Pick(c.Values["phase"], match.Named(phases), whyNoSuchPhase)
	if err != nil {
		return err
	}
	if core.Round, err = battle.ReadCount(c.Values["round"], core.Round, pack.MaxNumber); err != nil {
		return err
	}
	c.Run.Renewed = true
	return c.Refused(c.Battle.Jump(c.Run, phases[i].ID))
}

var (
	msgSet          = text.New("{1}の{2} {3} → {4}", "{1}, {2} {3} → {4}")
	msgFlagOn       = text.New("{1}は「{2}」になりました。", "{1} is now marked “{2}”.")
	msgFlagOff      = text.New("{1}の「{2}」を解除しました。", "clears “{2}” from {1}.")
	msgSetHidden    = text.New("🛠️ GM：{1}の{2}を変更しました。", "🛠️ GM: changes the {2} of {1}.")
	msgSetSecret    = text.New("🛠️ GM：{1}の非公開の項目を変更しました。", "🛠️ GM: changes something secret about {1}.")
	whyBadValue     = text.New("{1}は値として読めません。`7`、`+2`、`-2` のように書いてください。", "{1} is not a value. Write it like `7`, `+2` or `-2`.")
	whyNoSuchStat   = text.New("{1}に{2}という項目はありません。変えられるのは{3}です。", "{1} has no stat {2}. It has: {3}.")
	whyNoSuchSecret = text.New("{1}という未公開の秘密はありません。候補から選んでください。", "There is no unrevealed secret {1}. Pick one of those suggested.")
	whyNoSuchPhase  = text.New("{1}というフェイズには移れません。候補から選んでください。", "There is no phase {1} to move to. Pick one of those suggested.")
)
