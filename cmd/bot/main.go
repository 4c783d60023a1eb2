// Command bot is Shinpan, a referee for tabletop combat on Discord.
package main

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"
)

func main() {
	if err := rootCommand().ExecuteContext(context.Background()); err != nil {
		fmt.Fprintln(os.Stderr, "bot:", err)
		os.Exit(1)
	}
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "bot",
		Short:         "Shinpan referees tabletop combat on Discord",
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.CompletionOptions.DisableDefaultCmd = true
	root.AddCommand(
		serveCommand(),
		playCommand(),
		simulateCommand(),
		practiceCommand(),
		checkCommand(),
		dbCommand(),
		doctorCommand(),
		healthCommand(),
		versionCommand(),
	)
	return root
}
