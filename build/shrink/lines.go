package shrink

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// The layout of the runtime's function table (pcHeader and _func in package runtime). Go changes the magic number
// when it changes the layout.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerFunctionCount = 8
	headerValues        = 56 // pctabOffset
	headerFunctions     = 64 // pclnOffset

	functionStackSizes = 16 // pcsp
	functionFiles      = 20 // pcfile
	functionLines      = 24 // pcln
	functionDataCount  = 28 // npcdata
	functionStartLine  = 36
	functionData       = 44 // the pcdata array
)

// dropLineNumbers blanks the tables from program counters to files and lines. Only stack traces read them, and the
// native command prints a full trace for the same scenario. The runtime takes offset 0 to mean "no table".
func dropLineNumbers(memory []byte) error {
	if bytes.Count(memory, []byte(tableMagic)) != 1 {
		return errors.New("this Go version's function table has a layout that build/shrink does not know")
	}
	header := memory[bytes.Index(memory, []byte(tableMagic)):]
	word := binary.LittleEndian.Uint32
	values := header[word(header[headerValues:]):]
	functions := header[word(header[headerFunctions:]):]

	// The linker stores equal tables once, so a line table may double as one that the collector needs.
	needed := map[uint32]bool{0: true}
	var lineTables []uint32
	for i := range word(header[headerFunctionCount:]) {
		function := functions[word(functions[8*i+4:]):]
		needed[word(function[functionStackSizes:])] = true
		for j := range word(function[functionDataCount:]) {
			needed[word(function[functionData+4*j:])] = true
		}
		lineTables = append(lineTables, word(function[functionFiles:]), word(function[functionLines:]))
		for _, field := range []int{functionFiles, functionLines, functionStartLine} {
			binary.LittleEndian.PutUint32(function[field:], 0)
		}
	}
	for _, offset := range lineTables {
		if !needed[offset] {
			table := values[offset:]
			clear(table[:tableLength(table)])
			needed[offset] = true // a blank table cannot be measured again
		}
	}
	return nil
}

// tableLength measures pairs of value and counter deltas, which end at a value delta of 0 other than the first.
func tableLength(table []byte) int {
	in := reader{rest: table}
	for first := true; in.number() != 0 || first; first = false {
		in.number()
	}
	return len(table) - len(in.rest)
}
