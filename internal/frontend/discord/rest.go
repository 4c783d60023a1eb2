package discord

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net"
	"net/http"
	"net/textproto"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/goccy/go-json"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"shinpan/internal/text"
)

const (
	maxAttempts    = 4
	maxErrorTree   = 2000
	attemptTimeout = 10 * time.Second
	// callPatience is how long a call may spend waiting out limits and failures.
	callPatience = 15 * time.Second
	// Discord allows 50 requests a second outside the interaction routes.
	globalRate, globalBurst = 40, 10
	globalRoute             = "global"
)

// rest sends requests through discordgo, but keeps retries and rate limits to itself: the
// library's are unbounded, ignore contexts, and make one token wait for another.
type rest struct {
	bot       *Bot
	session   *discordgo.Session
	transport *http.Transport
	global    *rate.Limiter
	// spent holds the time at which a route that has run out may be used again.
	spent *lru.Cache[string, time.Time]
	// slowUploads is whether the latest upload that could tell was slow.
	slowUploads atomic.Bool
}

func newRest(b *Bot) *rest {
	r := &rest{
		bot: b, transport: http.DefaultTransport.(*http.Transport).Clone(),
		global: rate.NewLimiter(globalRate, globalBurst), spent: newCache[string, time.Time](1024),
	}
	r.transport.MaxIdleConns, r.transport.MaxIdleConnsPerHost = 256, 256
	r.session, _ = discordgo.New("Bot " + b.Token) // never fails
	r.session.LogLevel = discordgo.LogError - 1    // its own lines quote tokens and payloads
	r.session.ShouldRetryOnRateLimit, r.session.MaxRestRetries = false, 0
	r.session.Client = &http.Client{Transport: r, Timeout: attemptTimeout}
	return r
}

type responseKey struct{}

// RoundTrip sends discordgo's requests to the configured root, and hands the status and headers
// back through the context, since the library's errors lose them.
func (r *rest) RoundTrip(request *http.Request) (*http.Response, error) {
	target, err := url.Parse(r.bot.APIURL + "/" + strings.TrimPrefix(request.URL.String(), discordgo.EndpointAPI))
	if err != nil {
		return nil, errors.New("the address is malformed")
	}
	request = request.Clone(request.Context())
	request.URL, request.Host = target, target.Host
	response, err := r.transport.RoundTrip(request)
	if seen, ok := request.Context().Value(responseKey{}).(*http.Response); ok && err == nil {
		seen.StatusCode, seen.Header = response.StatusCode, response.Header
	}
	return response, err
}

// A call is one request, with its retries.
type call struct {
	method, path string
	body         any
	files        []file
	// retryUntil, if set, is when retries stop being of use.
	retryUntil time.Time
}

// route names the call's rate limit: its method, and its channel or token.
func (c call) route() string {
	path, _, _ := strings.Cut(c.path, "/messages")
	return c.method + path
}

func (c call) byToken() bool {
	return strings.HasPrefix(c.path, "/interactions/") || strings.HasPrefix(c.path, "/webhooks/")
}

// A body is a request's bytes in parts, so that a board is never copied into it.
type body struct {
	contentType string
	parts       net.Buffers
}

func (c call) encode() (body, error) {
	if c.body == nil {
		return body{}, nil
	}
	payload, err := json.Marshal(c.body)
	if len(c.files) == 0 || err != nil {
		return body{"application/json", net.Buffers{payload}}, err
	}
	return withFiles(payload, c.files), nil
}

// withFiles returns a form of a payload and its files.
func withFiles(payload []byte, files []file) body {
	var framing bytes.Buffer
	form := multipart.NewWriter(&framing)
	b := body{contentType: form.FormDataContentType()}
	add := func(disposition, contentType string, data []byte) {
		_, _ = form.CreatePart(textproto.MIMEHeader{"Content-Disposition": {disposition}, "Content-Type": {contentType}}) // a buffer cannot fail
		b.parts = append(b.parts, bytes.Clone(framing.Next(framing.Len())), data)
	}
	add(`form-data; name="payload_json"`, "application/json", payload)
	for i, f := range files {
		add(multipart.FileContentDisposition(fmt.Sprintf("files[%d]", i), f.name), cmp.Or(f.contentType, "application/octet-stream"), f.data)
	}
	_ = form.Close()
	b.parts = append(b.parts, framing.Bytes())
	return b
}

func (b body) size() (size int) {
	for _, part := range b.parts {
		size += len(part)
	}
	return size
}

// attach is a discordgo.RequestOption. The library itself takes a body only in one piece.
func (b body) attach(config *discordgo.RequestConfig) {
	if b.parts == nil {
		return
	}
	request := config.Request
	request.Header.Set("Content-Type", b.contentType)
	request.ContentLength = int64(b.size())
	request.GetBody = func() (io.ReadCloser, error) {
		if len(b.parts) == 1 { // net/http sends this kind of reader in one packet with the headers
			return io.NopCloser(bytes.NewReader(b.parts[0])), nil
		}
		return io.NopCloser(new(slices.Clone(b.parts))), nil
	}
	request.Body, _ = request.GetBody()
}

// do sends c, retrying what may pass. Its error is a *failure, and holds no token.
func (r *rest) do(ctx context.Context, c call) ([]byte, error) {
	body, err := c.encode()
	if err != nil {
		return nil, &failure{status: http.StatusBadRequest, cause: err.Error()}
	}
	until := cmp.Or(c.retryUntil, time.Now().Add(callPatience))
	failed := &failure{status: http.StatusTooManyRequests, cause: "rate limited"}
	var pause time.Duration
	for attempt, step := 0, r.bot.timing.retry; attempt < maxAttempts; attempt, step = attempt+1, 3*step {
		if !r.wait(ctx, c, pause, until) {
			break
		}
		answer, next := r.once(ctx, c, body)
		if next == nil {
			return answer, nil
		}
		r.bot.metrics.restFailures.WithLabelValues(strconv.Itoa(next.status)).Inc()
		next.mayHaveLanded = failed.mayHaveLanded || next.status == 0 || next.status >= http.StatusInternalServerError
		if failed, pause = next, step; !failed.retryable() {
			break
		}
	}
	return nil, failed
}

// get reads a resource into a value.
func (r *rest) get(ctx context.Context, path string, into any) error {
	answer, err := r.do(ctx, call{method: http.MethodGet, path: path})
	if err != nil {
		return err
	}
	return json.Unmarshal(answer, into)
}

// uploadRate is the bytes a second that a home connection can be trusted with, and tellingUpload
// the size from which a quick upload shows that the connection is sound.
const uploadRate, tellingUpload = 128 << 10, 32 << 10

// mayBeLate reports whether files may not have been uploaded by a deadline.
func (r *rest) mayBeLate(files []file, deadline time.Time) bool {
	var size time.Duration
	for _, f := range files {
		size += time.Duration(len(f.data))
	}
	return size > 0 && (r.slowUploads.Load() || size*time.Second/uploadRate > time.Until(deadline))
}

// timeUpload notes whether an upload of a size was slower than mayBeLate expects.
func (r *rest) timeUpload(size int, began time.Time) {
	slow := time.Since(began) > max(r.bot.timing.uploadBy, time.Duration(size)*time.Second/uploadRate)
	if slow || size >= tellingUpload {
		r.slowUploads.Store(slow)
	}
}

// wait sits out the pause and any rate limit. It reports false if that would pass until.
func (r *rest) wait(ctx context.Context, c call, pause time.Duration, until time.Time) bool {
	routes := []string{c.route()}
	if !c.byToken() {
		routes = append(routes, globalRoute)
	}
	for _, route := range routes {
		if reset, ok := r.spent.Peek(route); ok {
			pause = max(pause, time.Until(reset))
		}
	}
	if pause > 0 && (pause > time.Until(until) || !sleep(ctx, pause)) {
		return false
	}
	if c.byToken() {
		return true
	}
	ctx, cancel := context.WithDeadline(ctx, until)
	defer cancel()
	return r.global.Wait(ctx) == nil
}

func (r *rest) once(ctx context.Context, c call, body body) ([]byte, *failure) {
	if len(c.files) > 0 {
		defer r.timeUpload(body.size(), time.Now())
	}
	var seen http.Response
	// A limiter of its own is the only way to keep discordgo from holding a bucket for ever.
	answer, err := r.session.RequestWithLockedBucket(c.method, discordgo.EndpointAPI+c.path[1:], "", nil,
		discordgo.NewRatelimiter().LockBucket(""), 0, body.attach, discordgo.WithContext(context.WithValue(ctx, responseKey{}, &seen)))
	if seen.Header.Get("X-RateLimit-Remaining") == "0" {
		r.spent.Add(c.route(), time.Now().Add(seconds(seen.Header.Get("X-RateLimit-Reset-After"))))
	}
	switch {
	case seen.StatusCode == 0:
		return nil, &failure{cause: withoutURL(err).Error()}
	case seen.StatusCode < http.StatusMultipleChoices:
		return answer, nil
	}
	var said struct {
		Code       int
		Message    string
		RetryAfter json.Number `json:"retry_after"`
		Global     bool
		// Errors is a tree that names each field which Discord rejects.
		Errors json.RawMessage
	}
	_ = json.Unmarshal(answer, &said) // a proxy's error page is not JSON
	if seen.StatusCode == http.StatusTooManyRequests {
		route := c.route()
		if said.Global && !c.byToken() {
			route = globalRoute
		}
		r.spent.Add(route, time.Now().Add(seconds(cmp.Or(string(said.RetryAfter), seen.Header.Get("Retry-After")))))
	}
	if tree := new(bytes.Buffer); json.Compact(tree, said.Errors) == nil {
		said.Message += " " + text.Clip(tree.String(), maxErrorTree)
	}
	return nil, &failure{status: seen.StatusCode, code: said.Code, cause: said.Message}
}

func seconds(s string) time.Duration {
	n, _ := strconv.ParseFloat(s, 64) // none is no wait
	return time.Duration(n * float64(time.Second))
}

// withoutURL drops the address from a network error, for it may hold a token or a signature.
func withoutURL(err error) error {
	if located, ok := errors.AsType[*url.Error](err); ok {
		return located.Err
	}
	return err
}

// download fetches an attachment's first limit+1 bytes, without the bot's token.
func (r *rest) download(ctx context.Context, address string, limit int64) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, withoutURL(err)
	}
	response, err := (&http.Client{Transport: r.transport, Timeout: attemptTimeout}).Do(request)
	if err != nil {
		return nil, withoutURL(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("fetching the attachment gave HTTP %d", response.StatusCode)
	}
	return io.ReadAll(io.LimitReader(response.Body, limit+1))
}

// A failure is a call that did not succeed. Its status is 0 if no answer came.
type failure struct {
	status, code int
	cause        string
	// mayHaveLanded is set if an attempt failed in a way that leaves its effect unknown.
	mayHaveLanded bool
}

func (f *failure) Error() string {
	if f.status == 0 {
		return f.cause
	}
	return fmt.Sprintf("HTTP %d, code %d: %s", f.status, f.code, f.cause)
}

// failureOf returns a harmless failure for nil.
func failureOf(err error) *failure {
	if failed, ok := errors.AsType[*failure](err); ok {
		return failed
	}
	return &failure{status: http.StatusOK}
}

func (f *failure) is(codes ...int) bool { return slices.Contains(codes, f.code) }

func (f *failure) retryable() bool {
	return f.status == 0 || f.status == http.StatusTooManyRequests || f.status >= http.StatusInternalServerError
}

func (f *failure) tokenDead() bool {
	return f.is(discordgo.ErrCodeUnknownInteraction, discordgo.ErrCodeUnknownWebhook, discordgo.ErrCodeInvalidWebhookTokenProvided)
}

func (f *failure) forbidden() bool {
	return f.is(discordgo.ErrCodeMissingAccess, discordgo.ErrCodeMissingPermissions)
}

func (f *failure) tooLarge() bool {
	return f.status == http.StatusRequestEntityTooLarge || f.is(discordgo.ErrCodeRequestEntityTooLarge)
}

func (f *failure) blockedByAutoMod() bool { return f.is(200000) }
