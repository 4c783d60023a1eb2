package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// A delta is a block that is compressed against a base: other bytes, from which it differs little.
// It holds deltaMark, a checksum of the rest, a checksum of the base, and a zstd frame.
const (
	deltaMark     = 'd'
	deltaSumEnd   = 5
	deltaHeadSize = 9
)

// errBaseLost reports a sound delta whose base is gone, as after a salvage.
var errBaseLost = errors.New("the record that it builds on is lost")

func isDelta(block []byte) bool { return block[0] == deltaMark }

// fitsBase is whether a block can be expanded with a base. One that is no delta fits any.
func fitsBase(block, base []byte) bool {
	return !isDelta(block) || binary.BigEndian.Uint32(block[deltaSumEnd:]) == crc32.ChecksumIEEE(base)
}

func newDeltaEncoder() *zstd.Encoder {
	// The window must span the base. With fixed options, this cannot fail.
	encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1),
		zstd.WithWindowSize(1<<21), zstd.WithEncoderCRC(false), zstd.WithLowerEncoderMem(true))
	return encoder
}

// deltaDecoders are pooled because each holds one base at a time, and many transactions read at once.
var deltaDecoders = sync.Pool{New: func() any {
	decoder, _ := zstd.NewReader(nil, zstd.WithDecoderMaxMemory(maxExpanded), zstd.WithDecoderConcurrency(1))
	return decoder
}}

// compressAgainst is compress, as a delta if there is a base.
func (c codec) compressAgainst(base, head, first, second []byte) ([]byte, error) {
	if len(base) == 0 {
		return c.compress(head, first, second), nil
	}
	rest := bytes.NewBuffer(binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(base)))
	if err := c.deltaEncoder.ResetWithOptions(rest, zstd.WithEncoderDictRaw(0, base)); err != nil {
		return nil, err
	}
	_, err := c.deltaEncoder.Write(joinFields(first, second))
	if err := errors.Join(err, c.deltaEncoder.Close()); err != nil {
		return nil, err
	}
	return slices.Concat(head, binary.BigEndian.AppendUint32([]byte{deltaMark}, crc32.ChecksumIEEE(rest.Bytes())), rest.Bytes()), nil
}

// expandAgainst undoes compressAgainst.
func (c codec) expandAgainst(base, block []byte) (first, second []byte, err error) {
	if !isDelta(block) {
		return c.expand(block)
	}
	if err := c.verifyBlock(block); err != nil {
		return nil, nil, err
	}
	if !fitsBase(block, base) {
		return nil, nil, errBaseLost
	}
	decoder := deltaDecoders.Get().(*zstd.Decoder)
	defer deltaDecoders.Put(decoder)
	if err := decoder.ResetWithOptions(nil, zstd.WithDecoderDictRaw(0, base)); err != nil {
		return nil, nil, err
	}
	return decodeFields(decoder, block[deltaHeadSize:], nil)
}

// verifyBlock checks a block's checksum, for which a delta needs no base.
func (c codec) verifyBlock(block []byte) error {
	if !isDelta(block) {
		return c.verifyFrame(block)
	}
	if len(block) < deltaHeadSize || binary.BigEndian.Uint32(block[1:]) != crc32.ChecksumIEEE(block[deltaSumEnd:]) {
		return &DamagedPart{cause: "a record is garbled"}
	}
	return nil
}
