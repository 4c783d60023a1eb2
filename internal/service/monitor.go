package service

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"shinpan/internal/frontend/discord"
)

const monitorTimeout = 5 * time.Second

// startMonitor serves /healthz and /metrics, if the settings give an address.
func (s Service) startMonitor(bot *discord.Bot, registry *prometheus.Registry) (stop func(), err error) {
	if s.Config.Monitor.Listen == "" {
		return func() {}, nil
	}
	listener, err := net.Listen("tcp", s.Config.Monitor.Listen)
	if err != nil {
		return nil, fmt.Errorf("cannot use monitor.listen: %w", err)
	}
	gauge := func(name, help string, read func() float64) prometheus.Collector {
		return prometheus.NewGaugeFunc(prometheus.GaugeOpts{Namespace: "shinpan", Name: name, Help: help}, read)
	}
	registry.MustRegister(
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		gauge("store_bytes", "Size of the database.", func() float64 {
			size, _ := s.DB.Size() // fails only once the database is closed
			return float64(size)
		}),
		prometheus.NewCounterFunc(prometheus.CounterOpts{Name: "shinpan_store_written_bytes_total", Help: "Bytes committed to the database."},
			func() float64 { return float64(s.DB.Written()) }),
		gauge("last_backup_timestamp_seconds", "When the newest backup was made, or 0 if there is none.", func() float64 {
			return float64(max(0, s.lastBackup().Unix()))
		}),
	)

	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{DisableCompression: true}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		switch fault := cmp.Or(s.DB.Damaged(), bot.Health()); {
		case fault != nil:
			http.Error(w, fault.Error(), http.StatusServiceUnavailable)
		case s.DB.Failing():
			http.Error(w, "the last commit failed; is the disk full?", http.StatusServiceUnavailable)
		default:
			_, _ = io.WriteString(w, "ok\n")
		}
	})
	server := &http.Server{Handler: mux, ReadHeaderTimeout: monitorTimeout, IdleTimeout: time.Minute}
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			s.Log.Error("the monitor stopped", "cause", err)
		}
	}()
	return func() { _ = server.Close() }, nil
}

// Probe asks the bot whose monitor listens at listen whether it is healthy.
func Probe(ctx context.Context, listen string) error {
	host, port, err := net.SplitHostPort(listen)
	if err != nil {
		return errors.New("set monitor.listen (BOT_MONITOR_LISTEN) to the running bot's address, such as 127.0.0.1:9090")
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+net.JoinHostPort(host, port)+"/healthz", nil)
	if err != nil {
		return err
	}
	client := &http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: monitorTimeout}
	response, err := client.Do(request)
	if err != nil {
		return fmt.Errorf("the bot does not answer: %w", err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		why, _ := io.ReadAll(io.LimitReader(response.Body, 500))
		return fmt.Errorf("unhealthy: %s", strings.TrimSpace(string(why)))
	}
	return nil
}
