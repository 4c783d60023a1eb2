// Package dice supplies rolls: fair ones for play, seeded and scripted ones for tests and simulation.
package dice

import (
	crypto "crypto/rand"
	"encoding/binary"
	"math/rand/v2"
	"sync"
)

// Source rolls dice.
type Source interface {
	// Roll returns 1 to sides.
	Roll(sides int) int
}

// D6 rolls count six-sided dice.
func D6(source Source, count int) []int {
	rolled := make([]int, max(count, 0))
	for i := range rolled {
		rolled[i] = source.Roll(6)
	}
	return rolled
}

type random struct{ *rand.Rand }

func (r random) Roll(sides int) int { return r.IntN(sides) + 1 }

type system struct{}

func (system) Uint64() uint64 {
	var b [8]byte
	_, _ = crypto.Read(b[:]) // documented never to fail
	return binary.LittleEndian.Uint64(b[:])
}

// Fair returns dice from the operating system's cryptographic source, safe for concurrent use.
func Fair() Source { return random{rand.New(system{})} }

// Seeded returns dice that repeat for the same seed and stream, for one goroutine.
func Seeded(seed, stream uint64) Source { return random{rand.New(rand.NewPCG(seed, stream))} }

// Script hands out queued faces before those of another source. It is safe for concurrent use.
type Script struct {
	mu    sync.Mutex
	queue []int
	then  Source
}

// Scripted returns a script that falls back on then.
func Scripted(then Source) *Script { return &Script{then: then} }

// Queue replaces the faces to come.
func (s *Script) Queue(faces ...int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.queue = faces
}

// Roll implements Source. A queued face too high for the die wraps around.
func (s *Script) Roll(sides int) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.queue) == 0 {
		return s.then.Roll(sides)
	}
	face := s.queue[0]
	s.queue = s.queue[1:]
	return (face-1)%sides + 1
}
