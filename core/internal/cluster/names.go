package cluster

import (
	"strconv"

	"podfit/core/internal/tree"
)

// Kubernetes leaves out vowels and look-alikes, so that no name spells a word.
const alphabet = "bcdfghjklmnpqrstvwxz2456789"

// digest is FNV-1a with a final mix, so that similar texts give unlike names.
func digest(text string, salt int64) uint64 {
	h := uint64(14695981039346656037) + uint64(salt)*0x9e3779b97f4a7c15
	for i := range len(text) {
		h = (h ^ uint64(text[i])) * 1099511628211
	}
	h = (h ^ h>>31) * 0xbf58476d1ce4e5b9
	return h ^ h>>29
}

// generateName adds five characters to a prefix, as metadata.generateName does.
func generateName(prefix string, salt int64) string {
	const longestPrefix = 58
	h := digest(prefix, salt)
	name := []byte(prefix[:min(len(prefix), longestPrefix)])
	for range 5 {
		name, h = append(name, alphabet[h%uint64(len(alphabet))]), h/uint64(len(alphabet))
	}
	return string(name)
}

// templateHash names a pod template, as in pod-template-hash: a 32-bit number, digit by digit.
func templateHash(template *tree.Value) string {
	digits := []byte(strconv.FormatUint(1e8+digest(template.JSON(), 0)%4e9, 10))
	for i, digit := range digits {
		digits[i] = alphabet[int(digit)%len(alphabet)]
	}
	return string(digits)
}

func hex(text string, salt int64) string {
	return strconv.FormatUint(digest(text, salt)|1<<63, 16)
}

func newUID(name string, serial int64) string {
	a, b := hex(name, serial), hex(name, -serial)
	return a[8:] + "-" + a[4:8] + "-4" + a[1:4] + "-a" + b[1:4] + "-" + b[4:]
}
