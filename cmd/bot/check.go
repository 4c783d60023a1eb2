package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"shinpan/combat/pack"
	"shinpan/commands/content/form"
	"shinpan/internal/fileformat/charsheet"
	"shinpan/internal/fileformat/packzip"
	"shinpan/internal/games"
	"shinpan/internal/text"
	"shinpan/store/library"
)

func checkCommand() *cobra.Command {
	var locale string
	command := &cobra.Command{
		Use:   "check FILE...",
		Short: "Check packs, and characters from CCFOLIA or Udonarium",
		Long: "Check packs, and characters from CCFOLIA or Udonarium.\n\n" +
			"Each problem is printed as file:line: field: cause, and the exit status is then 1.\n" +
			"As with --pack, a pack may refer to the samples and to the packs before it.",
		Example: "  bot check skills.yaml party.yaml akari.zip",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, files []string) error {
			lang := text.Lang(cmp.Or(locale, string(systemLang())))
			if !slices.Contains(text.Langs, lang) {
				return fmt.Errorf("--locale must be ja or en, not %q", locale)
			}
			shelves, err := library.New(nil, games.Rules(), nil)
			if err != nil {
				return err
			}
			bad := 0
			for _, file := range files {
				if found, problems := checkFile(shelves, file, lang); problems != nil {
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
	return command
}

func systemLang() text.Lang {
	if strings.HasPrefix(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")), "ja") {
		return text.JA
	}
	return text.EN
}

// checkFile says what a file holds, or what is wrong with it.
func checkFile(shelves *library.Library, file string, lang text.Lang) (text.Text, pack.Problems) {
	data, problems := library.ReadFile(file)
	if problems != nil {
		return nil, problems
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
		p, problems := shelves.ShareFile(file, data)
		if problems != nil {
			return nil, problems
		}
		return text.Aside(text.Literal(p.System), pack.Count(p, shelves.Format(p.System))), nil
	}
	read := form.FromSheet(s, games.Forms(), lang)
	shelf := shelves.Scratch(read.Game.Info.Format.System)
	character, why := read.Shelve(shelf, lang, library.NewID())
	if why != nil {
		return nil, pack.Problems{{Why: text.Lines(why, read.Report)}}
	}
	return text.Lines(text.Aside(shelf.Title(character), read.Game.Info.Name), character.Describe(shelf.Catalog()), read.Report), nil
}

var (
	checkPassed = text.New("{1}: 問題ありません。{2}", "{1}: ok. {2}")
	checkFailed = text.New("{2} 個中 {1} 個のファイルに問題があります", "{1} of {2} {2|file|files} {1|has|have} problems")
)
