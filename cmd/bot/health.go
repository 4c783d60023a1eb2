package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"shinpan/internal/config"
	"shinpan/internal/service"
)

func healthCommand() *cobra.Command {
	command := configured(&cobra.Command{
		Use:   "health",
		Short: "Ask a running bot whether it is healthy",
		Args:  cobra.NoArgs,
	}, func(command *cobra.Command, settings config.Config, _ []string) error {
		if err := service.Probe(command.Context(), settings.Monitor.Listen); err != nil {
			return err
		}
		_, err := fmt.Fprintln(command.OutOrStdout(), "ok")
		return err
	})
	command.Flags().String("monitor", "", "the address that the bot's monitor listens on")
	return command
}
