package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"shinpan/combat/pack"
	"shinpan/commands/content/form"
	"shinpan/internal/games"
	"shinpan/internal/text"
	"shinpan/store/library"
)

func checkCommand() *cobra.Command {
	var locale, system, encoding string
	var asJSON bool
	command := &cobra.Command{
		Use:   "check FILE...",
		Short: "Check packs, spreadsheets, and characters from CCFOLIA or Udonarium",
		Long: "Check packs, spreadsheets, and characters from CCFOLIA or Udonarium.\n\n" +
			"Each problem is printed as file:line: field: cause, and the exit status is then 1.\n" +
			"As with --pack, a file may refer to the samples and to the files before it.",
		Example: "  bot check skills.yaml party.yaml akari.zip\n  bot check --game senretsu cards.xlsx",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, files []string) error {
			lang := text.Lang(cmp.Or(locale, string(systemLang())))
			if !slices.Contains(text.Langs, lang) {
				return fmt.Errorf("--locale must be ja or en, not %q", locale)
			}
			forms := slices.DeleteFunc(games.Forms(), func(game *form.Game) bool { return system != "" && string(game.Info.Format.System) != system })
			if len(forms) == 0 {
				return fmt.Errorf("--game must be irisbane or senretsu, not %q", system)
			}
			shelves, err := library.New(nil, games.Rules(), nil)
			if err != nil {
				return err
			}
			bad, cards := 0, []checkedCard{}
			for _, file := range files {
				decoder := &pack.Decoder{Named: encoding}
				found, problems := checkFile(shelves, forms, file, decoder, lang)
				if note := decoder.Note("--encoding"); note != nil && problems == nil && !asJSON {
					found.summary = text.Lines(found.summary, note)
				} else if note != nil {
					fmt.Fprintln(command.ErrOrStderr(), file+": "+text.Plain(note, lang))
				}
				listed, reviews := found.cards(lang)
				if cards = append(cards, listed...); problems != nil {
					bad++
					fmt.Fprintln(command.ErrOrStderr(), text.Plain((&library.FileError{File: file, Problems: problems}).Text(), lang))
				} else if !asJSON {
					fmt.Fprintln(command.OutOrStdout(), text.Plain(text.Lines(checkPassed.With(text.Literal(file), found.summary), reviews), lang))
				}
			}
			if asJSON {
				encoder := json.NewEncoder(command.OutOrStdout())
				encoder.SetEscapeHTML(false)
				if err := encoder.Encode(map[string][]checkedCard{"cards": cards}); err != nil {
					return err
				}
			}
			if bad > 0 {
				return errors.New(text.Plain(checkFailed.With(text.Int(bad), text.Int(len(files))), lang))
			}
			return nil
		},
	}
	command.Flags().StringVar(&locale, "locale", "", "`language` of the report, ja or en (default: from LANG)")
	command.Flags().StringVar(&system, "game", "", "`game` that spreadsheets and characters are for, irisbane or senretsu")
	command.Flags().StringVar(&encoding, "encoding", "", encodingUsage)
	command.Flags().BoolVar(&asJSON, "json", false, "print how each card is read, as one JSON object")
	return command
}

func systemLang() text.Lang {
	if strings.HasPrefix(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")), "ja") {
		return text.JA
	}
	return text.EN
}

var (
	checkPassed = text.New("{1}: 問題ありません。{2}", "{1}: ok. {2}")
	checkFailed = text.New("{2} 個中 {1} 個のファイルに問題があります", "{1} of {2} {2|file|files} {1|has|have} problems")
)
