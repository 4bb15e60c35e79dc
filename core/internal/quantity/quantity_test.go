package quantity

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSpellings(t *testing.T) {
	for _, c := range []struct {
		text, printed string
		milli         int64
	}{
		{"0.5", "500m", 500},
		{"1000m", "1", 1000},
		{"1.500", "1.500", 1500},
		{"1e3", "1e3", 1_000_000},
		{"12e2", "1200", 1_200_000},
		{"1.5Gi", "1536Mi", 1536 << 20 * 1000},
		{"2048Ki", "2Mi", 2 << 20 * 1000},
		{"0.1Ki", "102400m", 102_400},
		{"2000000", "2M", 2_000_000_000},
		{"100u", "100u", 1},
		{"1e-999999", "1e-9", 1},
		{"-0.25", "-250m", -250},
		{"9Ei", "9223372036854775807", math.MaxInt64},
	} {
		q, err := Parse(c.text)
		require.NoError(t, err, c.text)
		assert.Equal(t, c.printed, q.String(), c.text)
		assert.Equal(t, c.milli, q.MilliValue(), c.text)
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]error{
		"": ErrFormat, "2050MB": ErrFormat, "2 Gi": ErrFormat, "1,5": ErrFormat,
		"1K": ErrSuffix, "1mi": ErrSuffix, "1e999999": ErrRange, "10E": ErrRange,
	} {
		_, err := Parse(text)
		assert.Equal(t, want, err, text)
	}
}

func TestSumsStopAtTheLargestAmount(t *testing.T) {
	assert.Equal(t, int64(math.MaxInt64), Must("7Ei").Add(Must("7Ei")).Value())
	assert.Equal(t, "1124Mi", Quantity{}.Add(Must("1Gi")).Add(Must("100Mi")).String())
	assert.Equal(t, "-100m", Must("0.9").Sub(Must("1")).String())
	assert.Equal(t, "2m", Must("1100u").RoundUp().String())
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"1", "-1.5Gi", "1e-3", ".5m", "+12E", "9223372036854775807.5"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		q, err := Parse(text)
		if err != nil {
			return
		}
		again, err := Parse(q.In(q.Format()).String())
		require.NoError(t, err)
		assert.Zero(t, q.Cmp(again), "%q printed as %q", text, q)
	})
}
