// Package browsertest gives tests a tab in Chromium, which can reach nothing but loopback.
package browsertest

import (
	"context"
	"os"
	"os/exec"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// Chromium takes longer to start than most tests take to run, so the tests of a package share one.
var (
	browser = sync.OnceValues(start)
	quit    = func() {}
)

// Main is the TestMain of a package that opens tabs.
func Main(m *testing.M) {
	m.Run()
	quit()
}

// Tab opens a blank tab of a size, which shares no storage with another and closes with the test.
// Without Chromium it skips the test, but fails the endurance run.
func Tab(t *testing.T, width, height int64) context.Context {
	if testing.Short() || program() == "" && os.Getenv("SHINPAN_LONG") == "" {
		t.Skip("needs Chromium on PATH, and no -short")
	}
	ctx, err := browser()
	require.NoError(t, err)
	ctx, closeTab := chromedp.NewContext(ctx, chromedp.WithNewBrowserContext())
	ctx, stop := context.WithTimeout(ctx, 4*time.Minute)
	t.Cleanup(func() { closeTab(); stop() })
	require.NoError(t, chromedp.Do(ctx, chromedp.EmulateViewport(width, height)))
	return ctx
}

func program() string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

func start() (ctx context.Context, err error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program()), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, quit = chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ = chromedp.NewContext(ctx)
	return ctx, chromedp.Do(ctx)
}
