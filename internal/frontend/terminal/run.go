package terminal

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"shinpan/internal/text"
)

// Mode is how replies are printed.
type Mode int

const (
	// Interactive prompts for each line.
	Interactive Mode = iota
	// Scripted echoes each line before its reply.
	Scripted
	// JSON answers each line with one line.
	JSON
)

// Run answers each line of in at once, until it ends.
func (s *Session) Run(ctx context.Context, in io.Reader, out io.Writer, mode Mode) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	lines, err := newInput(in, s.Encoding)
	if err != nil {
		return err
	}
	if mode == Interactive {
		fmt.Fprintln(out, text.Plain(msgWelcome, s.Channel.Lang))
	}
	for ended := false; !ended; {
		if mode == Interactive {
			fmt.Fprint(out, "> ")
		}
		line, err := lines.next()
		if ended = errors.Is(err, io.EOF); err != nil && !ended {
			return err
		}
		result, answered := s.Line(ctx, line)
		if !answered {
			continue
		}
		output, err := s.Output(result)
		switch {
		case err != nil:
		case mode == JSON:
			err = encoder.Encode(output)
		case mode == Scripted:
			_, err = io.WriteString(out, harmless("> "+strings.TrimSpace(line)+"\n"+s.format(output)))
		default:
			_, err = io.WriteString(out, harmless(s.format(output)))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// harmless keeps a name or a narration from steering the terminal.
func harmless(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return ' '
		}
		return r
	}, s)
}

func (s *Session) format(output Output) string {
	var b strings.Builder
	for _, message := range output.Messages {
		lines := strings.Split(message.Text, "\n")
		margin := "│ "
		if message.Private {
			margin = "┊ "
			lines = append([]string{text.Plain(notePrivate, s.Channel.Lang)}, lines...)
		}
		lines = append(lines, message.Image, listItems(message.Buttons))
		for _, file := range message.Files {
			lines = append(lines, "📎 "+file.Name+" "+file.Path)
		}
		for _, menu := range message.Menus {
			lines = append(lines, "pick "+menu.ID+": "+listItems(menu.Items))
		}
		for _, line := range lines {
			if line != "" {
				b.WriteString(margin + line + "\n")
			}
		}
		b.WriteString("\n")
	}
	if form := output.Form; form != nil {
		fmt.Fprintf(&b, "┊ %s (fill)\n", form.Title)
		for line := range strings.Lines(form.Help) {
			b.WriteString("┊ " + strings.TrimSpace(line) + "\n")
		}
		for _, field := range form.Fields {
			fmt.Fprintf(&b, "┊ %s:%q  %s  %s\n", field.ID, field.Value, field.Label, strings.ReplaceAll(field.Hint, "\n", `\n`))
			if more := strings.TrimSpace(field.Help + " " + listItems(field.Items)); more != "" {
				b.WriteString("┊   " + more + "\n")
			}
		}
	}
	if len(output.Suggestions) > 0 {
		b.WriteString("┊ " + listItems(output.Suggestions) + "\n")
	}
	return b.String()
}

func listItems(items []Item) string {
	listed := make([]string, len(items))
	for i, item := range items {
		listed[i] = "[" + item.Label + " = " + item.ID + "]"
	}
	return strings.Join(listed, " ")
}

var (
	notePrivate = text.New("（本人だけに表示）", "(private)")
	msgWelcome  = text.New(
		"「名前: コマンド」の形で入力します。ボタンは「名前: press ID」で押します。終了は Ctrl-D です。\n例：gm: /battle start circus　　alice: press join　　alice: /help",
		"Type lines as “user: command”, and press a button with “user: press ID”. Ctrl-D quits.\nTry: gm: /battle start circus    alice: press join    alice: /help")
)
