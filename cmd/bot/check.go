package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"shinpan/combat/pack"
	"shinpan/commands/content/bulk"
	"shinpan/commands/content/form"
	"shinpan/internal/fileformat/charsheet"
	"shinpan/internal/fileformat/packzip"
	"shinpan/internal/games"
	"shinpan/internal/text"
	"shinpan/store/library"
)

func checkCommand() *cobra.Command {
	var locale, system string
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
			bad := 0
			for _, file := range files {
				if found, problems := checkFile(shelves, forms, file, lang); problems != nil {
					bad++
					fmt.Fprintln(command.ErrOrStderr(), text.Plain((&library.FileError{File: file, Problems: problems}).Text(), lang))
				} else {
					fmt.Fprintln(command.OutOrStdout(), text.Plain(checkPassed.With(text.Literal(file), found), lang))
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
	return command
}

func systemLang() text.Lang {
	if strings.HasPrefix(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")), "ja") {
		return text.JA
	}
	return text.EN
}

// checkFile says what a file holds, or what is wrong with it.
func checkFile(shelves *library.Library, forms []*form.Game, file string, lang text.Lang) (text.Text, pack.Problems) {
	data, problems := library.ReadFile(file)
	if problems != nil {
		return nil, problems
	}
	if batch, problems := bulk.Read(filepath.Base(file), data, forms, shelves); batch != nil || problems != nil {
		return checkBatch(shelves, batch, problems, lang)
	}
	var s *charsheet.Sheet
	zipped, problems := packzip.Read(data)
	if zipped == nil && problems == nil {
		s, problems = charsheet.Read(data)
	}
	if problems != nil {
		return nil, problems
	}
	if s == nil {
		if batch, problems := bulk.ReadPage(data, forms, pack.Skills); batch != nil || problems != nil {
			return checkBatch(shelves, batch, problems, lang)
		}
		p, problems := shelves.ShareFile(file, data)
		if problems != nil {
			return nil, problems
		}
		return text.Aside(text.Literal(p.System), pack.Count(p, shelves.Format(p.System))), nil
	}
	read := form.FromSheet(s, forms, lang)
	shelf := shelves.Scratch(read.Game.Info.Format.System)
	character, why := read.Shelve(shelf, lang, library.NewID())
	if why != nil {
		return nil, pack.Problems{{Why: text.Lines(why, read.Report)}}
	}
	return text.Lines(text.Aside(shelf.Title(character), read.Game.Info.Name), read.Game.Describe(character, shelf.Catalog()), read.Report), nil
}

func checkBatch(shelves *library.Library, batch *bulk.Batch, problems pack.Problems, lang text.Lang) (text.Text, pack.Problems) {
	if problems != nil {
		return nil, problems
	}
	shelf := shelves.Scratch(batch.Game.Info.Format.System)
	_, problems = batch.Shelve(shelf, lang)
	own := shelf.Own()
	return text.Lines(text.Aside(text.Literal(own.System), pack.Count(own, shelf.Format)), text.Lines(batch.Notes...)), append(problems, shelves.Add(own)...)
}

var (
	checkPassed = text.New("{1}: 問題ありません。{2}", "{1}: ok. {2}")
	checkFailed = text.New("{2} 個中 {1} 個のファイルに問題があります", "{1} of {2} {2|file|files} {1|has|have} problems")
)
