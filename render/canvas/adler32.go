package canvas

import "encoding/binary"

const adlerModulus = 65521

// adler32 is hash/adler32 for up to 100 MB, eight bytes at a time. The standard one takes a fifth
// of a picture's time.
func adler32(data []byte) uint32 {
	const lanes = 0x00ff00ff00ff00ff
	a, b := uint64(1), uint64(0)
	for ; len(data) >= 8; data = data[8:] {
		word := binary.LittleEndian.Uint64(data)
		even, odd := word&lanes, word>>8&lanes
		// Each product gathers its four lanes, times their weights, in its top 16 bits.
		b += 8*a + (even*0x0008_0006_0004_0002+odd*0x0007_0005_0003_0001)>>48
		a += (even + odd) * 0x0001_0001_0001_0001 >> 48
	}
	for _, last := range data {
		a += uint64(last)
		b += a
	}
	return uint32(b%adlerModulus<<16 | a%adlerModulus)
}

// joinAdler32 returns the checksum of two texts in a row, from theirs and the size of the second.
func joinAdler32(first, second uint32, size int) uint32 {
	// The first's bytes are in the running sum at every byte of the second.
	carried := uint64(first&0xffff) + adlerModulus - 1
	a := uint64(second&0xffff) + carried
	b := uint64(first>>16) + uint64(second>>16) + uint64(size)*carried
	return uint32(b%adlerModulus<<16 | a%adlerModulus)
}
