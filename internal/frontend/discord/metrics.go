package discord

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"shinpan/internal/chat"
)

// metrics has no label that names a user, a server or a channel.
type metrics struct {
	interactions, restFailures            *prometheus.CounterVec
	latency                               prometheus.Histogram
	slow, undelivered, panics, reconnects prometheus.Counter
}

var kindNames = map[chat.Kind]string{chat.Typed: "command", chat.Pressed: "button", chat.Submitted: "form", chat.Typing: "autocomplete"}

func newMetrics(b *Bot) *metrics {
	with := promauto.With(b.Metrics)
	about := func(name, help string) prometheus.Opts {
		return prometheus.Opts{Namespace: "shinpan", Name: name, Help: help}
	}
	counter := func(name, help string) prometheus.Counter {
		return with.NewCounter(prometheus.CounterOpts(about(name, help)))
	}
	with.NewGaugeFunc(prometheus.GaugeOpts(about("interactions_in_flight", "Interactions that are not finished.")),
		func() float64 { return float64(b.Unfinished()) })
	with.NewGaugeFunc(prometheus.GaugeOpts(about("shards_connected", "Shards with a live session.")),
		func() float64 { return float64(b.gateway.Live()) })
	return &metrics{
		interactions: with.NewCounterVec(prometheus.CounterOpts(about("interactions_total", "Interactions, by kind and outcome.")), []string{"kind", "outcome"}),
		restFailures: with.NewCounterVec(prometheus.CounterOpts(about("rest_failures_total", "Failed requests to Discord, by HTTP status (0 for no answer).")), []string{"status"}),
		latency: with.NewHistogram(prometheus.HistogramOpts{
			Name: "shinpan_callback_seconds", Help: "Time from an interaction's arrival until Discord accepted its callback.",
			Buckets: []float64{.01, .025, .05, .1, .25, .5, 1, 2, 3},
		}),
		slow:        counter("slow_total", "Interactions still unfinished when it was time to defer."),
		undelivered: counter("undelivered_total", "Messages that no route could deliver."),
		panics:      counter("panics_total", "Panics that were recovered."),
		reconnects:  counter("gateway_reconnects_total", "Gateway links that were lost or could not be opened."),
	}
}

func (m *metrics) count(kind chat.Kind, outcome string) {
	m.interactions.WithLabelValues(kindNames[kind], outcome).Inc()
}
