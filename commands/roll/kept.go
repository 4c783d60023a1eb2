package roll

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
)

// keptRoll is a roll that a button cannot hold: a secret one, or a long one.
type keptRoll struct {
	ID      string         `json:"id"`
	Channel chat.ChannelID `json:"channel"`
	asked
	// Secret is the result, until it is shown.
	Secret *result `json:"secret,omitempty"`
}

// maxKept is how many of a person's secret rolls are kept in a server, and how many others.
// maxKeptBytes is their size in all.
const (
	maxKept      = chat.MaxSuggestions
	maxKeptBytes = 512 << 10
)

// A token holds one of these, then a roll as it was typed or the id of a kept one.
const (
	verbTyped = "roll-again"
	verbKept  = "roll-again-kept"
	verbShow  = "show-roll"
)

func token(verb, argument string) string { return route + "|" + verb + "|" + argument }

func decodeRolls(tx *store.Tx, request chat.Request) (kept []keptRoll, err error) {
	if data := tx.Rolls(request.Place.Guild, request.User.ID); data != nil {
		err = json.Unmarshal(data, &kept)
	}
	return kept, err
}

// keptRolls lists the requester's kept rolls, the newest first.
func (h *Handler) keptRolls(request chat.Request) (kept []keptRoll, err error) {
	err = h.DB.View(func(tx *store.Tx) (err error) {
		kept, err = decodeRolls(tx, request)
		return err
	})
	return kept, err
}

// errRepeat is a request that has been carried out already, and is answered with nothing.
var errRepeat = errors.New("the request is a repeat")

// update commits a request once, and returns its reply.
func (h *Handler) update(request chat.Request, write func(*store.Tx) (chat.Reply, error)) (reply chat.Reply, err error) {
	err = h.DB.Update(func(tx *store.Tx) (err error) {
		if tx.Seen(request.Place.Guild, request.ID) {
			return errRepeat
		}
		if reply, err = write(tx); err != nil {
			return err
		}
		return tx.MarkSeen(request.Place.Guild, request.ID)
	})
	if errors.Is(err, errRepeat) {
		return chat.Reply{}, nil
	}
	return reply, err
}

func putRolls(tx *store.Tx, request chat.Request, kept []keptRoll) error {
	counts := map[bool]int{}
	kept = slices.DeleteFunc(kept, func(k keptRoll) bool {
		counts[k.Secret != nil]++
		return counts[k.Secret != nil] > maxKept
	})
	for {
		data, err := json.Marshal(kept)
		if err != nil {
			return err
		}
		if len(kept) == 1 || len(data) <= maxKeptBytes {
			return tx.PutRolls(request.Place.Guild, request.User.ID, data)
		}
		kept = kept[:len(kept)-1]
	}
}

// tell shows a result with its buttons. Most rolls fit in their button, and store nothing.
func (h *Handler) tell(request chat.Request, lang text.Lang, a asked, r result, secret bool) (chat.Reply, error) {
	message := r.message(lang)
	if request.Kind == chat.Pressed {
		// Discord does not say who pressed a button.
		message.Body = text.Lines(msgAgain.With(request.User.Mention()), message.Body)
	}
	again := chat.Button{ID: verbTyped, Token: token(verbTyped, a.Typed), Label: labelAgain}
	if !secret && a == (asked{Typed: a.Typed}) && len(again.Token) <= chat.MaxToken {
		message.Rows = chat.Rows(again)
		return chat.Say(message), nil
	}
	const idLength = 12
	keep := keptRoll{ID: rand.Text()[:idLength], Channel: request.Place.Channel, asked: a}
	again.Token = token(verbKept, keep.ID)
	message.Rows = chat.Rows(again)
	reply := chat.Say(message)
	if secret {
		keep.Secret, message = &r, r.message(request.Lang)
		message.Private = true
		message.Rows = chat.Rows(chat.Button{ID: verbShow, Token: token(verbShow, keep.ID), Label: labelShow}, again)
		reply = chat.Say(message, chat.Message{Lang: lang, Body: msgSecret.With(request.User.Mention())})
	}
	return h.update(request, func(tx *store.Tx) (chat.Reply, error) {
		kept, err := decodeRolls(tx, request)
		if err != nil {
			return reply, err
		}
		return reply, putRolls(tx, request, slices.Insert(kept, 0, keep))
	})
}

func (h *Handler) press(ctx context.Context, request chat.Request) (chat.Reply, error) {
	parts := append(strings.SplitN(request.Token, "|", 3), "", "")
	switch verb, argument := parts[1], parts[2]; verb {
	case verbTyped:
		return h.roll(ctx, request, asked{Typed: argument})
	case verbShow:
		return h.showSecret(request, argument)
	default:
		kept, err := h.keptRolls(request)
		if err != nil {
			return chat.Reply{}, err
		}
		if i := slices.IndexFunc(kept, func(k keptRoll) bool { return k.ID == argument }); i >= 0 {
			return h.roll(ctx, request, kept[i].asked)
		}
		return chat.Reply{}, chat.Refuse(chat.Stale, whyNotKept)
	}
}

func (h *Handler) secretCommand() chat.Command {
	return chat.Command{
		Path: "secret show", PathJA: "シークレット 公開", About: aboutShow,
		Options: []chat.Option{{Name: "roll", NameJA: "ロール", About: aboutWhich, Suggested: true}},
		Run: func(_ context.Context, request chat.Request) (chat.Reply, error) {
			return h.showSecret(request, request.Values["roll"])
		},
		Suggest: func(request chat.Request) (listed []chat.Suggestion, _ error) {
			kept, err := h.keptRolls(request)
			for _, k := range kept {
				if k.Secret != nil && k.Channel == request.Place.Channel {
					listed = append(listed, chat.Suggestion{Label: text.Words(k.Secret.Answers, text.Named(k.Secret.Comment).OrNil()), Value: k.ID})
				}
			}
			return listed, err
		},
	}
}

// showSecret shows one of the requester's secret rolls in this channel, or without an id the latest.
func (h *Handler) showSecret(request chat.Request, id string) (chat.Reply, error) {
	t, err := h.Tables.Read(request.Place)
	if err != nil {
		return chat.Reply{}, err
	}
	return h.update(request, func(tx *store.Tx) (chat.Reply, error) {
		kept, err := decodeRolls(tx, request)
		if err != nil {
			return chat.Reply{}, err
		}
		later := 0
		for i, k := range kept {
			if k.Secret == nil || k.Channel != request.Place.Channel {
				continue
			}
			if id != "" && k.ID != id {
				later++
				continue
			}
			message := k.Secret.message(t.Lang())
			// Which roll it was is said, so that nobody can show the best of several as their last.
			message.Body = text.Lines(text.Aside(msgShown.With(request.User.Mention()), text.When(later > 0, msgNotLatest.With(text.Int(later)))), message.Body)
			kept[i].Secret = nil
			return chat.Say(message), putRolls(tx, request, kept)
		}
		return chat.Reply{}, chat.Refuse(chat.Stale, whyNoSecret, text.Int(maxKept))
	})
}

var (
	aboutShow    = text.New("自分のシークレットダイスの結果を、みんなに見せます", "Show everyone the result of a secret roll of yours")
	aboutWhich   = text.New("どのロールか。省くと最後のもの", "Which roll. Left out, the latest")
	labelAgain   = text.New("もう一度振る", "Roll again")
	labelShow    = text.New("みんなに見せる", "Show everyone")
	msgAgain     = text.New("🎲 {1}", "🎲 {1}")
	msgSecret    = text.New("{1} がシークレットダイスを振りました。", "{1} made a secret roll.")
	msgShown     = text.New("🔓 {1} がシークレットダイスを公開しました", "🔓 {1} shows a secret roll")
	msgNotLatest = text.New("この後に振った未公開のものが {1} 回あります", "{1} later {1|one stays|ones stay} secret")
	whyNotKept   = text.New("このロールは、ほかの人のものか、古くなっています。`/roll` で振ってください。", "That roll is someone else’s, or too old. Roll it with `/roll`.")
	whyNoSecret  = text.New("このチャンネルに、その未公開のシークレットダイスはありません。残るのは最近の {1} 回までです。", "You have no such secret roll left to show in this channel. Only your last {1} are kept.")
)
