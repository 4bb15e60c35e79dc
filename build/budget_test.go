package main

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
)

func incompressible(size int) []byte {
	content := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(content)
	return content
}

func TestBudgets(t *testing.T) {
	engine := incompressible(1_999_000)
	assert.NoError(t, checkBudgets(files{"engine": engine, "sw.js": incompressible(1000)}, incompressible(10_000)))
	assert.NoError(t, checkBudgets(files{"engine": engine, "sw.js": make([]byte, 100_000)}, nil), "sizes are gzipped")
	assert.ErrorContains(t, checkBudgets(files{"engine": engine, "sw.js": incompressible(1001)}, nil), "takes 2000001 bytes")
	assert.ErrorContains(t, checkBudgets(nil, incompressible(10_001)), "embed.js takes 10001 bytes")
}
