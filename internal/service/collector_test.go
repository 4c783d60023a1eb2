package service

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOnlyASmallBusyHeapGetsMoreRoom(t *testing.T) {
	const mb = 1 << 20
	assert.Equal(t, 100, gcPercent(0, 0), "idle")
	assert.Equal(t, 100, gcPercent(10*mb, 16*mb), "quiet")
	assert.Equal(t, 400, gcPercent(64*mb, 16*mb), "busy")
	assert.Equal(t, 800, gcPercent(1000*mb, 16*mb), "bounded")
	assert.Equal(t, 100, gcPercent(1000*mb, 200*mb), "large")
}
