package main

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"shinpan/internal/frontend/practice"
)

func practiceCommand() *cobra.Command {
	var flags offlineFlags
	var address string
	command := &cobra.Command{
		Use:   "practice",
		Short: "Play in the browser, with no Discord",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			listener, err := practice.Listen(address)
			if err != nil && !command.Flags().Changed("listen") {
				listener, err = practice.Listen(":0")
			}
			if err != nil {
				return err
			}
			defer listener.Close()
			return flags.with(command, func(bot offline) error {
				page, err := practice.New(ctx, bot.App, bot.dice, bot.clock, bot.lang)
				if err != nil {
					return err
				}
				return practice.Serve(ctx, listener, page, command.OutOrStdout(), bot.lang)
			})
		},
	}
	flags.register(command)
	command.Flags().StringVar(&address, "listen", "127.0.0.1:7466", "loopback `address` of the page; if the default is taken, any free port")
	return command
}
