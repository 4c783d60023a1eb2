package discordtest

import (
	"bytes"
	"cmp"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/goccy/go-json"
)

// Route is a kind of request to the REST API.
type Route string

const (
	GetGateway     Route = "GET /gateway/bot"
	GetApplication Route = "GET /applications/@me"
	GetCommands    Route = "GET /applications/" + applicationID + "/commands"
	GetChannel     Route = "GET /channels/{channel}"
	Register       Route = "PUT /applications/" + applicationID + "/commands"
	Callback       Route = "POST /interactions/{interaction}/{token}/callback"
	FollowUp       Route = "POST /webhooks/" + applicationID + "/{token}"
	GetByToken     Route = "GET /webhooks/" + applicationID + "/{token}/messages/{message}"
	EditByToken    Route = "PATCH /webhooks/" + applicationID + "/{token}/messages/{message}"
	DeleteByToken  Route = "DELETE /webhooks/" + applicationID + "/{token}/messages/{message}"
	Post           Route = "POST /channels/{channel}/messages"
	Edit           Route = "PATCH /channels/{channel}/messages/{message}"
	Delete         Route = "DELETE /channels/{channel}/messages/{message}"
)

// A Fault spoils the next requests on a route.
type Fault struct {
	Route Route
	// Times is how many requests it spoils: one if 0, and all if negative.
	Times int
	// Delay holds the request up. With no Status, it is then served as usual.
	Delay time.Duration
	// Status and Code make the error, and Body replaces its JSON.
	Status, Code int
	Body         string
	Header       http.Header
	// Lands lets the request take effect although its answer is an error.
	Lands bool
}

// Inject adds a fault.
func (s *Server) Inject(fault Fault) {
	defer s.lock()()
	fault.Times = cmp.Or(fault.Times, 1)
	s.faults = append(s.faults, &fault)
}

// Calls counts the requests that have come on a route.
func (s *Server) Calls(route Route) int {
	defer s.lock()()
	return s.calls[route]
}

func (s *Server) takeFault(route Route) Fault {
	defer s.lock()()
	s.calls[route]++
	for _, fault := range s.faults {
		if fault.Route == route && fault.Times != 0 {
			fault.Times--
			return *fault
		}
	}
	return Fault{}
}

// A refusal is Discord's answer to a request that it will not serve.
type refusal struct {
	status  int
	Code    int    `json:"code"`
	Message string `json:"message"`
}

var (
	unauthorized       = &refusal{http.StatusUnauthorized, 0, "401: Unauthorized"}
	unknownChannel     = &refusal{http.StatusNotFound, 10003, "Unknown Channel"}
	unknownMessage     = &refusal{http.StatusNotFound, 10008, "Unknown Message"}
	unknownWebhook     = &refusal{http.StatusNotFound, 10015, "Unknown Webhook"}
	unknownInteraction = &refusal{http.StatusNotFound, 10062, "Unknown interaction"}
	acknowledgedBefore = &refusal{http.StatusBadRequest, 40060, "Interaction has already been acknowledged"}
	missingAccess      = &refusal{http.StatusForbidden, 50001, "Missing Access"}
	missingPermission  = &refusal{http.StatusForbidden, 50013, "Missing Permissions"}
	expiredToken       = &refusal{http.StatusUnauthorized, 50027, "Invalid Webhook Token"}
)

// A request is one that has been read whole.
type request struct {
	*http.Request
	body  []byte
	files map[string]File // by the name of the part
}

// A server function runs under the lock. It returns what to send as JSON: nil for 204, or a *refusal.
type serverFunc func(request) any

func (s *Server) routeREST(mux *http.ServeMux) {
	for route, serve := range map[Route]serverFunc{
		GetGateway: s.gatewayInfo, GetApplication: func(request) any { return s.application }, GetCommands: s.listCommands, GetChannel: s.getChannel,
		Register: s.register, Callback: s.callback, FollowUp: s.followUp, Post: s.post,
		GetByToken: s.onMessage, EditByToken: s.onMessage, DeleteByToken: s.onMessage, Edit: s.onMessage, Delete: s.onMessage,
	} {
		method, path, _ := strings.Cut(string(route), " ")
		mux.HandleFunc(method+" "+apiRoot+path, func(w http.ResponseWriter, r *http.Request) { s.serve(w, r, route, serve) })
	}
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		defer s.lock()()
		s.violate("there is no route %s %s", r.Method, r.URL.Path)
		http.NotFound(w, r)
	})
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request, route Route, serve serverFunc) {
	memory := bodies.Get().(*bytes.Buffer)
	read, err := readRequest(r, memory)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest) // the bot was killed in mid-request
		return
	}
	fault := s.takeFault(route)
	time.Sleep(fault.Delay)
	unlock := s.lock()
	if x := s.exchanges[r.PathValue("token")]; x != nil && route == Callback {
		defer x.tried()
	}
	var answer any
	switch {
	case fault.Status != 0 && !fault.Lands:
	case r.PathValue("token") == "" && r.Header.Get("Authorization") != "Bot "+Token:
		answer = unauthorized
	default:
		answer = serve(read)
	}
	if fault.Status != 0 {
		answer = &refusal{fault.Status, fault.Code, "injected"}
	}
	body, _ := json.Marshal(answer)
	if s.light { // so no file was kept
		bodies.Put(memory)
	}
	unlock()

	maps.Copy(w.Header(), fault.Header)
	if answer == nil {
		w.WriteHeader(http.StatusNoContent)
		return
	}
	if refused, ok := answer.(*refusal); ok {
		w.WriteHeader(refused.status)
	}
	_, _ = io.WriteString(w, cmp.Or(fault.Body, string(body)))
}

// bodies lends the memory that uploads are read into.
var bodies = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func readRequest(r *http.Request, all *bytes.Buffer) (request, error) {
	read := request{Request: r, files: map[string]File{}}
	parts, err := r.MultipartReader()
	if err != nil {
		read.body, err = io.ReadAll(r.Body)
		return read, err
	}
	all.Reset()
	all.Grow(int(max(r.ContentLength, 0)) + bytes.MinRead)
	for {
		part, err := parts.NextPart()
		if err == io.EOF { // a wrapped EOF is a request that was cut short
			return read, nil
		} else if err != nil {
			return read, err
		}
		start := all.Len()
		if _, err := all.ReadFrom(part); err != nil {
			return read, err
		}
		data := slices.Clip(all.Bytes()[start:])
		if part.FormName() == "payload_json" {
			read.body = data
		} else {
			read.files[part.FormName()] = File{Name: part.FileName(), Data: data}
		}
	}
}
