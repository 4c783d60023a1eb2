package gateway

import (
	"context"
	"errors"
	"time"

	"github.com/gorilla/websocket"
)

// Probe connects to the gateway at address and waits for its hello. It starts no session, since
// that would count against the day's limit, and could take interactions from a running bot.
func Probe(ctx context.Context, address string) error {
	ctx, cancel := context.WithTimeout(ctx, RealTiming.Handshake)
	defer cancel()
	conn, response, err := new(websocket.Dialer).DialContext(ctx, address+"/?v=10&encoding=json", nil)
	if err != nil {
		return err
	}
	defer conn.Close()
	defer response.Body.Close()
	var first struct{ Op int }
	if err := errors.Join(conn.SetReadDeadline(time.Now().Add(RealTiming.Handshake)), conn.ReadJSON(&first)); err != nil {
		return err
	}
	if first.Op != opHello {
		return errors.New("it did not begin with a hello")
	}
	return nil
}
