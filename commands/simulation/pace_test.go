package simulation

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestASimulationRestsLessOnlyWhileItIsBehind(t *testing.T) {
	const worked = 8 * time.Millisecond
	assert.Equal(t, worked, restAfter(worked, time.Second, 200))
	assert.Equal(t, 5*time.Millisecond, restAfter(worked, 995*time.Millisecond, 120))
	assert.Equal(t, worked/4, restAfter(worked, time.Second, 50))
}
