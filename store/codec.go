package store

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/klauspost/compress/zstd"

	"shinpan/internal/chat"
)

const maxExpanded = 1 << 28

// A codec compresses two fields into one block.
type codec struct {
	encoder, deltaEncoder *zstd.Encoder
	decoder               *zstd.Decoder
}

func newCodec() codec {
	// With fixed options, neither can fail. Only one transaction writes at a time.
	encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<17))
	decoder, _ := zstd.NewReader(nil, zstd.WithDecoderMaxMemory(maxExpanded))
	return codec{encoder, newDeltaEncoder(), decoder}
}

// compress appends two fields to head as one compressed block.
func (c codec) compress(head, first, second []byte) []byte {
	return c.encoder.EncodeAll(joinFields(first, second), head)
}

func joinFields(first, second []byte) []byte {
	return slices.Concat(binary.AppendUvarint(nil, uint64(len(first))), first, second)
}

// expand undoes compress. An empty field comes back nil.
func (c codec) expand(block []byte) (first, second []byte, err error) {
	return decodeFields(c.decoder, block, nil)
}

// scratch lends memory for bytes that are needed only for a moment.
var scratch = sync.Pool{New: func() any { return new([maxHistory]byte) }}

// verifyFrame is expand for its error alone.
func (c codec) verifyFrame(block []byte) error {
	memory := scratch.Get().(*[maxHistory]byte)
	defer scratch.Put(memory)
	_, _, err := decodeFields(c.decoder, block, memory[:0])
	return err
}

func decodeFields(decoder *zstd.Decoder, frame, memory []byte) (first, second []byte, err error) {
	plain, err := decoder.DecodeAll(frame, memory)
	if err != nil {
		return nil, nil, &DamagedPart{cause: "a record is garbled: " + err.Error()}
	}
	size, n := binary.Uvarint(plain)
	if n <= 0 || size > uint64(len(plain)-n) {
		return nil, nil, &DamagedPart{cause: fmt.Sprintf("a record has a field of %d bytes in %d", size, len(plain))}
	}
	end := n + int(size)
	return orNil(plain[n:end:end]), orNil(plain[end:]), nil
}

func orNil(field []byte) []byte {
	if len(field) == 0 {
		return nil
	}
	return field
}

// A stamp is the time at the start of a value, for pruning.
const stampSize = 8

func stamp(at time.Time) []byte { return binary.BigEndian.AppendUint64(nil, uint64(at.Unix())) }

func stampOf(value []byte) time.Time { return time.Unix(int64(binary.BigEndian.Uint64(value)), 0) }

// channelKey ends in a zero byte, so that no channel's key is a prefix of another's.
func channelKey(channel chat.ChannelID) []byte { return []byte(channel + "\x00") }

// numbered returns a key that sorts by n under prefix.
func numbered(prefix []byte, n uint64) []byte {
	return binary.BigEndian.AppendUint64(slices.Clip(prefix), n)
}

// lastNumber returns the highest number under prefix, or 0 if there is none.
func (tx *Tx) lastNumber(b bucket, guild chat.GuildID, prefix []byte) uint64 {
	found := tx.find(b, guild)
	if found == nil {
		return 0
	}
	// Bisecting needs only Seek, which is sound even after this transaction has emptied a page.
	cursor := found.Cursor()
	atOrAfter := func(n uint64) (uint64, bool) {
		key, _ := cursor.Seek(numbered(prefix, n))
		if len(key) < len(prefix)+8 || !slices.Equal(key[:len(prefix)], prefix) {
			return 0, false
		}
		return binary.BigEndian.Uint64(key[len(prefix):]), true
	}
	var last uint64
	for past := uint64(math.MaxUint32); last+1 < past; {
		middle := min(last+(past-last)/2, 2*last+1) // most numbers are small
		if n, ok := atOrAfter(middle); ok {
			last = n
		} else {
			past = middle
		}
	}
	return last
}
