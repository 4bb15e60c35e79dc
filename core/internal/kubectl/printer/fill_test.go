package printer

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestDurationLosesPrecisionAsKubectlDoes(t *testing.T) {
	for text, want := range map[string]string{
		"0s": "0s", "119s": "119s", "120s": "2m", "599s": "9m59s", "10m30s": "10m", "179m": "179m", "3h": "3h", "7h59m": "7h59m",
		"47h": "47h", "49h": "2d1h", "200h": "8d", "17544h": "2y1d", "80000h": "9y",
	} {
		d, _ := time.ParseDuration(text)
		assert.Equal(t, want, Duration(d), text)
	}
}
