package canvas

import (
	"encoding/binary"
	"math/bits"
)

// deflater writes a zlib stream (RFC 1950 and 1951) for flat artwork. Where a general compressor
// searches for repeats, it tries only the pixel to the left and the row above.
type deflater struct {
	tokens []token
	out    []byte
}

// token is a literal byte below 256, or a kind of repeat plus its length less shortestRepeat.
type token uint16

const (
	repeatLeft  token = 1 << 8
	repeatAbove token = 2 << 8
	tokenKinds        = 3 << 8

	shortestRepeat = 3
	longestRepeat  = 258
	endOfBlock     = 256
	symbols        = 286

	// Distance code 0 is the pixel to the left. The row above is aboveCode and its extra bits.
	aboveCode, aboveBase, aboveBits = 20, 1025, 9
	// The build fails here if the stride leaves that code's range.
	_ = uint(stride-aboveBase) + uint(aboveBase+1<<aboveBits-1-stride)
)

// compress returns a stream that is valid until the next call.
func (d *deflater) compress(pixels []byte) []byte {
	d.tokens = tokenize(d.tokens[:0], pixels)
	var used [tokenKinds]int
	for _, t := range d.tokens {
		used[t]++
	}
	counts := make([]int, symbols)
	counts[endOfBlock] = 1
	for t, count := range used {
		symbol, _ := token(t).symbol()
		counts[symbol] += count
	}
	codes := huffman(counts)

	w := bitWriter{out: append(d.out[:0], 0x78, 0x01)}
	w.blockHeader(codes)
	var spelled [tokenKinds]code
	for t := range spelled {
		symbol, rest := token(t).symbol()
		spelled[t] = codes[symbol].then(rest)
	}
	for _, t := range d.tokens {
		w.put(spelled[t])
	}
	w.put(codes[endOfBlock])
	d.out = binary.BigEndian.AppendUint32(w.finish(), adler(pixels))
	return d.out
}

func tokenize(tokens []token, pixels []byte) []token {
	// A repeat of the row above takes more bits to say, so it has to be longer to pay.
	const abovePremium = 2
	load := binary.LittleEndian.Uint32
	at := 0
	for at+4 <= len(pixels) {
		next, left, above := load(pixels[at:]), 0, 0
		if at >= 1 && next == load(pixels[at-1:]) {
			left = repeated(pixels, at, 1)
		}
		if at >= stride && left < longestRepeat && next == load(pixels[at-stride:]) {
			above = repeated(pixels, at, stride)
		}
		switch {
		case above > 0 && above > left+abovePremium:
			tokens, at = append(tokens, repeatAbove+token(above-shortestRepeat)), at+above
		case left > 0:
			tokens, at = append(tokens, repeatLeft+token(left-shortestRepeat)), at+left
		default:
			tokens, at = append(tokens, token(byte(next))), at+1
		}
	}
	for _, pixel := range pixels[at:] {
		tokens = append(tokens, token(pixel))
	}
	return tokens
}

// repeated counts the pixels from at that equal those a distance before them.
func repeated(pixels []byte, at, distance int) int {
	here := pixels[at:min(at+longestRepeat, len(pixels))]
	before := pixels[at-distance:][:len(here)]
	n := 0
	for ; n+8 <= len(here); n += 8 {
		if differ := binary.LittleEndian.Uint64(here[n:n+8]) ^ binary.LittleEndian.Uint64(before[n:n+8]); differ != 0 {
			return n + bits.TrailingZeros64(differ)/8
		}
	}
	for n < len(here) && here[n] == before[n] {
		n++
	}
	return n
}

// symbol returns the token's place in deflate's alphabet, and the bits that follow its code.
func (t token) symbol() (symbol int, rest code) {
	if t < repeatLeft {
		return int(t), rest
	}
	length := uint32(byte(t))
	if length == longestRepeat-shortestRepeat {
		symbol = symbols - 1
	} else {
		extra := uint32(max(bits.Len32(length)-3, 0))
		symbol, rest = endOfBlock+1+int(4*extra+length>>extra), code{length & (1<<extra - 1), extra}
	}
	if t < repeatAbove {
		return symbol, rest.then(code{0, 1})
	}
	return symbol, rest.then(code{1, 1}).then(code{stride - aboveBase, aboveBits})
}

// bitWriter packs codes from the lowest bit up.
type bitWriter struct {
	out     []byte
	pending uint64
	size    uint32
}

func (w *bitWriter) put(c code) {
	w.pending |= uint64(c.bits) << (w.size & 63)
	if w.size += c.size; w.size >= 32 {
		w.out = binary.LittleEndian.AppendUint32(w.out, uint32(w.pending))
		w.pending, w.size = w.pending>>32, w.size-32
	}
}

func (w *bitWriter) finish() []byte {
	return binary.LittleEndian.AppendUint64(w.out, w.pending)[:len(w.out)+int(w.size+7)/8]
}

// blockHeader opens the one block. It lists the sizes of the codes plainly, in four bits each.
func (w *bitWriter) blockHeader(codes []code) {
	const lastDynamicBlock, sizeSymbols, runSymbols = 0b101, 19, 3
	w.put(code{lastDynamicBlock, 3}.then(code{symbols - 257, 5}).then(code{aboveCode, 5}).then(code{sizeSymbols - 4, 4}))
	w.put(code{0, 3 * runSymbols})
	for range sizeSymbols - runSymbols {
		w.put(code{4, 3})
	}
	distances := [aboveCode + 1]code{0: {size: 1}, aboveCode: {size: 1}}
	for _, c := range append(codes, distances[:]...) {
		w.put(highBitFirst(c.size, 4))
	}
}

// adler is hash/adler32 eight bytes at a time, for up to 100 MB. Each multiplication sums four
// weighted 16-bit lanes into the top one.
func adler(data []byte) uint32 {
	const lanes, modulus = 0x00ff00ff00ff00ff, 65521
	a, b := uint64(1), uint64(0)
	for ; len(data) >= 8; data = data[8:] {
		word := binary.LittleEndian.Uint64(data)
		even, odd := word&lanes, word>>8&lanes
		b += 8*a + (even*0x0008000600040002+odd*0x0007000500030001)>>48
		a += (even + odd) * 0x0001000100010001 >> 48
	}
	for _, x := range data {
		a += uint64(x)
		b += a
	}
	return uint32(b%modulus<<16 | a%modulus)
}
