//go:build unix

package service_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/internal/frontend/discordtest"
)

var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "shinpan"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	m.Run()
}

// program builds the real bot, without the race detector, once for all the tests.
var program = sync.OnceValues(func() (string, error) {
	path := filepath.Join(scratch, "bot")
	if said, err := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s", "-o", path, "shinpan/cmd/bot").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, said)
	}
	return path, nil
})

// A machine is a folder in which the real program runs, always pointed at a stand-in.
type machine struct {
	t       testing.TB
	discord *discordtest.Server
	folder  string
	monitor string
	// env adds to the variables, and wrapper goes before the command line.
	env, wrapper []string
}

func newMachine(t testing.TB, discord *discordtest.Server, env ...string) *machine {
	if testing.Short() {
		t.Skip("builds the program")
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer free.Close()
	return &machine{t: t, discord: discord, folder: t.TempDir(), monitor: free.Addr().String(), env: env}
}

func (m *machine) db() string { return filepath.Join(m.folder, "shinpan.db") }

func (m *machine) command(ctx context.Context, args ...string) *exec.Cmd {
	path, err := program()
	require.NoError(m.t, err)
	line := append(append(m.wrapper, path), args...)
	command := exec.CommandContext(ctx, line[0], line[1:]...)
	command.Dir = m.folder
	command.Env = append([]string{
		"BOT_DISCORD_API_URL=" + m.discord.URL(), "BOT_DISCORD_TOKEN=" + discordtest.Token, "BOT_MONITOR_LISTEN=" + m.monitor,
	}, m.env...)
	return command
}

// run runs a command that is expected to end by itself.
func (m *machine) run(args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(m.t.Context(), 5*time.Minute)
	defer cancel()
	said, err := m.command(ctx, args...).CombinedOutput()
	return string(said), err
}

func (m *machine) mustRun(args ...string) string {
	m.t.Helper()
	said, err := m.run(args...)
	require.NoError(m.t, err, said)
	return said
}

// A process is a running `bot serve`.
type process struct {
	*exec.Cmd
	t testing.TB
	// output may be read once the process has ended.
	output bytes.Buffer
}

// launch starts `bot serve`, and does not wait for it to connect.
func (m *machine) launch() *process {
	p := &process{Cmd: m.command(m.t.Context(), "serve"), t: m.t}
	p.Stdout, p.Stderr = &p.output, &p.output
	require.NoError(m.t, p.Start())
	m.t.Cleanup(func() { _ = p.Wait() }) // the test's context has killed it by then
	return p
}

// serve starts the stand-in's only bot.
func (m *machine) serve() *process {
	m.discord.Forget()
	m.discord.SetIdle(m.idle)
	p := m.launch()
	m.discord.WaitReady(1)
	return p
}

func (p *process) kill() {
	require.NoError(p.t, p.Process.Kill())
	_ = p.Wait()
}

func (p *process) terminate() {
	require.NoError(p.t, p.Process.Signal(syscall.SIGTERM))
	require.NoError(p.t, p.Wait(), &p.output)
	assert.NotContains(p.t, p.output.String(), discordtest.Token)
	assert.NotContains(p.t, p.output.String(), "interaction-token")
}

func (m *machine) idle() bool { return m.metric("shinpan_interactions_in_flight") == 0 }

// metric sums the series whose lines contain all of parts. It is -1 if the monitor does not answer.
func (m *machine) metric(parts ...string) (sum float64) {
	response, err := http.Get("http://" + m.monitor + "/metrics")
	if err != nil {
		return -1
	}
	defer response.Body.Close()
	page, _ := io.ReadAll(response.Body)
	for line := range strings.Lines(string(page)) {
		wanted := !strings.HasPrefix(line, "#")
		for _, part := range parts {
			wanted = wanted && strings.Contains(line, part)
		}
		if wanted {
			value, _ := strconv.ParseFloat(strings.TrimSpace(line[strings.LastIndexByte(line, ' '):]), 64)
			sum += value
		}
	}
	return sum
}
