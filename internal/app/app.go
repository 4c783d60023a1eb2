// Package app puts the bot together, for every way in.
package app

import (
	"cmp"
	"time"

	"shinpan/combat/dice"
	"shinpan/commands"
	"shinpan/commands/battle"
	"shinpan/commands/battle/byhand"
	"shinpan/commands/battle/view"
	"shinpan/commands/content"
	"shinpan/commands/roll"
	"shinpan/commands/simulation"
	"shinpan/internal/chat"
	"shinpan/internal/games"
	"shinpan/internal/text"
	"shinpan/render/canvas"
	"shinpan/store"
	"shinpan/store/library"
	"shinpan/store/table"
)

// Options is what the bot is made from. Only DB is required.
type Options struct {
	DB *store.DB
	// Dice must be safe for concurrent use. They are fair ones if nil.
	Dice dice.Source
	// Language is for channels that have chosen none, and Japanese if empty.
	Language text.Lang
	// Font is the path of a font for the pictures.
	Font string
	// Now is the clock, and the real one if nil.
	Now func() time.Time
	// Packs names pack files that everyone may use.
	Packs []string
	// Encoding, if set, is that of the packs.
	Encoding string
}

// App is the bot.
type App struct {
	chat.Handler
	chat.Timers
	Tables   *table.Repository
	Library  *library.Library
	Renderer *canvas.Renderer
}

// New returns the bot. The caller still owns the database.
func New(options Options) (*App, error) {
	if options.Dice == nil {
		options.Dice = dice.Fair()
	}
	if options.Now == nil {
		options.Now = time.Now
	}
	rules := games.Rules()
	shelves, err := library.NewEncoded(options.DB, rules, options.Packs, options.Encoding)
	if err != nil {
		return nil, err
	}
	renderer, err := canvas.NewRenderer(options.Font)
	if err != nil {
		return nil, err
	}
	tables := table.NewRepository(options.DB, rules, cmp.Or(options.Language, text.JA))
	handler := &battle.Handler{Tables: tables, Catalogs: shelves, Dice: options.Dice, Now: options.Now, Paint: view.Painter{Renderer: renderer, Pictures: shelves.Pictures}}
	battles := battleFeature(handler)
	features := []chat.Feature{
		battles,
		content.Feature(shelves, tables, games.Forms(), battles.Commands),
		(&roll.Handler{DB: options.DB, Tables: tables, Library: shelves, Battles: byhand.PaletteChanger{Handler: handler}, Dice: options.Dice}).Feature(),
		simulation.Feature(tables, shelves, games.Forms(), renderer),
		commands.Data(tables),
	}
	router := commands.NewRouter(append(features, commands.Help(rules, features...))...)
	return &App{Handler: router, Timers: handler, Tables: tables, Library: shelves, Renderer: renderer}, nil
}
