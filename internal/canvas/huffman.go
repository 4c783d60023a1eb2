package canvas

import (
	"cmp"
	"math/bits"
	"slices"
)

// code is up to 32 bits, in the order in which they are written.
type code struct{ bits, size uint32 }

func (c code) then(next code) code { return code{c.bits | next.bits<<c.size, c.size + next.size} }

func highBitFirst(value, size uint32) code { return code{bits.Reverse32(value) >> (32 - size), size} }

const longestCode = 15

// huffman returns deflate's canonical codes for symbols that are used so many times. At least two
// must be used.
func huffman(counts []int) []code {
	sizes := codeSizes(counts, 1)
	for floor := 2; slices.Max(sizes) > longestCode; floor *= 2 {
		sizes = codeSizes(counts, floor)
	}
	codes, next := make([]code, len(counts)), uint32(0)
	for size := uint32(1); size <= longestCode; size++ {
		next <<= 1
		for symbol := range sizes {
			if sizes[symbol] == size {
				codes[symbol] = highBitFirst(next, size)
				next++
			}
		}
	}
	return codes
}

// codeSizes builds a Huffman tree in which no symbol counts for less than floor, which makes the
// tree shallower.
func codeSizes(counts []int, floor int) []uint32 {
	type node struct{ weight, symbol, parent int }
	nodes := make([]node, 0, 2*len(counts))
	for symbol, count := range counts {
		if count > 0 {
			nodes = append(nodes, node{weight: max(count, floor), symbol: symbol})
		}
	}
	slices.SortFunc(nodes, func(a, b node) int { return cmp.Or(a.weight-b.weight, a.symbol-b.symbol) })

	// Branches are made in order of weight, so the lightest node heads the leaves or the branches.
	leaves := len(nodes)
	for leaf, branch := 0, leaves; len(nodes) < 2*leaves-1; {
		var joined node
		for range 2 {
			lightest := &branch
			if leaf < leaves && (branch == len(nodes) || nodes[leaf].weight <= nodes[branch].weight) {
				lightest = &leaf
			}
			joined.weight += nodes[*lightest].weight
			nodes[*lightest].parent = len(nodes)
			*lightest++
		}
		nodes = append(nodes, joined)
	}

	depths, sizes := make([]uint32, len(nodes)), make([]uint32, len(counts))
	for i := len(nodes) - 2; i >= 0; i-- {
		depths[i] = depths[nodes[i].parent] + 1
		if i < leaves {
			sizes[nodes[i].symbol] = depths[i]
		}
	}
	return sizes
}
