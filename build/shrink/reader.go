package shrink

import (
	"encoding/binary"
	"errors"
)

// reader consumes LEB128 numbers and runs of bytes, and remembers running out.
type reader struct {
	rest []byte
	err  error
}

var errCutShort = errors.New("the module is cut short")

func (r *reader) number() int {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.rest, r.err = nil, errCutShort
		return 0
	}
	r.rest = r.rest[size:]
	return int(value)
}

// skipNumber passes over a number that may be signed, and too long for an int.
func (r *reader) skipNumber() {
	for len(r.rest) > 0 && r.rest[0] >= 0x80 {
		r.bytes(1)
	}
	r.bytes(1)
}

func (r *reader) bytes(count int) []byte {
	if count > len(r.rest) {
		r.rest, r.err = nil, errCutShort
		return nil
	}
	taken := r.rest[:count]
	r.rest = r.rest[count:]
	return taken
}
