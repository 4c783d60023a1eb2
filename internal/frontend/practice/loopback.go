package practice

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"shinpan/internal/text"
)

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}

// Listen opens a loopback address. One with no host, such as ":8080", means 127.0.0.1.
func Listen(address string) (net.Listener, error) {
	host, port, err := net.SplitHostPort(address)
	host = cmp.Or(host, "127.0.0.1")
	if err != nil || !isLoopback(host) {
		return nil, fmt.Errorf("cannot listen on %q: the page has no login, so give a loopback address such as 127.0.0.1:8080", address)
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return nil, fmt.Errorf("%w; choose another port with --listen", err)
	}
	return listener, nil
}

// Serve says on out where the page is, and serves it until ctx ends.
func Serve(ctx context.Context, listener net.Listener, page http.Handler, out io.Writer, lang text.Lang) error {
	const patience = 10 * time.Second
	server := &http.Server{Handler: page, ReadTimeout: patience, WriteTimeout: 6 * patience}
	fmt.Fprintln(out, text.Plain(lineListening.With(text.Literal("http://"+listener.Addr().String()+"/")), lang))
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	// A browser holds spare connections open, which Shutdown would wait for.
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

// guard keeps other sites out: by Host against DNS rebinding, and by what the browser says of
// where a request comes from. Another site may only link to the page.
func guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		origin, site := r.Header.Get("Origin"), r.Header.Get("Sec-Fetch-Site")
		linked := r.Method == http.MethodGet && r.URL.Path == "/" && r.Header.Get("Sec-Fetch-Mode") == "navigate"
		if !isLoopback((&url.URL{Host: r.Host}).Hostname()) ||
			origin != "" && origin != "http://"+r.Host ||
			(site == "cross-site" || site == "same-site") && !linked {
			http.Error(w, "The practice page answers only itself, at the address that bot practice printed.", http.StatusForbidden)
			return
		}
		header := w.Header()
		header.Set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}
