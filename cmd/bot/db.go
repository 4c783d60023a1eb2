package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"shinpan/internal/chat"
	"shinpan/internal/config"
	"shinpan/store"
)

func dbCommand() *cobra.Command {
	group := &cobra.Command{
		Use:   "db",
		Short: "Check, back up, restore, salvage, compact or split the database while the bot is stopped",
		// Without these two, cobra answers a misspelled subcommand with the help and exit code 0.
		Args: func(command *cobra.Command, args []string) error {
			if len(args) == 0 {
				return nil
			}
			if near := command.SuggestionsFor(args[0]); len(near) > 0 {
				return fmt.Errorf("there is no command `db %s`; did you mean `db %s`?", args[0], near[0])
			}
			return fmt.Errorf("there is no command `db %s`; `bot db --help` lists them", args[0])
		},
		RunE:                       func(command *cobra.Command, _ []string) error { return command.Help() },
		SuggestionsMinimumDistance: 2,
		FParseErrWhitelist:         cobra.FParseErrWhitelist{UnknownFlags: true},
	}
	export := configured(&cobra.Command{
		Use: "export FILE", Short: "Copy some servers' data into a new file", Args: cobra.ExactArgs(1),
	}, withDB(store.OpenReadOnly, exportServers))
	remove := configured(&cobra.Command{
		Use: "delete", Short: "Delete all of some servers' data", Args: cobra.NoArgs,
	}, withDB(openExisting, deleteServers))
	for _, command := range []*cobra.Command{export, remove} {
		command.Flags().StringSlice("server", nil, "a server's id (repeatable)")
		addShardFlags(command, "every server on these shards, as 2 or 0-3")
		command.MarkFlagsOneRequired("server", "shards")
		command.MarkFlagsMutuallyExclusive("server", "shards")
		command.MarkFlagsRequiredTogether("shards", "shard-count")
	}
	load := configured(&cobra.Command{
		Use: "import FILE", Short: "Add the servers in an export or a backup", Args: cobra.ExactArgs(1),
	}, importServers)
	load.Flags().StringSlice("server", nil, "only this server (repeatable)")
	load.Flags().Bool("replace", false, "overwrite a server that the database has already")

	group.AddCommand(
		configured(&cobra.Command{Use: "check", Short: "Check every page and record of the database", Args: cobra.NoArgs}, withDB(store.OpenReadOnly, checkDB)),
		configured(&cobra.Command{Use: "backup FILE", Short: "Copy the database into a new file", Args: cobra.ExactArgs(1)}, withDB(store.OpenReadOnly, backUpDB)),
		configured(&cobra.Command{Use: "restore FILE", Short: "Replace the database with a backup, keeping the old file", Args: cobra.ExactArgs(1)}, restoreDB),
		configured(&cobra.Command{Use: "salvage FILE", Short: "Copy all that can be read into a new file, and list the rest", Args: cobra.ExactArgs(1)}, withDB(store.OpenToSalvage, salvageDB)),
		configured(&cobra.Command{Use: "compact", Short: "Shrink the database to what it holds", Args: cobra.NoArgs}, compactDB),
		export, load, remove,
	)
	return group
}

// A dbJob is one run of a db subcommand.
type dbJob struct {
	*cobra.Command
	settings config.Config
	db       *store.DB
	file     string
}

// withDB opens the database for a job, and prints what the job says that it did.
func withDB(open func(string) (*store.DB, error), do func(dbJob) (string, error)) func(*cobra.Command, config.Config, []string) error {
	return func(command *cobra.Command, settings config.Config, args []string) error {
		db, err := open(settings.Store.Path)
		if err != nil {
			return err
		}
		done, err := do(dbJob{command, settings, db, cmp.Or(args...)})
		if err := cmp.Or(err, db.Close()); err != nil {
			return err
		}
		_, err = fmt.Fprintln(command.OutOrStdout(), done)
		return err
	}
}

func openExisting(path string) (*store.DB, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, fmt.Errorf("cannot open the database: %w", err)
	}
	return store.Open(path)
}

func mustBeNew(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists already; name a new file", path)
	}
	return nil
}

// chosen returns the servers in db that the flags name, or all of them if they name none.
func (j dbJob) chosen(db *store.DB) ([]chat.GuildID, error) {
	stored, err := db.Guilds()
	named, _ := j.Flags().GetStringSlice("server") // a command need not have the flag
	if len(named) > 0 && errors.Is(err, store.ErrDamaged) {
		err = nil // those that are named may be sound
	}
	for _, id := range named {
		if err == nil && !slices.Contains(stored, chat.GuildID(id)) {
			err = fmt.Errorf("nothing is stored for the server %q", id)
		}
	}
	return slices.DeleteFunc(stored, func(guild chat.GuildID) bool {
		if j.Flags().Changed("shards") {
			return !j.settings.Shards.Holds(guild)
		}
		return j.Flags().Changed("server") && !slices.Contains(named, string(guild))
	}), err
}

func checkDB(j dbJob) (string, error) {
	if err := j.db.Check(j.Context()); err != nil {
		return "", fmt.Errorf("%s: %w", j.settings.Store.Path, err)
	}
	servers, err := j.db.Guilds()
	return fmt.Sprintf("%s is sound. Servers: %d", j.settings.Store.Path, len(servers)), err
}

func backUpDB(j dbJob) (string, error) {
	if err := mustBeNew(j.file); err != nil {
		return "", err
	}
	return "Backed up to " + j.file, j.db.Backup(j.Context(), j.file)
}

func restoreDB(command *cobra.Command, settings config.Config, args []string) error {
	kept, err := store.Restore(command.Context(), args[0], settings.Store.Path)
	if err != nil {
		return err
	}
	done := "Restored " + settings.Store.Path
	if kept != "" {
		done += "; the file that was there is now " + kept
	}
	_, err = fmt.Fprintln(command.OutOrStdout(), done)
	return err
}

func exportServers(j dbJob) (string, error) {
	servers, err := j.chosen(j.db)
	if err := cmp.Or(err, mustBeNew(j.file)); err != nil {
		return "", err
	}
	return fmt.Sprintf("Servers exported: %d", len(servers)), store.Create(j.file, func(target *store.DB) error {
		if err := j.db.CopyGuilds(target, servers, false); err != nil {
			return err
		}
		return target.Check(j.Context())
	})
}

func importServers(command *cobra.Command, settings config.Config, args []string) error {
	source, err := store.OpenReadOnly(args[0])
	if err != nil {
		return err
	}
	defer source.Close()
	if err := source.Check(command.Context()); err != nil {
		return fmt.Errorf("%s: %w", args[0], err)
	}
	servers, err := dbJob{Command: command, settings: settings}.chosen(source)
	if err != nil {
		return err
	}
	replace, _ := command.Flags().GetBool("replace")
	fill := func(db *store.DB) error { return source.CopyGuilds(db, servers, replace) }
	if mustBeNew(settings.Store.Path) == nil {
		err = store.Create(settings.Store.Path, fill)
	} else if db, failure := store.Open(settings.Store.Path); failure != nil {
		return failure
	} else {
		err = cmp.Or(fill(db), db.Close())
	}
	if errors.Is(err, store.ErrPresent) {
		return fmt.Errorf("%w; nothing was imported, and --replace would overwrite it", err)
	} else if err != nil {
		return err
	}
	_, err = fmt.Fprintf(command.OutOrStdout(), "Servers imported: %d\n", len(servers))
	return err
}

func salvageDB(j dbJob) (report string, err error) {
	if err := mustBeNew(j.file); err != nil {
		return "", err
	}
	err = store.Create(j.file, func(target *store.DB) error {
		records, lost, err := j.db.Salvage(j.Context(), target)
		for _, damage := range lost {
			report += "Lost: " + damage.Part() + "\n"
		}
		report += fmt.Sprintf("Records salvaged: %d. Parts lost: %d. To play on with them, run: bot db restore %s", records, len(lost), j.file)
		return err
	})
	return report, err
}

func compactDB(command *cobra.Command, settings config.Config, _ []string) error {
	path := settings.Store.Path
	size := func() int64 {
		if info, err := os.Stat(path); err == nil {
			return info.Size()
		}
		return 0
	}
	before := size()
	if err := store.Compact(command.Context(), path); err != nil {
		return err
	}
	_, err := fmt.Fprintf(command.OutOrStdout(), "Compacted %s from %d to %d bytes\n", path, before, size())
	return err
}

func deleteServers(j dbJob) (string, error) {
	servers, err := j.chosen(j.db)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("Servers deleted: %d", len(servers)), j.db.Update(func(tx *store.Tx) error {
		for _, server := range servers {
			if err := tx.DeleteGuild(server); err != nil {
				return err
			}
		}
		return nil
	})
}
