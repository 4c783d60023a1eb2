package local

import (
	"slices"
	"strings"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// Files finds the attachment that a file option names.
type Files func(name string) (chat.Upload, error)

// FindCommand returns the command that a line starts with, in either language, and the rest.
func (c *Channel) FindCommand(line string) (command chat.Command, rest string, err error) {
	first, afterFirst := cutWord(line)
	second, afterSecond := cutWord(afterFirst)
	first = strings.TrimPrefix(text.Fold(first), "/")
	var paths []string
	for _, one := range c.Handler.Commands() {
		for _, path := range []string{one.Path, one.PathJA} {
			switch path {
			case first:
				return one, afterFirst, nil
			case first + " " + text.Fold(second):
				return one, afterSecond, nil
			}
		}
		paths = append(paths, "/"+one.Path)
	}
	typed := strings.TrimSpace("/" + first + " " + second)
	var hint text.Text
	for _, guess := range []string{typed, "/" + first} {
		if nearest := pack.Nearest(guess, paths); nearest != "" && hint == nil {
			hint = hintNearest.With(text.Literal(nearest))
		}
	}
	return command, "", &chat.Refusal{Code: chat.Unknown, Why: text.Lines(whyNoCommand.With(pack.Quote(typed)), hint)}
}

// Typed reads a slash command. Values without a name fill the options in order, and words left
// over join the last value. files may be nil, where nothing can be attached.
func (c *Channel) Typed(user chat.UserID, line string, files Files) (chat.Request, error) {
	request, command, err := c.read(user, line)
	request.Focused = ""
	if err != nil {
		return request, err
	}
	for _, option := range command.Options {
		typed := request.Values[option.Name]
		if typed == "" && option.Required {
			return request, chat.Refuse(chat.BadInput, whyRequired, text.Literal(command.Path), text.Literal(option.Name), option.About)
		}
		if typed != "" {
			if err := convert(&request, option, typed, files); err != nil {
				return request, err
			}
		}
	}
	return request, nil
}

// Typing reads an unfinished slash command, whose last value is the one that wants suggestions.
func (c *Channel) Typing(user chat.UserID, line string) (chat.Request, error) {
	request, command, err := c.read(user, line)
	request.Kind = chat.Typing
	finished := strings.TrimRight(line, " \u3000") != line && request.Values[request.Focused] != ""
	if i := firstFree(command, request.Values); i >= 0 && (request.Focused == "" || finished) {
		request.Focused = command.Options[i].Name
	}
	return request, err
}

func firstFree(command chat.Command, values map[string]string) int {
	return slices.IndexFunc(command.Options, func(o chat.Option) bool {
		_, given := values[o.Name]
		return !given
	})
}

func (c *Channel) read(user chat.UserID, line string) (chat.Request, chat.Command, error) {
	request := c.Request(user, chat.Typed)
	command, rest, err := c.FindCommand(line)
	if err != nil {
		return request, command, err
	}
	words, err := splitWords(rest, func(name string) string {
		for _, option := range command.Options {
			if name == option.Name || name == option.NameJA {
				return option.Name
			}
		}
		return ""
	})
	request.Command, request.Values = command.Path, map[string]string{}
	for _, w := range words {
		if w.name != "" {
			request.Values[w.name] = w.value
		}
	}
	for _, w := range words {
		switch free := firstFree(command, request.Values); {
		case w.name != "":
			request.Focused = w.name
		case free >= 0 && (request.Focused == "" || startsNext(command, request.Focused, command.Options[free], w.value)):
			request.Focused = command.Options[free].Name
			request.Values[request.Focused] = w.value
		case request.Focused == "":
			return request, command, chat.Refuse(chat.BadInput, whyNoOptions, text.Literal(command.Path))
		default:
			request.Values[request.Focused] += " " + w.value
		}
	}
	return request, command, err
}

// startsNext is whether a word without a name fills the next option. Free text runs on instead.
func startsNext(command chat.Command, last string, next chat.Option, typed string) bool {
	if next.Type == chat.BooleanOption {
		_, isFlag := flag(next, typed)
		return isFlag
	}
	return next.Required || !slices.ContainsFunc(command.Options, func(o chat.Option) bool {
		return o.Name == last && o.Type == chat.StringOption && (o.FreeText || !o.Suggested) && len(o.Choices) == 0
	})
}

// flag reads a boolean. The option's own name turns it on, as in "/round end force".
func flag(option chat.Option, typed string) (value string, ok bool) {
	switch text.Fold(typed) {
	case "true", "yes", "on", "1", "はい", "オン", "あり", option.Name, option.NameJA:
		return "true", true
	case "false", "no", "off", "0", "いいえ", "オフ", "なし":
		return "false", true
	default:
		return "", false
	}
}

// convert does for a value what Discord's client would.
func convert(request *chat.Request, option chat.Option, typed string, files Files) error {
	for _, choice := range option.Choices {
		if text.Freeze(choice.Label).Is(typed) || text.Fold(typed) == choice.Value {
			request.Values[option.Name] = choice.Value
		}
	}
	switch option.Type {
	case chat.BooleanOption:
		value, ok := flag(option, typed)
		if !ok {
			return chat.Refuse(chat.BadInput, whyNotFlag, text.Literal(option.Name))
		}
		request.Values[option.Name] = value
	case chat.UserOption, chat.ChannelOption:
		request.Values[option.Name] = strings.Trim(typed, "<@#>")
	case chat.FileOption:
		if files == nil {
			return chat.Refuse(chat.BadInput, whyNoFiles)
		}
		upload, err := files(typed)
		if request.Files == nil {
			request.Files = map[string]chat.Upload{}
		}
		request.Files[option.Name] = upload
		return err
	}
	return nil
}

var (
	whyNoCommand = text.New("{1}というコマンドはありません。`/help` で使い方を確認できます。", "There is no command {1}. `/help` shows what there is.")
	hintNearest  = text.New("もしかして：{1}", "Did you mean {1}?")
	whyRequired  = text.New("`/{1}` には `{2}:`（{3}）が必要です。", "`/{1}` needs `{2}:` ({3}).")
	whyNoOptions = text.New("`/{1}` には、それ以上の値を付けられません。", "`/{1}` takes no more values.")
	whyNotFlag   = text.New("`{1}:` には true か false を書いてください。", "Give `{1}:` true or false.")
	whyNoFiles   = text.New("ファイルが添付されていません。ファイルを選んでください。", "No file is attached. Choose one.")
)
