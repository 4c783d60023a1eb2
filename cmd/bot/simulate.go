package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/signal"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"shinpan/combat/pack"
	"shinpan/combat/simulate"
	"shinpan/internal/games"
	"shinpan/internal/text"
	"shinpan/render/canvas"
	"shinpan/render/chart"
	"shinpan/store/library"
)

type simulateFlags struct {
	encoding     string
	plan         simulate.Options
	packs, party []string
	locale       string
	chart        string
	random, json bool
}

func simulateCommand() *cobra.Command {
	var f simulateFlags
	command := &cobra.Command{
		Use:     "simulate ENCOUNTER",
		Short:   "Play an encounter many times with simulated players, and report",
		Example: "  bot simulate toll-bridge --party tsubaki,gantetsu,shion --chart report.png",
		Args:    cobra.ExactArgs(1),
		RunE:    func(command *cobra.Command, args []string) error { return f.run(command, args[0]) },
	}
	flags := command.Flags()
	flags.StringArrayVar(&f.party, "party", nil, "the characters, as `ID,ID` (default: the encounter's own party)")
	flags.StringArrayVar(&f.packs, "pack", nil, "load a pack `file`; repeatable")
	flags.StringVar(&f.encoding, "encoding", "", encodingUsage)
	flags.IntVar(&f.plan.Runs, "runs", 2000, "play this `number` of battles")
	flags.Uint64Var(&f.plan.Seed, "seed", 0, "get the same result for the same `number` (default: a fresh one)")
	flags.StringVar(&f.locale, "locale", string(text.JA), "language: ja or en")
	flags.StringVar(&f.chart, "chart", "", "also draw the report into this PNG `file`")
	flags.BoolVar(&f.random, "random", false, "have the players choose at random, as a baseline")
	flags.BoolVar(&f.json, "json", false, "print the report as JSON")
	return command
}

func (f *simulateFlags) run(command *cobra.Command, encounter string) error {
	lang, err := parseLocale(f.locale)
	if err != nil {
		return err
	}
	if f.plan.Runs < 1 || f.plan.Runs > simulate.MaxRuns {
		return fmt.Errorf("--runs is from 1 to %d, not %d", simulate.MaxRuns, f.plan.Runs)
	}
	if !command.Flags().Changed("seed") {
		f.plan.Seed = uint64(rand.Uint32())
	}
	result, err := f.simulate(command, encounter)
	if fault, ok := errors.AsType[*simulate.Unplayable](err); ok && command.Flags().Changed("locale") {
		return errors.New(text.Plain(fault.Why, lang))
	} else if err != nil {
		return err
	}
	if f.json {
		err = json.NewEncoder(command.OutOrStdout()).Encode(result)
	} else {
		_, err = fmt.Fprintf(command.OutOrStdout(), "%s\n--seed %d\n", text.Plain(chart.Report{Result: result}.Text(), lang), result.Seed)
	}
	if result.Runs < f.plan.Runs {
		err = errors.Join(err, fmt.Errorf("interrupted after %d of %d battles", result.Runs, f.plan.Runs))
	}
	return errors.Join(err, f.draw(result, lang))
}

func (f *simulateFlags) simulate(command *cobra.Command, encounter string) (*simulate.Result, error) {
	rules := games.Rules()
	shelves, err := library.NewEncoded(nil, rules, f.packs, f.encoding)
	if err != nil {
		return nil, err
	}
	catalogs := make([]pack.Catalog, len(rules))
	for i, game := range rules {
		catalogs[i] = shelves.Shared(game.Info().Format.System)
	}
	match, err := simulate.FindEncounter(rules, catalogs, encounter)
	if err != nil {
		return nil, err
	}
	if err := match.SetParty(strings.Join(f.party, ","), nil); err != nil {
		return nil, err
	}
	if f.random {
		f.plan.Players = simulate.Random(match.Game)
	}
	meter := &progress{out: command.ErrOrStderr(), total: f.plan.Runs, shown: time.Now()}
	defer meter.close()
	f.plan.After = meter.show
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt)
	defer stop()
	return simulate.Run(ctx, match, f.plan)
}

func (f *simulateFlags) draw(result *simulate.Result, lang text.Lang) error {
	if f.chart == "" {
		return nil
	}
	renderer, err := canvas.NewRenderer(os.Getenv("BOT_RENDER_FONT"))
	if err != nil {
		return err
	}
	return os.WriteFile(f.chart, chart.Paint(renderer, chart.Report{Result: result}.Chart(), lang), 0o644)
}

// progress rewrites one line, a few times a second. A run that is over sooner shows none.
type progress struct {
	out   io.Writer
	total int

	mu     sync.Mutex
	shown  time.Time
	played int
}

func (p *progress) show(played int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Since(p.shown) >= 250*time.Millisecond || p.played > 0 && played == p.total {
		p.shown, p.played = time.Now(), max(p.played, played)
		fmt.Fprintf(p.out, "\r%3.0f%%  %d / %d", 100*float64(p.played)/float64(p.total), p.played, p.total)
	}
}

func (p *progress) close() {
	if p.played > 0 {
		fmt.Fprintln(p.out)
	}
}
