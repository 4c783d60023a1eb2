// Package app puts the bot together, for every way in.
package app

import (
	"cmp"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/commands"
	"shinpan/commands/battle"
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
	// Packs names pack files that everyone may use.
	Packs []string
}

// App is the bot.
type App struct {
	chat.Handler
	Tables  *table.Keeper
	Library *library.Library
	Studio  *canvas.Studio
}

// New returns the bot. The caller still owns the database.
func New(options Options) (*App, error) {
	if options.Dice == nil {
		options.Dice = dice.Fair()
	}
	rules := games.Rules()
	shelves, err := library.New(options.DB, rules, options.Packs)
	if err != nil {
		return nil, err
	}
	studio, err := canvas.NewStudio(options.Font)
	if err != nil {
		return nil, err
	}
	tables := table.NewKeeper(options.DB, rules, cmp.Or(options.Language, text.JA))
	referee := &battle.Referee{Tables: tables, Catalogs: shelves, Dice: options.Dice, Paint: func(game combat.Game, view combat.View, lang text.Lang) []byte {
		return game.(games.Game).Paint(studio, view, lang)
	}}
	battles := referee.Feature()
	features := []chat.Feature{
		battles,
		content.Feature(shelves, games.Forms(), battles.Commands),
		roll.Feature(options.Dice, tables.Habitat),
		simulation.Feature(tables, shelves, studio),
		commands.Data(tables),
	}
	router := commands.NewRouter(append(features, commands.Help(rules, features...))...)
	return &App{Handler: router, Tables: tables, Library: shelves, Studio: studio}, nil
}
