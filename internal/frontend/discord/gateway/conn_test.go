package gateway

import (
	"encoding/binary"
	"io"
	"net"
	"slices"
	"strings"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func serverFrame(first byte, payload string) []byte {
	if len(payload) < 126 {
		return append([]byte{first, byte(len(payload))}, payload...)
	}
	return append(binary.BigEndian.AppendUint64([]byte{first, 127}, uint64(len(payload))), payload...)
}

func TestAnInteractionLeavesTheLibraryItsSequenceNumber(t *testing.T) {
	data := `"` + strings.Repeat("x", helloFrame) + `"`
	event := func(kind, data string) string { return `{"t":"` + kind + `","s":7,"op":0,"d":` + data + `}` }
	interaction := event(interactionEvent, data)
	untouched := slices.Concat(
		[]byte("\r\n"), // the end of the upgrade
		serverFrame(textFrame, event("GUILD_CREATE", data)),
		serverFrame(textFrame, event(interactionEvent, `"`+strings.Repeat("x", readAhead)+`"`)),
		serverFrame(websocket.TextMessage, interaction), serverFrame(0x80, ""), // in two frames
	)
	ours, discords := net.Pipe()
	go func() {
		defer discords.Close()
		_, _ = discords.Write(slices.Concat(untouched, serverFrame(textFrame, interaction)))
		_, _ = discords.Read(make([]byte, 1)) // until ours is closed
	}()
	var taken []string
	conn := newFrameFilterConn(ours, RealTiming, func(data []byte) { taken = append(taken, string(data)) })
	defer conn.Close()

	want := slices.Concat(untouched, serverFrame(textFrame, `{"op":0,"s":7}`))
	read := make([]byte, len(want))
	_, err := io.ReadFull(conn, read)
	require.NoError(t, err)
	assert.Equal(t, string(want), string(read))
	assert.Equal(t, []string{data}, taken)
}
