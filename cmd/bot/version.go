package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"shinpan/store"
)

// version is set by the release build. Otherwise Go derives one from the commit.
var version string

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			derived := "dev"
			if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "(devel)" {
				derived = cmp.Or(build.Main.Version, derived)
			}
			_, err := fmt.Fprintf(command.OutOrStdout(), "Shinpan %s (%s, %s/%s, store format %d)\n",
				cmp.Or(version, derived), runtime.Version(), runtime.GOOS, runtime.GOARCH, store.Format)
			return err
		},
	}
}
