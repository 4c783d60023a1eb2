package canvas

import "encoding/binary"

const adlerModulus = 65521

// adler32 is hash/adler32 for up to 100 MB, four lanes of 16 bits at a time. The standard one takes a
// fifth of a picture's time.
func adler32(data []byte) uint32 {
	// A block is as long as the lanes can add up without overflowing.
	const lanes, block = 0x00ff00ff00ff00ff, 128
	a, b := uint64(1), uint64(0)
	for ; len(data) >= block; data = data[block:] {
		// even and odd add up the bytes by their place in a word, and before those of all earlier words.
		var even, odd, before uint64
		for words, i := (*[block]byte)(data), 0; i <= block-16; i += 16 {
			first, second := binary.LittleEndian.Uint64(words[i:]), binary.LittleEndian.Uint64(words[i+8:])
			before += even + odd
			even, odd = even+first&lanes, odd+first>>8&lanes
			before += even + odd
			even, odd = even+second&lanes, odd+second>>8&lanes
		}
		b += block*a + 8*weigh(before, 1, 1, 1, 1) + weigh(even, 8, 6, 4, 2) + weigh(odd, 7, 5, 3, 1)
		a += weigh(even+odd, 1, 1, 1, 1)
	}
	for _, last := range data {
		a += uint64(last)
		b += a
	}
	return uint32(b%adlerModulus<<16 | a%adlerModulus)
}

// weigh adds up four lanes, the lowest first, each times its weight.
func weigh(lanes, w0, w1, w2, w3 uint64) uint64 {
	return lanes&0xffff*w0 + lanes>>16&0xffff*w1 + lanes>>32&0xffff*w2 + lanes>>48*w3
}

// joinAdler32 returns the checksum of two texts in a row, from theirs and the size of the second.
func joinAdler32(first, second uint32, size int) uint32 {
	// The first's bytes are in the running sum at every byte of the second.
	carried := uint64(first&0xffff) + adlerModulus - 1
	a := uint64(second&0xffff) + carried
	b := uint64(first>>16) + uint64(second>>16) + uint64(size)*carried
	return uint32(b%adlerModulus<<16 | a%adlerModulus)
}
